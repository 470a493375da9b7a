"""The road across the sheet, from each space to the next, and the curves of the ways that leave it."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from appliance.art.geometry import PITCH_MM, SPACE_RADIUS_MM, Point, cell_center_mm
from appliance.art.shapes import INK, PAPER, arrow, line
from appliance.games.layout import Grid, Layout

ROAD_WIDTH_MM = 19
ARROW_MM = 8
_BEND_MM = PITCH_MM / 3


class Curve(NamedTuple):
    """A cubic curve from one space to another."""

    start: Point
    start_handle: Point
    end_handle: Point
    end: Point
    is_leap: bool
    """The two are not neighbors on the base, so it passes others on its way."""

    @property
    def outline(self) -> str:
        return "M{:.1f} {:.1f}C{:.1f} {:.1f} {:.1f} {:.1f} {:.1f} {:.1f}".format(
            *self.start, *self.start_handle, *self.end_handle, *self.end
        )

    @property
    def length_mm(self) -> float:
        return math.dist(self.start, self.end)

    def point(self, share: float) -> Point:
        rest = 1 - share
        weights = (rest**3, 3 * rest**2 * share, 3 * rest * share**2, share**3)
        pulls = list(zip(weights, (self.start, self.start_handle, self.end_handle, self.end), strict=True))
        return sum(weight * x for weight, (x, _) in pulls), sum(weight * y for weight, (_, y) in pulls)

    def share_beyond(self, distance_mm: float) -> float:
        """Return where it first gets that far from its start, or else its middle."""
        shares = (step / 100 for step in range(50))
        return next((share for share in shares if math.dist(self.start, self.point(share)) > distance_mm), 0.5)

    def heading(self, share: float) -> Point:
        return direction(self.point(share - 0.01), self.point(share + 0.01))

    def beside(self, share: float, offset_mm: float) -> Point:
        along = self.heading(share)
        return moved(self.point(share), (along[1], -along[0]), offset_mm)

    def arrow(self, share: float, length_mm: float, fill: str, stroke: str = INK) -> str:
        return arrow(self.point(share), self.heading(share), length_mm, fill, stroke)


def direction(start: Point, end: Point) -> Point:
    length = math.dist(start, end) or 1
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def moved(point: Point, heading: Point, distance: float) -> Point:
    return point[0] + heading[0] * distance, point[1] + heading[1] * distance


def nearest_bay(bays: Sequence[int], cell: int, grid: Grid) -> int:
    return min(bays, key=lambda bay: math.dist(cell_center_mm(bay, grid), cell_center_mm(cell, grid)))


def arc(start_cell: int, end_cell: int, grid: Grid) -> Curve:
    """A link that bows to one side, so as to show between the spaces that a straight one would run under."""
    start, end = cell_center_mm(start_cell, grid), cell_center_mm(end_cell, grid)
    along = direction(start, end)
    reach = math.dist(start, end) / 5
    is_leap = grid.apart(start_cell, end_cell) > 1
    aside, bow = (along[1], -along[0]), PITCH_MM * 0.7 if is_leap else 0
    handles = moved(moved(start, along, reach), aside, bow), moved(moved(end, along, -reach), aside, bow)
    return Curve(start, *handles, end, is_leap)


def straight(start_cell: int, end_cell: int, grid: Grid) -> Curve:
    """A straight link, unless it would run under a row of spaces."""
    if start_cell // grid.columns == end_cell // grid.columns:
        return arc(start_cell, end_cell, grid)
    start, end = cell_center_mm(start_cell, grid), cell_center_mm(end_cell, grid)
    return Curve(start, start, end, end, is_leap=True)


def track_links(layout: Layout) -> list[Curve]:
    """From Start to the last space, and back to Start if the track is a loop."""
    grid, cells = layout.grid, [space.cell for space in layout.track]
    first, last = (nearest_bay(layout.start, cells[end], grid) for end in (0, -1))
    cells = [first, *cells, *[last] * layout.loop]

    def tangent(index: int) -> Point:
        around = [cell for cell in cells[max(index - 1, 0) : index + 2] if grid.apart(cell, cells[index]) <= 1]
        return direction(cell_center_mm(around[0], grid), cell_center_mm(around[-1], grid))

    def link(index: int, start_cell: int, end_cell: int) -> Curve:
        if grid.apart(start_cell, end_cell) > 1:
            return arc(start_cell, end_cell, grid)
        start, end = cell_center_mm(start_cell, grid), cell_center_mm(end_cell, grid)
        handles = moved(start, tangent(index), _BEND_MM), moved(end, tangent(index + 1), -_BEND_MM)
        return Curve(start, *handles, end, is_leap=False)

    return [link(index, *pair) for index, pair in enumerate(pairwise(cells))]


def road(links: Sequence[Curve], color: str, verge: str) -> Iterator[str]:
    """Yield the road's SVG: wide between neighbors, and a narrow path where it leaps."""
    if steps := "".join(link.outline for link in links if not link.is_leap):
        yield line(steps, verge, ROAD_WIDTH_MM + 2) + line(steps, color, ROAD_WIDTH_MM)
    yield from (line(link.outline, verge, 4.4) + line(link.outline, color, 3) for link in links if link.is_leap)


def road_arrows(link: Curve) -> str:
    clear = link.share_beyond(SPACE_RADIUS_MM + 3.5)
    shares = (clear, 1 - clear) if link.is_leap else (0.5,)
    return "".join(link.arrow(share, ARROW_MM, "#b4553f", PAPER) for share in shares)
