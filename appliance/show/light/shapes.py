"""Sets and rows of cells for effects to run along."""

from functools import cache
from math import dist

from appliance.games.layout import Grid, Layout

PAUSE_SIGN = "#..# #..# #..# #..#|#.# #.# #.#"
DIE_FACE = "#.# .#. #.#"
MOON = ".### ##.. #... #... ##.. .###|.## #.. .##"
CROWN = "#..##..# ##.##.## ######## .######.|#.#.# ##### .###."
BOLT = "..## .##. #### ..## .##. .#..|..# ### #.."
HEART = ".##..##. ######## ######## .######. ..####.. ...##...|##.## .###. ..#.."
SUN = ".##. #### #### .##. .... ....|### ### ..."


@cache
def drawn(sign: str, grid: Grid) -> tuple[int, ...]:
    """Return a sign's cells, in the middle of the base. A sign is its rows, and after `|` those for a small base."""
    for rows in map(str.split, sign.split("|")):
        top, left = (grid.rows - len(rows)) // 2, (grid.columns - len(rows[0])) // 2
        if min(top, left) >= 0:
            break
    dots = {(left + x, top + y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"}
    return tuple(cell for cell in grid.cells if grid.position(cell) in dots)


def top_middle(grid: Grid) -> int:
    return (grid.columns - 1) // 2


def middle(grid: Grid) -> int:
    return (grid.rows - 1) // 2 * grid.columns + top_middle(grid)


@cache
def circles(center: int, grid: Grid) -> tuple[tuple[int, ...], ...]:
    """Return the cells at each whole distance from `center`, nearest first."""
    distances = [round(dist(grid.position(cell), grid.position(center))) for cell in grid.cells]
    return tuple(tuple(cell for cell in grid.cells if distances[cell] == far) for far in range(max(distances) + 1))


def line(start: int, end: int, grid: Grid) -> tuple[int, ...]:
    """Return the cells of the straightest way, with both its ends."""
    steps = max(grid.apart(start, end), 1)
    (x, y), (end_x, end_y) = grid.position(start), grid.position(end)
    cells = (
        round(y + (end_y - y) * step / steps) * grid.columns + round(x + (end_x - x) * step / steps)
        for step in range(steps + 1)
    )
    return tuple(dict.fromkeys(cells))


def way_off(cell: int, grid: Grid) -> tuple[int, ...]:
    """Return the cells from `cell` to the farther side of the base: long enough to be seen as a direction."""
    column, _ = grid.position(cell)
    return line(cell, cell - column + (0 if column >= grid.columns // 2 else grid.columns - 1), grid)


def track(layout: Layout | None) -> tuple[int, ...]:
    return tuple(space.cell for space in layout.track) if layout else ()


def along_track(layout: Layout, start: int, end: int) -> tuple[int, ...]:
    """Return the spaces from `start` on to `end`, or none if the track does not lead there."""
    cells = track(layout)
    return cells[cells.index(start) : cells.index(end) + 1] if start in cells and end in cells else ()
