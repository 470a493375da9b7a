"""The pages that a game's book can have, from its `book.toml`, and which of them is true of a given game."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import starmap
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from appliance.games.catalog import GAMES
from appliance.games.layout import Layout
from appliance.referee.way_definitions import Way

Fact = Way | Literal["late", "goal-shown"]
Row = tuple[float, float, float]
"""The middle of a row of pictures, and the width of each."""
_CELLS_IN_A_CLOSE_UP = 5.0
_FILE_NAME = "book.toml"


class Figure(Struct, frozen=True):
    """A drawing's center and width, in hundredths of a square picture."""

    picture: str
    x: float
    y: float
    width: float


class Design(Struct, frozen=True, forbid_unknown_fields=True):
    figures: tuple[tuple[str, float, float, float], ...]
    pieces: Row
    cards: Row | None = None
    """Those that the winner transformed."""
    weight: int = 0
    tells: str | None = None
    """What it is the page for, if its name does not say."""
    when: frozenset[Fact] = frozenset()
    message: str = ""


@cache
def designs_of(game: str) -> tuple[Design, ...]:
    """Return the plain book's pages, and then the game's own."""
    files = {"plain": Path(__file__).with_name(_FILE_NAME), game: GAMES[game].folder / _FILE_NAME}
    return tuple(
        msgspec.structs.replace(design, tells=design.tells or name, message=f"book-{book}-{name}")
        for book, path in files.items()
        if path.exists()
        for name, design in msgspec.toml.decode(path.read_bytes(), type=dict[str, Design]).items()
    )


def true_designs(game: str, facts: Collection[Fact]) -> dict[str, Design]:
    """Return the pages whose `when` holds, by what they tell. Of two that tell the same, the later counts."""
    return {str(design.tells): design for design in designs_of(game) if design.when.issubset(facts)}


def figures_of(
    design: Design, layout: Layout, pieces: Sequence[str], cards: Sequence[str], cell: int | None, *, is_late: bool
) -> tuple[Figure, ...]:
    """Return a page's picture, from back to front. `cards` are those that the winner transformed.

    A family's own sheet takes the place of the scenery: the part of it round `cell`, or with no cell all of it.
    """
    backdrop, *others = starmap(Figure, design.figures)
    backdrop = msgspec.structs.replace(backdrop, picture="book-night") if is_late else backdrop
    faces = _row([f"card-{card}-transformed" for card in cards], design.cards)
    if layout.sheet is None:
        return backdrop, *others, *_row(pieces, design.pieces), *faces
    return backdrop, _part_of_sheet(layout, layout.sheet, cell), *_row(pieces, (50, 84, 24)), *faces


def _part_of_sheet(layout: Layout, sheet: str, cell: int | None) -> Figure:
    """Place the sheet so that the page shows the part round `cell`. Cell 0 lies 1.8 cells in, and 0.95 down."""
    if cell is None:
        return Figure(sheet, 50, 37, 96)
    (column, row), across, down = layout.position(cell), layout.columns + 2.6, layout.rows + 0.9
    scale = 100 / min(_CELLS_IN_A_CLOSE_UP, across, down)

    def center(at: float, cells: float) -> float:
        return 50 + max(50 - cells * scale / 2, min(cells * scale / 2 - 50, (cells / 2 - at) * scale))

    return Figure(sheet, center(column + 1.8, across), center(row + 0.95, down), max(across, down) * scale)


def _row(pictures: Sequence[str], row: Row | None) -> list[Figure]:
    if row is None:
        return []
    x, y, width = row
    middle = (len(pictures) - 1) / 2
    return [Figure(name, x + (index - middle) * width * 0.92, y, width) for index, name in enumerate(pictures)]
