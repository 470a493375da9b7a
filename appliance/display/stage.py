"""The stage: the one large picture that says what is happening, or what to do. For a win, it takes the whole screen."""

from math import cos, pi, sin, tau
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from appliance.art.geometry import in_a_row
from appliance.art.shapes import PAPER, mix
from appliance.display import sprites
from appliance.display.model import DisplayModel
from appliance.display.moments import Moment
from appliance.display.sprites import put, put_picture
from appliance.show import timing
from appliance.view.cast import Cast, card_picture
from appliance.view.model import Picture

_FILLS = {"plain": PAPER, "magic": "#6a4bb8", "dark": "#171433"}
_CONFETTI = ("disc-yellow", "disc-pink", "disc-blue", "disc-green", "disc-orange", "sign-sparkle", "sign-sparkle")
_ENTRANCE_S = 0.35
_TURN_OVER_S = 0.7
_SPARKLES = 14


def draw_stage(surface: Surface, area: Rect, moment: Moment, cast: Cast, now_s: float) -> None:
    age_s = now_s - moment.start_s if moment.length_s else timing.WIN_S
    picture, seat, edge = moment.picture, moment.picture.seat, max(3, area.width // 34)
    color = "#4b4680" if picture.mood == "dark" else sprites.seat_color(seat)
    fill = mix("#ffffff", color, 0.22) if picture.mood == "plain" and seat is not None else _FILLS[picture.mood]
    surface.blit(sprites.panel(area.size, area.width // 16, fill, color, edge), area)
    inner = area.inflate(-4 * edge, -4 * edge)
    if picture.mood == "magic":
        _draw_sparkles(surface, inner, age_s)
    if picture.figure == "cards":
        _draw_card(surface, inner, picture, age_s)
    elif picture.figure == "winner":
        friends = () if seat is None else picture.names[1:]
        row = min(inner.width // 3, inner.height * 2 // 5) * bool(friends)
        _draw_winners(surface, inner.move_to(height=inner.height - row), picture, jump=0)
        for name, x in in_a_row(friends, inner.centerx, row):
            put_picture(surface, name, (x, inner.bottom - row / 2), row)
    else:
        to_go = (1 - min(1.0, age_s / (timing.ROLL_S if picture.figure == "tumble" else _ENTRANCE_S))) ** 2
        for name, offset, size in _arranged(picture.names, Vector2(inner.size)):
            sprite, angle = sprites.picture(name, round(size)), 540 * to_go * (picture.figure == "tumble")
            sprite = pygame.transform.rotozoom(sprite, angle, 1 - 0.7 * to_go) if to_go else sprite
            put(surface, sprite, inner.center + offset)
    if seat is not None and cast.picture(seat) not in picture.names:
        badge = sprites.token(cast.picture(seat), seat, min(area.size) // 4)
        surface.blit(badge, (area.left + edge * 3 // 2, area.top + edge * 3 // 2))


def draw_celebration(surface: Surface, area: Rect, model: DisplayModel, now_s: float) -> None:
    """The winner with her friends around her, or all of them alike, above what was won."""
    picture, _, start_s = model.moment(now_s)
    age_s, height = now_s - start_s, area.height
    _draw_confetti(surface, age_s)
    middle = Rect(0, area.top + height * 0.03, height * 0.8, height * 0.58).move_to(centerx=area.centerx)
    _draw_sparkles(surface, middle, age_s)
    _draw_winners(surface, middle.inflate(height * 0.5, 0), picture, jump=0.07 * abs(sin(age_s * pi * 1.25)))
    caption = sprites.text(model.caption(now_s), round(height * 0.15), round(area.width * 0.9))
    put(surface, caption, (area.centerx, area.top + height * 0.69))
    for index, friend in enumerate(() if picture.seat is None else picture.names[1:]):
        across, down = (0.36 + 0.26 * (index // 2)) * (-1) ** index, 0.47 - 0.03 * abs(sin(age_s * 3 + index))
        put_picture(surface, friend, area.midtop + Vector2(across, down) * height, height * 0.28)
    size = round(height * 0.21)
    for index, (name, x) in enumerate(in_a_row(prizes_of(model, picture.seat), area.centerx, size * 0.95)):
        prize = (sprites.card if name.startswith("card-") else sprites.picture)(name, size)
        put(surface, prize, (x, area.top + height * (0.87 + 0.012 * sin(age_s * 4 - index))))


def prizes_of(model: DisplayModel, seat: int | None) -> tuple[str, ...]:
    """The pictures of the winner's transformed cards, or of the race's goal. With no seat, everyone has the same."""
    won = next((player.transformed for player in model.state.players if seat in (None, player.seat)), ()) or ()
    cards = (card for card in (model.layout.cards if model.layout else ()) if card in won)
    return tuple(card_picture(card, transformed=True) for card in cards) or (model.goal_picture,)


def _draw_winners(surface: Surface, area: Rect, picture: Picture, jump: float) -> None:
    """The winner in a crown or, if all have won, each in her own, side by side under the heart."""
    if picture.seat is not None:
        size = round(min(area.width, area.height * 0.68))
        center = area.center + Vector2(0, 0.22 - jump) * size
        put(surface, sprites.token(picture.names[0], picture.seat, size), center)
        put_picture(surface, "crown", center - (0, size * 0.63), size * 0.6)
        return
    size = round(min(area.width / len(picture.names), area.height * 0.46))
    heart = min(area.height - size * 1.4, area.height * 0.5)
    put_picture(surface, "sign-together", (area.centerx, area.centery - size * 0.7), heart)
    for name, x in in_a_row(picture.names, area.centerx, size):
        center = Vector2(x, area.centery + heart / 2 + size * (0.2 - jump))
        put(surface, sprites.circle(round(size * 0.94), PAPER), center)
        put_picture(surface, name, center, size * 0.8)
        put_picture(surface, "crown", center - (0, size * 0.58), size // 2)


def _draw_sparkles(surface: Surface, area: Rect, age_s: float) -> None:
    """Draw sparkles that drift round the edge. They swell less than once a second, so nothing flashes."""
    for index in range(_SPARKLES):
        angle, reach = tau * index / _SPARKLES + age_s * 0.25, 0.4 + 0.07 * (index % 2)
        size = min(area.size) * (0.06 + 0.02 * round(2 + 2 * sin(age_s * 4 + index * 2.4)))
        offset = Vector2(cos(angle) * area.width, sin(angle) * area.height) * reach
        put_picture(surface, "sign-sparkle", area.center + offset, size)


def _draw_confetti(surface: Surface, age_s: float) -> None:
    """Draw confetti falling on either side, clear of the middle."""
    scatter, (width, height) = Random(0), surface.size
    for index, name in enumerate(_CONFETTI * 8):
        across, head_start, speed = scatter.random() * 0.24, scatter.random(), 0.12 + 0.12 * scatter.random()
        x = (across if index % 2 else 1 - across) + 0.015 * sin(age_s * 2 + index)
        y = (head_start + age_s * speed) % 1 * 1.1 - 0.05
        put_picture(surface, name, (x * width, y * height), height * (0.04 + 0.015 * (index % 3)))


def _draw_card(surface: Surface, area: Rect, picture: Picture, age_s: float) -> None:
    """Show the first face, and turn over to the last."""
    turned = pygame.math.clamp((age_s - (1.0 if picture.mood == "magic" else 0.15)) / _TURN_OVER_S, 0, 1)
    face = picture.names[-1 if turned > 0.5 else 0]
    card = sprites.card(face, min(area.height, int(area.width / sprites.CARD_SHAPE)))
    if 0 < turned < 1:
        card = pygame.transform.smoothscale_by(card, (abs(cos(turned * pi)), 1 + 0.06 * sin(turned * pi)))
    put(surface, card, area.center)


def _arranged(names: tuple[str, ...], room: Vector2) -> list[tuple[str, Vector2, float]]:
    """Return each picture with its offset from the middle, and its size. A sign in second place decides how."""
    side = min(room)
    if len(names) == 1:
        places = [(Vector2(), side)]
    elif names[1] in ("sign-press", "sign-tick"):
        shares = ((0, 0.08, 0.84), (0.27, -0.25, 0.52), (-0.3, 0.27, 0.52))
        places = [(Vector2(x, y) * side, size * side) for x, y, size in shares]
    elif names[1] in ("sign-arrow-down", "gift", "sign-together"):
        large = min(room.x * 0.5, room.y * 0.56)
        reach = (room - (large, large)) / 2
        shares_of_reach = ((-1, -1, 1), (0.8, -1.15, 0.66), (1, 1, 1), (-1, 1.3, 0.66))
        places = [(Vector2(x * reach.x, y * reach.y), size * large) for x, y, size in shares_of_reach]
    else:
        rows = [row for row in (names[:2], names[2:]) if row]
        each = min(room.x // 2, room.y // len(rows))
        places = [(Vector2(x, y), each) for row, y in in_a_row(rows, 0, each) for _, x in in_a_row(row, 0, each)]
    return [(name, *place) for name, place in zip(names, places, strict=False)]
