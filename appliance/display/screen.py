"""Puts the views together, at any size: the board and a caption on the left, the stage and the trays on the right."""

import pygame
from pygame import Rect, Surface

from appliance.display import sprites
from appliance.display.board_view import SHAPE, BoardView
from appliance.display.model import DisplayModel
from appliance.display.stage import draw_celebration, draw_stage
from appliance.display.trays import draw_way, tray
from appliance.games.layout import SEAT_COUNT, Layout, Looks

# The design is drawn on a grid that is 480 high and, as the screen allows, 800 to 860 wide.
_HEIGHT, _NARROWEST, _WIDEST = 480, 800, 860
_GAP, _CAPTION, _CARD_TRAY, _RACE_TRAY, _WAY = 12, 56, 52, 44, 32


class Screen:
    def __init__(self, surface: Surface) -> None:
        self._surface, self._backdrop = surface, Surface(surface.size, 0, surface)
        self._unit = unit = min(surface.width / _NARROWEST, surface.height / _HEIGHT)
        self._whole = Rect(0, 0, min(surface.width, _WIDEST * unit), _HEIGHT * unit)
        self._whole.center = surface.get_rect().center
        self._gap = round(_GAP * unit)
        inner = self._whole.inflate(-2 * self._gap, -2 * self._gap)
        board_height = inner.height - _CAPTION * unit
        self._board = Rect(inner.topleft, (board_height * SHAPE, board_height))
        self._side = inner.move_to(width=inner.width - self._board.width - self._gap).move_to(right=inner.right)
        self._shown: dict[str, object] = {}
        """What each part was last drawn for. Mostly only the stage moves, and a Pi has no time to redraw the rest."""

    def draw(self, model: DisplayModel, now_s: float) -> bool:
        """Draw a frame, and return whether anything is moving. If not, the next can wait for a message."""
        moment, layout = model.moment(now_s), model.layout
        if sprites.use_own_pictures(model.pictures):
            self._shown = {}
        if model.view.asleep and model.online:
            self._surface.fill("black")
            self._shown = {}
            return False
        if moment.picture.figure == "winner" and moment.length_s:
            self._use_backdrop(layout, with_sheet=False)
            draw_celebration(self._surface, self._whole, model, now_s)
        elif layout and model.online and model.view.picture.mood != "dark":
            self._use_backdrop(layout, with_sheet=True)
            self._draw_game(model, layout, now_s)
        else:
            self._use_backdrop(None, with_sheet=False)
            stage = self._board.inflate(0, -2 * self._gap).move_to(centerx=self._whole.centerx)
            draw_stage(self._surface, stage, moment, model.cast, now_s)
            self._draw_caption(model.caption(now_s), stage)
        return bool(moment.length_s) or model.counted(now_s) != model.view.lit.path or model.is_walking(now_s)

    def _draw_game(self, model: DisplayModel, layout: Layout, now_s: float) -> None:
        state, side, caption = model.state, self._side, model.caption(now_s)
        pieces, order = {piece.seat: piece for piece in model.view.pieces}, (*state.order, *range(SEAT_COUNT))
        players = sorted((one for one in state.players if one.seat in pieces), key=lambda one: order.index(one.seat))
        size, space = (side.width, round((_CARD_TRAY if layout.cards else _RACE_TRAY) * self._unit)), self._gap // 2
        way = side.move_to(height=0 if state.way == "classic" else _WAY * self._unit)
        way.bottom = side.bottom - (size[1] + space) * len(players)
        if self._is_redrawn("trays", side, (state, pieces, model.view.dusk)):
            if way.height:
                draw_way(self._surface, way, model)
            for index, player in enumerate(players):
                top = way.bottom + space + index * (size[1] + space)
                self._surface.blit(tray(size, model, layout, player, pieces[player.seat]), (side.left, top))
        stage = side.move_to(height=way.top - side.top - space * bool(way.height))
        self._surface.set_clip(stage)
        self._surface.blit(self._backdrop)
        draw_stage(self._surface, stage, model.moment(now_s), model.cast, now_s)
        board_shows = (model.view, caption, model.counted(now_s), model.is_walking(now_s) and now_s)
        if self._is_redrawn("board", Rect(0, 0, side.left, self._surface.height), board_shows):
            BoardView(self._surface, self._board, layout).draw(model, now_s)
            self._draw_caption(caption, self._board)
        self._surface.set_clip(None)

    def _is_redrawn(self, part: str, area: Rect, shows: object) -> bool:
        """If the part is to show something new, clear its area, and keep all drawing inside that."""
        if is_new := self._shown.get(part) != shows:
            self._shown[part] = shows
            self._surface.set_clip(area)
            self._surface.blit(self._backdrop)
        return is_new

    def _draw_caption(self, words: str, under: Rect) -> None:
        caption = sprites.text(words, round(_CAPTION * self._unit), under.width)
        sprites.put(self._surface, caption, (under.centerx, (under.bottom + self._whole.bottom) / 2 + self._unit))

    def _use_backdrop(self, layout: Layout | None, with_sheet: bool) -> None:
        if is_new := self._shown.get("backdrop") != (layout, with_sheet):
            self._shown = {"backdrop": (layout, with_sheet)}
            (top, bottom), (width, height) = (layout.looks if layout else Looks()).sky, self._backdrop.size
            for y in range(height):
                self._backdrop.fill(pygame.Color(top).lerp(bottom, y / height), (0, y, width, 1))
            if layout and with_sheet:
                BoardView(self._backdrop, self._board, layout).draw_sheet()
        if is_new or not with_sheet:
            self._surface.blit(self._backdrop)
