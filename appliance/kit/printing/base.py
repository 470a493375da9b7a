"""What lies on the base, at true scale: a board's sheet, a blank one, and the template for drilling the lid.

One that does not fit the paper comes as tiles that overlap. The seams run between the cells, so no target is ever cut.
"""

from collections.abc import Callable, Collection
from itertools import pairwise, product

from appliance.art import geometry
from appliance.art.geometry import PEG_DIAMETER_MM, PITCH_MM, Point, cell_center_mm, led_center_mm, sheet_size_mm
from appliance.art.shapes import INK, PAPER
from appliance.art.sheet import sheet_labels, sheet_svg
from appliance.games.layout import FULL_GRID, Grid, Layout
from appliance.kit.printing.pen import Paper, Pen

LED_HOLE_COLOR = "#d9480f"
_OVERLAP_MM = 8
_TOP_MARGIN_MM = 31
_MARGINS_MM = (16, _TOP_MARGIN_MM + 20)
"""Across and down, on a page with a heading and a ruler."""


def print_sheet(pen: Pen, paper: Paper, layout: Layout) -> None:
    picture, (width, height) = sheet_svg(layout, words=False), sheet_size_mm(layout.grid)

    def draw() -> None:
        pen.svg(picture, (width / 2, height / 2), width)
        for label in sheet_labels(layout):
            if label.plate:
                pen.box(label.plate, PAPER, corner=1)
            pen.text(label.text, label.baseline_center, label.size, within=label.width, bold=True, color=label.color)

    _print_full_size(pen, paper, layout.grid, "print-sheet", draw)


def print_blank_sheet(pen: Pen, paper: Paper, grid: Grid, without: Collection[int]) -> None:
    """A faint ring over each sensor, and a border whose corners square a photo of it."""

    def draw() -> None:
        pen.box((0, 0, *sheet_size_mm(grid)), None, INK)
        for center in (cell_center_mm(cell, grid) for cell in grid.cells if cell not in without):
            pen.circle(center, geometry.TARGET_RADIUS_MM, None, "#d9d4dc")
            pen.circle(center, 1, "#8f8794")

    _print_full_size(pen, paper, grid, "print-blank", draw)


def print_drilling_template(pen: Pen, paper: Paper, layout: Layout) -> None:
    grid, size = layout.grid, sheet_size_mm(layout.grid)
    sensor, led = geometry.SENSOR_HOLE_DIAMETER_MM, geometry.LED_HOLE_DIAMETER_MM

    def draw() -> None:
        pen.box((0, 0, *size), None, INK)
        pen.text(pen.words("print-template.top"), (10, 11), 4, bold=True)
        pen.text(pen.words("print-template.legend", sensor=sensor, led=led), (size[0] / 2 + 10, 11), 3.6)
        for cell in grid.cells:
            x, y = cell_center_mm(cell, grid)
            _crosshair(pen, (x, y), sensor / 2)
            pen.text(str(cell), (x - 7, y + 7), 3.6, within=10)
            pen.circle(led_center_mm(cell, grid), led / 2, None, LED_HOLE_COLOR, 0.4)
            pen.cross(led_center_mm(cell, grid), 1.5)
        for x, y in _pegs(grid):
            pen.text(pen.words("print-template.peg", peg=PEG_DIAMETER_MM), (x, y + 8), 3, within=22)

    _print_full_size(pen, paper, grid, "print-template", draw)


def _pegs(grid: Grid) -> tuple[Point, ...]:
    """Return where the sheet is punched. Only the full base has pegs."""
    return geometry.PEG_CENTERS_MM if grid == FULL_GRID else ()


def _crosshair(pen: Pen, center: Point, radius: float) -> None:
    pen.circle(center, radius, "#ffffff", INK)
    pen.cross(center, radius + 1)


def _print_full_size(pen: Pen, paper: Paper, grid: Grid, title: str, draw: Callable[[], None]) -> None:
    def draw_with_pegs() -> None:
        draw()
        for peg in _pegs(grid):
            _crosshair(pen, peg, PEG_DIAMETER_MM / 2)

    size, scale = sheet_size_mm(grid), paper.pitch_mm / PITCH_MM
    if (size[0] * scale, size[1] * scale) == (paper.long_mm, paper.short_mm):
        with pen.page(*size):
            draw_with_pegs()
            pen.ruler((size[0] / 2, size[1] - 9.5))
        return
    xs = _edges(grid.columns, size[0], (paper.long_mm - _MARGINS_MM[0]) / scale)
    ys = _edges(grid.rows, size[1], (paper.short_mm - _MARGINS_MM[1]) / scale)
    marks = [(x, y) for x in xs[1:-1] for y in (3, size[1] - 4)]
    marks += [(x, y) for y in ys[1:-1] for x in (4, *xs[1:-1], size[0] - 4)]
    for (row, (top, bottom)), (column, (left, right)) in product(enumerate(pairwise(ys)), enumerate(pairwise(xs))):
        width, height = min(right + _OVERLAP_MM, size[0]) - left, min(bottom + _OVERLAP_MM, size[1]) - top
        with pen.page(paper.long_mm, paper.short_mm):
            message = "print-tile" if marks else "print-whole"
            pen.heading(message, paper.long_mm, title=pen.words(title), row=row + 1, column=column + 1)
            pen.ruler((paper.long_mm / 2, paper.short_mm - 12))
            with pen.at(((paper.long_mm - width * scale) / 2, _TOP_MARGIN_MM), scale):
                with pen.at((-left, -top), clip=(left, top, width, height)):
                    draw_with_pegs()
                    for x, y in marks:
                        pen.box((x - 1.3, y - 1.3, 2.6, 2.6), "#ffffff", INK)  # square, so that nobody drills it
                        pen.cross((x, y), 2.6)
                for (x, outward_x), (y, outward_y) in product(((0, -1), (width, 1)), ((0, -1), (height, 1))):
                    pen.line((x + outward_x, y), (x + 7 * outward_x, y))
                    pen.line((x, y + outward_y), (x, y + 7 * outward_y))


def _edges(cells: int, length_mm: float, room_mm: float) -> list[float]:
    """Return the cuts along one side, its ends included, that make the fewest parts that fit the paper."""
    margin = (length_mm - cells * PITCH_MM) / 2
    for parts in range(1, cells + 1):
        edges = [0, *(margin + round(cells * part / parts) * PITCH_MM for part in range(1, parts)), length_mm]
        if all(min(end + _OVERLAP_MM, length_mm) - start <= room_mm for start, end in pairwise(edges)):
            break
    return edges
