"""Under the stage: a strip for the way to play, and for each player a tray with her cards or how far she has come."""

import pygame
from pygame import Rect, Surface

from appliance.art.geometry import in_a_row
from appliance.art.shapes import PAPER
from appliance.display import sprites
from appliance.display.model import DisplayModel
from appliance.display.moments import WAY_PICTURES
from appliance.display.sprites import put, put_picture
from appliance.games.layout import Layout
from appliance.referee.state import PlayerState
from appliance.view.cast import card_picture
from appliance.view.model import Piece


def tray(size: tuple[int, int], model: DisplayModel, layout: Layout, player: PlayerState, piece: Piece) -> Surface:
    (width, height), seat, color = size, player.seat, sprites.seat_color(player.seat)
    tray = sprites.tinted(sprites.panel(size, height // 4, "#ffffff"), "#ffffff24")
    if piece.awaited:
        tray.blit(sprites.panel(size, height // 4, "none", color, max(2, height // 16)))
    shelf = Rect(height, height * 0.09, width - height * 1.12, height * 0.82)
    if piece.progress is None:
        for name, x in in_a_row(layout.cards, shelf.centerx, shelf.width / (len(layout.cards) or 1)):
            put(tray, _card(name, player, shelf.height), (x, shelf.centery))
    else:
        bar = shelf.inflate(-1.2 * shelf.height, -0.64 * shelf.height).move(-0.5 * shelf.height, 0)
        tray.blit(sprites.tinted(_bar(bar, 1, "#ffffff"), "#00000050"), bar)
        tray.blit(_bar(bar, piece.progress, color), bar)
        put(tray, sprites.circle(shelf.height, PAPER), end := (shelf.right - shelf.height / 2, shelf.centery))
        put_picture(tray, model.goal_picture, end, shelf.height * 0.85)
    put(tray, sprites.token(model.cast.picture(seat), seat, shelf.height), (height * 0.52, height / 2))
    if seat in model.state.finished:
        put_picture(tray, "crown", (height * 0.8, height * 0.26), height // 2)
    elif player.arrived:
        put_picture(tray, "sign-together", (height * 0.82, height * 0.26), height * 2 // 5)
    elif player.out or player.away:
        tray.set_alpha(90)
    return tray


def draw_way(surface: Surface, area: Rect, model: DisplayModel) -> None:
    """Draw the way's sign, and beside it what wins, or else how much of the time is gone."""
    size, state, dusk = area.height, model.state, model.view.dusk
    put_picture(surface, WAY_PICTURES[state.way], (area.left + size * 0.75, area.centery), size)
    shelf = Rect(area.left + size * 1.9, area.top, area.width - size * 2.6, size)
    if dusk is None:
        cards = [sprites.card("sign-sparkle", size, magic=True)] * (state.cards_to_win or 0)
        leads_to = sprites.picture("sign-arrow", size * 2 // 3), sprites.picture("crown", size)
        for index, sprite in enumerate([*(cards or [sprites.picture(model.goal_picture, size)]), *leads_to]):
            put(surface, sprite, (shelf.left + size * (0.3 + 1.05 * index), shelf.centery))
        return
    night = shelf.inflate(0, -0.64 * size)
    surface.blit(_bar(night, 1, "#171433"), night)
    put_picture(surface, dusk.end, night.midright, size * 1.3)
    if dusk.share_gone < 1:
        day = _bar(night.inflate(-size / 2, 0), 1 - dusk.share_gone, "#b9a8ff" if state.cards_to_win else "#f6a52b")
        left = surface.blit(day, day.get_rect(midright=(night.right - size / 2, night.centery)))
        put_picture(surface, dusk.traveler, left.midleft, size)


def _card(name: str, player: PlayerState, height: int) -> Surface:
    """Return the side of the card that she has, or its shadow if she lacks it."""
    if name not in (player.cards or ()):
        return sprites.tinted(sprites.picture(card_picture(name), round(height * 0.7)), "#0c0a2090")
    return sprites.card(card_picture(name, transformed=name in (player.transformed or ())), height)


def _bar(whole: Rect, share: float, color: str) -> Surface:
    length = round(pygame.math.lerp(whole.height, whole.width, share))
    return sprites.panel((length, whole.height), whole.height // 2, color)
