"""Where things are on the sheet and the base, in millimeters from the sheet's top left corner."""

from collections.abc import Sequence
from typing import TypeVar

from appliance.games.layout import FULL_GRID, Grid, Layout

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width and height."""
T = TypeVar("T")

SHEET_WIDTH_MM = 420
SHEET_HEIGHT_MM = 297
"""The full base's sheet is A3. That of any other grid has the same margins."""
PITCH_MM = 100 / 3
"""That of an LED strip with 30 LEDs a meter."""
SPACE_RADIUS_MM = 13.5
TARGET_RADIUS_MM = 11.0
"""The ring that a piece's foot covers when it stands right over the sensor."""
LED_OFFSET_MM = (11.0, -11.0)
"""From a cell's sensor to its LED: up and to the right, clear of a piece's foot."""
LED_WINDOW_RADIUS_MM = 3.0
PEG_DIAMETER_MM = 6.0
PEG_CENTERS_MM: tuple[Point, ...] = ((12.0, 108.5), (12.0, 188.5), (408.0, 128.5), (408.0, 208.5))
"""80 mm apart, as a two-hole punch makes them. The pairs are staggered, so a sheet fits only the right way up."""
SENSOR_HOLE_DIAMETER_MM = 6.0
LED_HOLE_DIAMETER_MM = 5.0
STANDEE_WIDTH_MM = 20.0
STANDEE_HEIGHT_MM = 50.0
"""Of each of the two pictures that slide into a piece."""


def in_a_row(things: Sequence[T], middle: float, step: float) -> list[tuple[T, float]]:
    """Pair each thing with its place along a row that is centered on `middle`."""
    return [(thing, middle + (index - (len(things) - 1) / 2) * step) for index, thing in enumerate(things)]


def grid_point_mm(column: float, row: float) -> Point:
    return (
        SHEET_WIDTH_MM / 2 + (column - (FULL_GRID.columns - 1) / 2) * PITCH_MM,
        SHEET_HEIGHT_MM / 2 + (row - (FULL_GRID.rows - 1) / 2) * PITCH_MM,
    )


def sheet_size_mm(grid: Grid) -> Point:
    (left, top), (right, bottom) = grid_point_mm(0, 0), grid_point_mm(grid.columns - 1, grid.rows - 1)
    return round(left + right, 2), round(top + bottom, 2)


def cell_center_mm(cell: int, grid: Grid = FULL_GRID) -> Point:
    """Where the cell's sensor is."""
    return grid_point_mm(*grid.position(cell))


def drawn_at_mm(cell: int, layout: Layout) -> Point:
    """Where the cell is on the sheet: over its sensor, unless the layout has a spot for it."""
    return grid_point_mm(*layout.position(cell))


def led_center_mm(cell: int, grid: Grid = FULL_GRID) -> Point:
    x, y = cell_center_mm(cell, grid)
    return x + LED_OFFSET_MM[0], y + LED_OFFSET_MM[1]
