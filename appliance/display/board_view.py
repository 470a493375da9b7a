"""The sheet, with the pieces, the counted path and what goes where."""

from functools import lru_cache
from math import pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from appliance.art.geometry import PITCH_MM, drawn_at_mm, sheet_size_mm
from appliance.art.shapes import GOLD, INK, PAPER
from appliance.art.sheet import sheet_svg
from appliance.display import sprites
from appliance.display.model import DisplayModel, Walk
from appliance.display.sprites import put, put_picture
from appliance.games.layout import Layout
from appliance.referee.state import Guidance
from appliance.view.cast import Cast

SHAPE = 360 / 290
_CROPPED_MM = Vector2(60, 7)
"""The sheet's margins, which have no cells."""
_HOP_MM = 12
_SHADE = (20, 16, 44)


class BoardView:
    def __init__(self, surface: Surface, area: Rect, layout: Layout) -> None:
        self._surface, self._area, self._layout = surface, area, layout
        self._size_mm = Vector2(sheet_size_mm(layout.grid))
        width, height = self._size_mm - _CROPPED_MM * (layout.sheet is None)
        self._scale = min(area.width / width, area.height / height)
        self._pitch = PITCH_MM * self._scale

    def draw_sheet(self) -> None:
        width, height = map(round, self._size_mm * self._scale)
        sheet = Surface((min(width, self._area.width), min(height, self._area.height)), pygame.SRCALPHA)
        sheet.fill(PAPER)
        put(sheet, sprites.from_svg(sheet_svg(self._layout, words=False), width, height), sheet.get_rect().center)
        sheet.blit(sprites.panel(sheet.size, self._area.width // 32, "#e6e6ee"), special_flags=pygame.BLEND_RGBA_MULT)
        put(self._surface, sheet, self._area.center)

    def draw(self, model: DisplayModel, now_s: float) -> None:
        view, cast, pitch = model.view, model.cast, self._pitch
        if view.lit.finish is not None:  # the prize stands aside, so that the space's color stays in sight
            self._ring(center := self._center(view.lit.finish), GOLD, 1.3)
            put_picture(self._surface, model.goal_picture, center + Vector2(0.55, -0.6) * pitch, pitch * 1.2)
        if view.lit.path:  # the spaces come out of the dark one by one, as they light on the base
            self._dim_all_but(counted := [*map(self._center, model.counted(now_s))], 0.9)
            color = sprites.seat_color(view.picture.seat)
            for number, center in enumerate(counted, start=1):
                self._ring(center, color, 1.3 if number == len(view.lit.path) else 0.95)
        cells = [piece.cell for piece in view.pieces]
        for piece in sorted(view.pieces, key=lambda piece: (piece.light, piece.awaited)):
            if piece.seat not in model.walks or (view.asked and view.asked.seat == piece.seat):
                continue
            center = self._along(model.walks[piece.seat], now_s)
            size = round(pitch * (1.45 if piece.awaited and not (view.asked or view.lit.path) else 1.15))
            if piece.light:  # it floats, and makes room for her
                beside = Vector2(0.8, -0.65) * pitch * (cells.count(piece.cell) > 1)
                put_picture(self._surface, cast.picture(piece.seat), center + beside, size * 1.15)
            else:
                put(self._surface, _foot(size), center)
                put(self._surface, sprites.token(cast.picture(piece.seat), piece.seat, size), center)
        if view.asked:
            self._draw_guidance(view.asked, cast)
        for touch in view.touches:
            if touch.does == "lift" and touch.from_cell is not None:
                self._ring(center := self._center(touch.from_cell), GOLD, 1.4)
                put_picture(self._surface, "sign-lift", center, pitch * 1.15)

    def _center(self, cell: int) -> Vector2:
        return self._area.center + (drawn_at_mm(cell, self._layout) - self._size_mm / 2) * self._scale

    def _along(self, walk: Walk, now_s: float) -> Vector2:
        hop, part = divmod(walk.share_done(now_s) * (len(walk.cells) - 1), 1)
        ends = [self._center(cell) for cell in walk.cells[int(hop) :][:2]]
        return ends[0].lerp(ends[-1], part) - (0, _HOP_MM * self._scale * sin(pi * part))

    def _ring(self, center: Vector2, color: str, cells_wide: float) -> None:
        size, width = round(self._pitch * cells_wide), max(2, round(self._pitch * 0.09 * cells_wide**2))
        put(self._surface, sprites.circle(size + 2 * (width // 3), "none", INK, width + 2 * (width // 3)), center)
        put(self._surface, sprites.circle(size, "none", color, width), center)

    def _dim_all_but(self, centers: list[Vector2], cells_wide: float) -> None:
        holes = tuple((round(center.x) - self._area.x, round(center.y) - self._area.y) for center in centers)
        self._surface.blit(_veil(self._area.size, holes, round(self._pitch * cells_wide / 2)), self._area)

    def _draw_guidance(self, guidance: Guidance, cast: Cast) -> None:
        ends = [self._center(cell) for cell in (guidance.from_cell, guidance.to_cell) if cell is not None]
        self._dim_all_but(ends, 1.4)
        for end in ends:
            self._ring(end, sprites.seat_color(guidance.seat), 1.4)
        if len(ends) == 2 and (way := ends[1] - ends[0]):
            arrow = sprites.picture("sign-arrow", round(self._pitch * 0.8))
            turned = pygame.transform.rotozoom(arrow, way.angle_to((1, 0)), 1)
            gaps = max(2, round(way.length() / self._pitch))
            for step in range(1, gaps):
                put(self._surface, turned, ends[0] + way * step / gaps)
        if guidance.from_cell is not None and (seat := guidance.seat) is not None:
            put(self._surface, sprites.token(cast.picture(seat), seat, round(self._pitch * 1.15)), ends[0])


@lru_cache(maxsize=2)
def _foot(size: int) -> Surface:
    """A white rim and a deep shadow, which lift a piece clear of the round spaces printed under it."""
    foot = Surface((2 * size, 2 * size), pygame.SRCALPHA)
    foot.fill((*_SHADE, 0))
    pygame.draw.circle(foot, (*_SHADE, 200), (size, size * 1.05), size * 0.7)
    foot = pygame.transform.gaussian_blur(foot, max(1, size // 7))
    put(foot, sprites.circle(size + 2 * round(size * 0.06), "#ffffff"), foot.get_rect().center)
    return foot


@lru_cache(maxsize=1)
def _veil(size: tuple[int, int], holes: tuple[tuple[int, int], ...], radius: int) -> Surface:
    veil = sprites.tinted(sprites.panel(size, size[0] // 32, "#ffffff"), pygame.Color(*_SHADE, 140).hex)
    for hole in holes:
        pygame.draw.circle(veil, (0, 0, 0, 0), hole, radius)
    return veil
