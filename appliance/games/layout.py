"""What is printed where on a sheet: all that a view needs, and no rules."""

import re
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

MAX_SIDE = 16
MAX_CELLS = MAX_SIDE**2
SEAT_COUNT = 4
"""The most. A board has a seat for each of its Start bays."""
SEAT_COLORS = ("blue", "yellow", "pink", "white")
DISC_COLORS = ("red", "blue", "yellow", "green", "orange", "purple", "black")
OWN_PICTURE = re.compile("own-(?P<width>[1-9][0-9]{0,3})x(?P<height>[1-9][0-9]{0,3})-[0-9a-f]{16}")
"""The name of a family's picture: its size in pixels, and a hash of its bytes."""
OWN_SOUND = re.compile("own-sound-[a-z0-9]{1,40}")
Coordinate = Annotated[float, Meta(ge=-3, le=MAX_SIDE + 2)]


class Grid(NamedTuple):
    """The size of a base, and of the sheets that fit it. A cell is row * columns + column."""

    columns: int
    rows: int

    @property
    def cells(self) -> range:
        return range(self.columns * self.rows)

    def position(self, cell: int) -> tuple[int, int]:
        """Column and row."""
        return cell % self.columns, cell // self.columns

    def apart(self, one: int, other: int) -> int:
        """Steps between two cells, a diagonal being one."""
        return max(abs(a - b) for a, b in zip(self.position(one), self.position(other), strict=True))

    def describe(self, cell: int) -> str:
        return f"cell {cell} (row {cell // self.columns + 1}, column {cell % self.columns + 1})"


COLUMNS, ROWS = FULL_GRID = Grid(10, 8)
CELL_COUNT = COLUMNS * ROWS
"""These four describe the full base alone. All else asks the layout or the wiring for its grid."""


class Space(Struct, frozen=True, omit_defaults=True):
    cell: int
    picture: str | None = None
    color: str | None = None
    special: str | None = None
    to_cell: int | None = None
    to_color: str | None = None
    only: tuple[str, ...] = ()
    caption: str | None = None
    sound: str | None = None
    """The cue of a family's recording, which is heard when a piece lands here."""


class Spot(Struct, frozen=True):
    """Where a cell is drawn, if not over its sensor. The units are those of `Scenery`."""

    cell: int
    column: Coordinate
    row: Coordinate


class Scenery(Struct, frozen=True):
    """A picture behind the track. Its center and width are in cells; column 0, row 0 is the center of cell 0."""

    picture: str
    column: Coordinate
    row: Coordinate
    width: Annotated[float, Meta(ge=0.1, le=MAX_SIDE + 4)]


class Looks(Struct, frozen=True):
    """How the screens and the lights dress a game. Colors are #rrggbb."""

    emblem: str = "start"
    """The picture that stands for the game."""
    goal: str | None = None
    """The special space that wins a race."""
    runs: tuple[str, ...] = ()
    """The special spaces that send a piece along the track, and not straight across the sheet."""
    setbacks: tuple[str, ...] = ()
    """The special spaces that are bad luck."""
    sky: tuple[str, str] = ("#37336f", "#1b1840")
    """Behind the display, at the top and at the bottom."""
    light_accent: tuple[str, str] = ("#6a45a6", "#efe6fb")
    dark_accent: tuple[str, str] = ("#cdb2ff", "#3a3061")
    """With `light_accent`: the page's accent, and its pale wash."""


class Layout(Struct, frozen=True):
    game: str
    name: str
    pieces: tuple[str, ...]
    """The piece of each seat."""
    cards: tuple[str, ...]
    start: tuple[int, ...]
    """The bay of each seat."""
    track: tuple[Space, ...]
    """Spaces 1, 2, ..."""
    loop: bool
    """Whether the last space leads back to Start."""
    areas: dict[str, tuple[int, ...]] = {}
    """The bays of each place off the track, such as the party."""
    bag: dict[str, int] = {}
    """How many discs there are of each color. Empty in a game with a die."""
    scenery: tuple[Scenery, ...] = ()
    looks: Looks = Looks()
    columns: int = COLUMNS
    rows: int = ROWS
    die: int = 6
    """Its faces, in a game with no bag."""
    sheet: str | None = None
    """A family's picture, which is shown in place of the drawn sheet."""
    figures: tuple[str, ...] = ()
    """By seat, a picture in place of the piece's own. An empty one leaves that piece as it is."""
    spots: tuple[Spot, ...] = ()

    @property
    def grid(self) -> Grid:
        return Grid(self.columns, self.rows)

    @property
    def used_cells(self) -> list[int]:
        return [*self.start, *(cell for bays in self.areas.values() for cell in bays), *(s.cell for s in self.track)]

    @property
    def shown_goal(self) -> str | None:
        """The goal, if the scenery has it. A family's own board may lead anywhere."""
        return next((entry.picture for entry in self.scenery if entry.picture == self.looks.goal), None)

    def cells_of(self, place: int | str) -> tuple[int, ...]:
        """A space's one cell, or the bays of Start (0) or of an area. It is the one map from places to cells."""
        if isinstance(place, str):
            return self.areas[place]
        return (self.track[place - 1].cell,) if place else self.start

    def cell_of(self, place: int | str, seat: int) -> int:
        """Where there is room for everyone, the seat's own bay."""
        cells = self.cells_of(place)
        return cells[seat % len(cells)]

    def position(self, cell: int) -> tuple[float, float]:
        """The column and row at which the cell is drawn."""
        return next(((spot.column, spot.row) for spot in self.spots if spot.cell == cell), self.grid.position(cell))

    def is_behind(self, cell: int, other: int) -> bool:
        """Whether one cell comes before the other in the order of play."""
        first, second = self.place_at(cell), self.place_at(other)
        return isinstance(first, int) and isinstance(second, int) and first < second

    def place_at(self, cell: int) -> int | str | None:
        """The inverse of `cells_of`. None for a cell that the board does not use."""
        places: tuple[int | str, ...] = (*range(len(self.track) + 1), *self.areas)
        return next((place for place in places if cell in self.cells_of(place)), None)

    def piece_picture(self, seat: int) -> str:
        return "".join(self.figures[seat : seat + 1]) or f"piece-{self.pieces[seat]}"

    @property
    def pictures(self) -> set[str]:
        """Every picture that the board file chooses freely."""
        of_spaces = () if self.cards else (space.picture for space in self.track)
        named = (self.sheet, self.looks.emblem, *self.figures, *of_spaces, *(each.picture for each in self.scenery))
        return set(filter(None, named))

    def without_looks(self) -> "Layout":
        track = tuple(replace(space, caption=None, sound=None) for space in self.track)
        return replace(self, name="", scenery=(), track=track, looks=Looks(), sheet=None, figures=(), spots=())
