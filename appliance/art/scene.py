"""The scene behind the track: the board's own scenery, and trees and flowers in the room that is left."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from appliance.art.geometry import PITCH_MM, SHEET_HEIGHT_MM, SHEET_WIDTH_MM, Point, grid_point_mm, sheet_size_mm
from appliance.art.pictures import height_per_width, picture_names, placed
from appliance.art.theme import Theme
from appliance.games.layout import Layout

_TREE_WIDTHS_MM = (54, 46, 38, 30)
_PLANT_WIDTHS_MM = (14, 11)
_RULER_MM = 13
"""The foot of a printed sheet."""
_TRIES = 220
_MOST_PLANTS = 11
_LANDMARK_WIDTHS_MM = (44, 130)


class Patch(NamedTuple):
    """A round piece of ground that is taken."""

    center: Point
    radius: float


class _Planted(NamedTuple):
    picture: str
    center: Point
    width: float

    @property
    def patches(self) -> list[Patch]:
        """A row of circles, for a picture that is wider than it is high."""
        height = self.width * height_per_width(self.picture)
        x, y = self.center
        reach = max(self.width - height, 0) / 2
        return [Patch((x + side * reach, y), height * 0.46) for side in (-1, 0, 1)]


def scene(layout: Layout, theme: Theme, taken: Sequence[Patch]) -> list[str]:
    """Return the SVG from back to front. `taken` is the ground under the track."""
    size = width, height = sheet_size_mm(layout.grid)
    scale = max(width / SHEET_WIDTH_MM, height / SHEET_HEIGHT_MM)
    top = (height - SHEET_HEIGHT_MM * scale) / 2
    horizon = top + theme.horizon_mm * scale
    chosen = [
        _Planted(entry.picture, grid_point_mm(entry.column, entry.row), entry.width * PITCH_MM)
        for entry in layout.scenery
        if entry.picture in picture_names()
    ] or _landmark(theme, size, horizon, taken)
    wild = _grow(theme, size, horizon, [*taken, *(patch for planted in chosen for patch in planted.patches)])
    wild.sort(key=lambda planted: planted.center[1] + planted.width / 2)
    backdrop = f'<g transform="translate(0 {top:.2f}) scale({scale:.4f})">{"".join(theme.backdrop())}</g>'
    return [backdrop, *(placed(name, *center, width) for name, center, width in (*wild, *chosen))]


def _room_mm(point: Point, taken: Sequence[Patch]) -> float:
    return min(math.dist(point, center) - radius for center, radius in taken)


def _landmark(theme: Theme, size: Point, horizon: float, taken: Sequence[Patch]) -> list[_Planted]:
    narrowest, widest = _LANDMARK_WIDTHS_MM

    def width_at(point: Point) -> float:
        x, y = point
        width = min(2 * min(_room_mm(point, taken), x, size[0] - x, y, size[1] - y), widest)
        return width if y + width / 3 > horizon else 0

    spots = ((x, y) for y in range(24, int(size[1]), 10) for x in range(24, int(size[0]), 12))
    best = max(spots, key=width_at)
    return [_Planted(theme.landmark, best, width_at(best))] if width_at(best) >= narrowest else []


def _grow(theme: Theme, size: Point, horizon: float, taken: list[Patch]) -> list[_Planted]:
    """Plant trees and flowers, largest first, at seeded spots so that a board always looks the same."""
    chance = Random(3)
    grown: list[_Planted] = []
    for width in (*_TREE_WIDTHS_MM, *_PLANT_WIDTHS_MM):
        is_tree = width in _TREE_WIDTHS_MM
        pictures = theme.trees if is_tree else theme.plants
        limit = len(grown) + (_TRIES if is_tree else _MOST_PLANTS)
        room = width * (0.38 if is_tree else 0.7)
        for _ in range(_TRIES):
            spot = chance.uniform(4, size[0] - 4), chance.uniform(horizon, size[1] - _RULER_MM - width / 2)
            if len(grown) < limit and all(math.dist(spot, center) - radius > room for center, radius in taken):
                grown.append(_Planted(pictures[len(grown) % len(pictures)], spot, width))
                # Trees may overlap each other a little, as in a wood.
                taken.append(Patch(spot, width * (0.32 if is_tree else 1)))
    return grown
