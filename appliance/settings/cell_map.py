"""Which sensor input and which LED serve each cell: the settings' `[wiring.map]` table."""

from msgspec import Struct

from appliance.errors import BadInput
from appliance.games.layout import Grid

NO_SENSOR = -1
RING_LEDS = 16
"""The Slipper's ring in a frame, and on the full base."""
MAX_LEDS = 150
"""With the pauses before and after, no more fit the kernel's default SPI transfer of 4,096 bytes."""
RUNS = ("rows-snake", "rows", "columns-snake", "columns")
CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")


class CellMap(Struct, frozen=True, forbid_unknown_fields=True):
    """Each list is by cell. `Wiring` fills in one that is left empty."""

    sensors: tuple[int, ...] = ()
    leds: tuple[int, ...] = ()


def leds_by_cell(grid: Grid, runs: str = RUNS[0], first_led: str = CORNERS[0], spare_leds: int = 0) -> tuple[int, ...]:
    """Return each cell's LED. A snake turns back at each end, and `spare_leds` lie unused between two runs."""
    leds = []
    for column, row in map(grid.position, grid.cells):
        y = grid.rows - 1 - row if first_led.startswith("bottom") else row
        x = grid.columns - 1 - column if first_led.endswith("right") else column
        run, step, length = (y, x, grid.columns) if runs.startswith("rows") else (x, y, grid.rows)
        leds.append(run * (length + spare_leds) + (length - 1 - step if runs.endswith("snake") and run % 2 else step))
    return tuple(leds)


def check_list(key: str, numbers: tuple[int, ...], grid: Grid, allowed: range) -> None:
    fix = "Correct it, or run: slipperboard calibrate"
    if len(numbers) != len(grid.cells):
        size = f"{grid.columns} columns and {grid.rows} rows"
        raise BadInput(f"wiring.map.{key}: has {len(numbers)} numbers, but the base has {size}. {fix}")
    for cell, number in enumerate(numbers):
        if number not in allowed:
            span = f"from {allowed[0]} to {allowed[-1]}"
            raise BadInput(f"wiring.map.{key}: cell {cell} has {number}, which is not {span}. {fix}")
        if number != NO_SENSOR and (first := numbers.index(number)) != cell:
            raise BadInput(f"wiring.map.{key}: cells {first} and {cell} both have {number}. {fix}")
