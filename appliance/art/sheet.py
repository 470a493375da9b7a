"""A board's sheet: the picture that lies on the base. One SVG unit is a millimeter."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import mean
from typing import NamedTuple

from appliance.art import geometry
from appliance.art.geometry import Box, Point, cell_center_mm, drawn_at_mm
from appliance.art.pictures import own_image, placed
from appliance.art.route import ROAD_WIDTH_MM, road, road_arrows, track_links
from appliance.art.scene import Patch, scene
from appliance.art.shapes import COLORS, GOLD, INK, PAPER, circle, document, line, rectangle, text, through
from appliance.art.theme import stone, theme_of
from appliance.games.layout import SEAT_COLORS, Grid, Layout

_START_RUG = ("#fff3d6", "#2f9a58")
"""Fill and edge."""
_STORY_FONT = 'font-family="Georgia, serif" font-style="italic" font-weight="bold"'
_WIDTH_PER_SIZE = 0.56
"""Of an average letter."""


class Label(NamedTuple):
    """A line of words on the sheet. Play needs none of them, and SDL leaves them out."""

    text: str
    baseline_center: Point
    size: float
    width: float
    color: str
    plate: Box | None
    """The strip of paper behind it."""


def sheet_svg(layout: Layout, *, words: bool = True) -> str:
    parts = [*(_over_a_photo(layout, layout.sheet) if layout.sheet else _drawn(layout))]
    for label in sheet_labels(layout) if words else ():
        parts += [rectangle(label.plate, PAPER, corner=1)] if label.plate else []
        parts.append(text(label.text, label.baseline_center, label.size, label.color, _STORY_FONT))
    return document(parts, *geometry.sheet_size_mm(layout.grid))


def sheet_labels(layout: Layout) -> list[Label]:
    """The board's name and the spaces' captions. A family's own picture gets none."""

    def label(words: str, x: float, y: float, size: float, widest: float, color: str | None = None) -> Label:
        width = min(widest, len(words) * size * _WIDTH_PER_SIZE)
        size = width / len(words) / _WIDTH_PER_SIZE
        plate = None if color else (x - width / 2 - 1, y - size, width + 2, size * 1.4)
        return Label(words, (x, y), size, width, color or INK, plate)

    width, _ = geometry.sheet_size_mm(layout.grid)
    title = label(layout.name, width / 2, 13, 9.5, width * 5 / 7, theme_of(layout).lettering)
    captions = [(space.caption, *cell_center_mm(space.cell, layout.grid)) for space in layout.track if space.caption]
    return [] if layout.sheet else [title, *(label(words, x, y + 14.6, 2.8, 31) for words, x, y in captions)]


def _over_a_photo(layout: Layout, photo: str) -> Iterator[str]:
    """Yield a family's own sheet with only the marks that play needs, so that the drawing stays in sight."""
    yield own_image(photo, (0, 0, *geometry.sheet_size_mm(layout.grid)))
    for seat, cell in enumerate(layout.start):
        center = drawn_at_mm(cell, layout)
        yield circle(center, 9, PAPER, COLORS[SEAT_COLORS[seat]], 1.6) + placed(layout.piece_picture(seat), *center, 13)
    for name, bays in layout.areas.items():
        yield from (_bay(drawn_at_mm(cell, layout), PAPER, name) for cell in bays)
    yield from theme_of(layout).spaces_over_a_photo(layout)


def _drawn(layout: Layout) -> Iterator[str]:
    """From back to front."""
    theme, grid, links = theme_of(layout), layout.grid, track_links(layout)
    side_ways = dict(theme.side_ways(layout))
    rugs = {name: theme.rugs.get(name, _START_RUG) for name in layout.areas}
    margins = dict.fromkeys(layout.used_cells, 7) | {space.cell: 2 for space in layout.track}
    taken = [Patch(cell_center_mm(cell, grid), geometry.SPACE_RADIUS_MM + margin) for cell, margin in margins.items()]
    taken += [Patch(link.point(0.5), ROAD_WIDTH_MM / 2) for link in (*links, *side_ways)]

    yield from scene(layout, theme, taken)
    yield from road(links, theme.road, theme.verge)
    yield from _rug(layout.start, grid, *_START_RUG)
    for name, bays in layout.areas.items():
        yield from _rug(bays, grid, *rugs[name])
    yield from side_ways.values()
    for seat, cell in enumerate(layout.start):
        yield _bay(cell_center_mm(cell, grid), COLORS[SEAT_COLORS[seat]], layout.piece_picture(seat))
    for name, bays in layout.areas.items():
        yield from (_bay(cell_center_mm(cell, grid), rugs[name][0], name) for cell in bays)
    yield _start_flag(layout)
    yield from (theme.space(space, cell_center_mm(space.cell, grid)) for space in layout.track)
    yield from theme.marks(layout)
    yield from map(road_arrows, links)
    for cell in layout.used_cells:  # bare paper, which the light shines through
        yield circle(geometry.led_center_mm(cell, grid), geometry.LED_WINDOW_RADIUS_MM, "#ffffff", GOLD, 0.7)


def _bay(center: Point, rim: str, picture: str) -> str:
    return stone(center, rim, PAPER) + placed(picture, *center, 18)


def _is_square(bays: Sequence[int], grid: Grid) -> bool:
    return len(bays) == 4 and all(grid.apart(one, other) <= 1 for one in bays for other in bays)


def _rug(bays: Sequence[int], grid: Grid, fill: str, edge: str) -> Iterator[str]:
    """One rug under all the bays that touch."""
    centers = [cell_center_mm(cell, grid) for cell in bays]
    reach = geometry.PITCH_MM * (1.5 if _is_square(bays, grid) else 1.1)
    joins = "".join(through(pair) for pair in combinations(centers, 2) if math.dist(*pair) < reach)
    for color, width in ((edge, 33), (fill, 30.5)):
        yield from (circle(center, width / 2, color) for center in centers)
        yield line(joins, color, width) if joins else ""


def _start_flag(layout: Layout) -> str:
    """Return the flag, amid a square of bays or else beside the first. On a loop, a die by it means "roll again"."""
    xs, ys = zip(*(cell_center_mm(cell, layout.grid) for cell in layout.start), strict=True)
    x, y = (mean(xs) + 1, mean(ys) - 1) if _is_square(layout.start, layout.grid) else (xs[0] - 14, ys[0] - 14)
    return placed("start", x + 1, y - 1, 13) + (placed("die-5", x + 3.4, y + 3.4, 5.5) if layout.loop else "")
