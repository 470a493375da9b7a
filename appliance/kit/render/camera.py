"""Draws the table from above in a dim room: only what a child there would see, and a caption of what she would hear."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface, Vector2

from appliance.art import geometry
from appliance.art.shapes import GOLD, PAPER, circle, document, path
from appliance.art.sheet import sheet_svg
from appliance.display import sprites
from appliance.games.layout import Grid, Layout
from appliance.kit.render.performance import PlayedSound, Shot
from appliance.show.light.frame import GAMMA, RING_COUNT, channels

# The picture is laid out in the sheet's millimeters.
_VIEW_MM = Vector2(490, 336)
_SHEET_MM = Rect(0, 0, 370, 297)
_SLIPPER_MM = Vector2(430, 140)
_RING_MM = [_SLIPPER_MM + Vector2(0, -40).rotate(360 * index / RING_COUNT) for index in range(RING_COUNT)]
_NOTES = path("M32 18L90 4V70H83V26L39 37V84H32Z", GOLD), circle((23, 83), 16, GOLD), circle((74, 70), 16, GOLD)


class Camera:
    def __init__(
        self, width: int, heard: Sequence[PlayedSound], first_sheet: Layout | None, pictures: Mapping[str, Path]
    ) -> None:
        """`first_sheet` lies on the base from the start, before any piece has told the board so."""
        pygame.font.init()
        sprites.use_own_pictures({name: file.read_bytes() for name, file in pictures.items()})
        self._first_sheet, self._scale = first_sheet, width / _VIEW_MM.x
        self.size = (width // 2 * 2, self._pixels(_VIEW_MM.y / 2) * 2)  # H.264 needs even sides
        self._lines, self._tunes = ([one for one in heard if one.channel == name] for name in ("voice", "music"))
        self._backdrops: dict[str | None, Surface] = {}
        self._taken: tuple[object, bytes] = (None, b"")

    def take(self, shot: Shot) -> bytes:
        """Return the frame as RGB bytes: the same object, while nothing changes."""
        line, tune = _playing(self._lines, shot.t), _playing(self._tunes, shot.t)
        layout, grid = shot.scene.layout or self._first_sheet, shot.scene.grid
        name = layout.name if layout else None
        if (subject := (name, shot.lights, shot.pieces, line, tune)) == self._taken[0]:
            return self._taken[1]
        if name not in self._backdrops:
            self._backdrops[name] = self._backdrop(layout, grid)
        picture = self._backdrops[name].copy()
        for cell, color in enumerate(shot.lights.cells):
            if color:
                self._put(picture, _glow(color, self._pixels(54)), _on_sheet(geometry.led_center_mm(cell, grid), grid))
        for at_mm, color in zip(_RING_MM, shot.lights.slipper, strict=True):
            if color:
                self._put(picture, _glow(color, self._pixels(36)), at_mm)
        for cell, seat in sorted(shot.pieces.items()):
            size = self._pixels(25)
            piece = sprites.picture("disc-black", size)
            if layout and seat is not None:
                piece = sprites.token(layout.piece_picture(seat), seat, size)
            self._put(picture, piece, _on_sheet(geometry.cell_center_mm(cell, grid), grid))
        if line:
            self._put(picture, _text(line.variant.words, self._pixels(21), self._pixels(470)), (_VIEW_MM.x / 2, 317))
        if tune:
            size = self._pixels(26)
            self._put(picture, sprites.from_svg(document(_NOTES, 100, 100), size, size), _SLIPPER_MM + Vector2(0, 80))
        self._taken = (subject, pygame.image.tobytes(picture, "RGB"))
        return self._taken[1]

    def _pixels(self, mm: float) -> int:
        return round(mm * self._scale)

    def _put(self, picture: Surface, sprite: Surface, at_mm: geometry.Point | Vector2) -> None:
        sprites.put(picture, sprite, Vector2(at_mm) * self._scale)

    def _backdrop(self, layout: Layout | None, grid: Grid) -> Surface:
        picture = Surface(self.size, 0, 32)
        picture.fill("#17142b")
        if layout:
            width, height = (self._pixels(mm * _zoom(grid)) for mm in geometry.sheet_size_mm(grid))
            sheet = sprites.tinted(sprites.from_svg(sheet_svg(layout, words=False), width, height), "#8883a0")
            picture.set_clip((0, 0, *map(self._pixels, _SHEET_MM.size)))
            self._put(picture, sheet, _SHEET_MM.center)
            picture.set_clip(None)
        sockets = [] if layout else [_on_sheet(geometry.led_center_mm(cell, grid), grid) for cell in grid.cells]
        for at_mm in (*sockets, *_RING_MM):
            self._put(picture, sprites.circle(self._pixels(6), "#2e2a48"), at_mm)
        self._put(picture, sprites.tinted(sprites.picture("glass-slipper", self._pixels(58)), "#b0acc4"), _SLIPPER_MM)
        return picture


def _playing(sounds: Sequence[PlayedSound], t: float) -> PlayedSound | None:
    index = bisect_right(sounds, t, key=lambda sound: sound.start_s)
    return sounds[index - 1] if index and t < sounds[index - 1].end_s + 0.3 else None


def _zoom(grid: Grid) -> float:
    """A sheet larger than the full base's is shrunk to fit."""
    width, height = geometry.sheet_size_mm(grid)
    return min(1, geometry.SHEET_WIDTH_MM / width, geometry.SHEET_HEIGHT_MM / height)


def _on_sheet(point_mm: geometry.Point, grid: Grid) -> Vector2:
    return _SHEET_MM.center + (point_mm - Vector2(geometry.sheet_size_mm(grid)) / 2) * _zoom(grid)


@lru_cache(maxsize=512)
def _glow(color: int, size: int) -> Surface:
    """Return an LED's light: solid in its window, and fading through the paper around it."""
    seen = [round(255 * (duty / 255) ** (1 / GAMMA)) for duty in channels(color)]
    hue, glow = [255 * channel // max(seen) for channel in seen], Surface((size, size), pygame.SRCALPHA)
    for radius in range(size // 2, 0, -1):
        strength = min(1.0, 1.45 * (1 - 2 * radius / size) ** 1.7)
        pygame.draw.circle(glow, [*hue, round(max(seen) * strength)], (size / 2, size / 2), radius)
    core = sprites.tinted(sprites.circle(size // 8, "#ffffff"), f"#ffffff{max(seen) ** 2 // 300:02x}")
    sprites.put(glow, core, glow.get_rect().center)
    return glow


@lru_cache(maxsize=2)
def _text(words: str, height: int, max_width: int) -> Surface:
    font = pygame.font.Font(None, height)
    font.align = pygame.FONT_CENTER
    return font.render(words, True, PAPER, wraplength=max_width)
