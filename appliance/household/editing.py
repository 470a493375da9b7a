"""Turns a parent's taps into a board's tables. The result need not be playable: `check_board` judges that."""

from collections.abc import Sequence
from math import dist
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from appliance.errors import BadInput, Refused, phrase
from appliance.games.board_file import FORMAT, KEYS_OF_A_SPECIAL
from appliance.games.catalog import GAMES
from appliance.games.layout import DISC_COLORS, MAX_CELLS, MAX_SIDE, SEAT_COUNT, Spot
from appliance.household.household import Household
from appliance.settings.preferences import Cells
from appliance.settings.wiring import Wiring

Tables = dict[str, Any]
"""A board file, as JSON."""
_Coordinate = Annotated[float, Meta(ge=-3, le=MAX_SIDE + 2)]
_EMPTY_RACE = {"format": FORMAT, "game": "race", "name": "", "die": 3, "start": [], "track": []}
_BAG = dict.fromkeys(DISC_COLORS[:4], 6)
_FREE_BAYS = ((-0.3, -0.3), (0.3, -0.3), (-0.3, 0.3), (0.3, 0.3))
"""In cells, from where Start was tapped."""
_SPACE_RADIUS = 0.5
_Point = tuple[float, float]


class SpaceChoice(Struct, frozen=True):
    key: str
    value: str | None
    picture: str
    needs_to_cell: bool = False


class Draft(Struct, frozen=True):
    board: Tables
    choices: tuple[SpaceChoice, ...]
    """What a space may be set to. A key that has no choice of None is only for spaces that have that key."""
    pieces: tuple[str, ...]


class _Parts(Struct):
    """The keys that editing reads."""

    game: str
    start: Annotated[list[int], Meta(max_length=SEAT_COUNT)]
    track: Annotated[list[dict[str, Any]], Meta(max_length=MAX_CELLS)]
    spots: list[Spot] = []
    bag: dict[str, int] = {}


def edit_board(
    home: Household,
    board: Tables | None = None,
    do: Literal["nothing", "add", "move", "remove", "set", "walk", "die", "bag"] = "nothing",
    space: Annotated[int, Meta(ge=0)] | None = None,
    column: _Coordinate = 0,
    row: _Coordinate = 0,
    free: bool = False,
    keys: dict[str, str | int | None] = {},  # noqa: B006 (it is only read)
    cells: Cells = (),
    faces: Annotated[int, Meta(ge=2, le=6)] = 3,
) -> Draft:
    """One step in the making of a board. With no `board`, it begins an empty race.

    `space` is a number, Start being 0, and by default the last. A `free` one stays where it was put on her picture.
    """
    wiring = home.shelf.wiring
    tables = {**(without_nulls(board) or _EMPTY_RACE), "columns": wiring.columns, "rows": wiring.rows}
    if do in ("die", "bag"):
        tables = {key: value for key, value in tables.items() if key not in ("die", "bag")}
        tables[do] = faces if do == "die" else _BAG
    editor = _Editor(tables, wiring)
    number = len(editor.track) if space is None else space
    if number > len(editor.track) or (number == 0 and do in ("remove", "set")):
        raise Refused(phrase("no-such-space", space=number))
    point, is_free = (column, row), free and "sheet" in tables
    if do == "set":
        editor.set_keys(number, keys)
    elif do == "move" or (do == "add" and not editor.start):
        editor.move(number, point, is_free)
    elif do == "add" and not editor.has_a_space_at(point):  # a double tap is one tap
        editor.retrack([*editor.cells[:number], editor.take_cell(point, is_free), *editor.cells[number:]])
    elif do == "remove":
        editor.retrack(editor.cells[: number - 1] + editor.cells[number:])
    elif do == "walk":
        editor.walk(cells)
    return editor.draft()


def without_nulls(value: Any) -> Any:
    """Return the value without the keys that are null, which TOML cannot hold."""
    if isinstance(value, dict):
        return {key: without_nulls(item) for key, item in value.items() if item is not None}
    return [without_nulls(item) for item in value] if isinstance(value, list) else value


class _Editor:
    def __init__(self, tables: Tables, wiring: Wiring) -> None:
        try:
            parts = msgspec.convert(tables, _Parts, strict=False)
            cells = msgspec.convert([space.get("cell") for space in parts.track], list[int], strict=False)
            self._game = GAMES[parts.game.strip().lower()]
        except (msgspec.ValidationError, KeyError):
            raise BadInput('That is not a board. It needs a known "game", a "start" and a "track" of cells.') from None
        self._tables, self._grid, self._kinds = tables, wiring.grid, self._game.kinds
        self.start = parts.start
        self.track = [space | {"cell": cell} for space, cell in zip(parts.track, cells, strict=True)]
        self._spots = {spot.cell: (spot.column, spot.row) for spot in parts.spots}
        self._colors = [color for color, count in parts.bag.items() if count]
        lists = (value for key, value in tables.items() if key != "start" and isinstance(value, list))
        self._area_bays = [cell for cells in lists for cell in cells if type(cell) is int]
        self._seats = len(self.start) if self._area_bays else SEAT_COUNT  # an area has a bay for each seat
        self._sensors = [cell for cell in wiring.sensor_cells if cell not in self._area_bays]

    @property
    def cells(self) -> list[int]:
        return [space["cell"] for space in self.track]

    def position(self, cell: int) -> _Point:
        return self._spots.get(cell) or self._grid.position(cell)

    def has_a_space_at(self, point: _Point) -> bool:
        cells = (*self.start[:1], *self.cells, *self._spots)
        return any(dist(point, self.position(cell)) < _SPACE_RADIUS for cell in cells)

    def take_cell(self, point: _Point, is_free: bool) -> int:
        """Return the nearest unused cell. On a base it may be a spare bay of Start, which then moves aside."""
        free = self._nearest(point, [*self.cells, *(self.start if is_free else self.start[:1])])
        if not free or len(self._sensors) - len(self.track) <= 2:
            raise Refused(phrase("no-room-for-space"))
        self._spots |= {free[0]: point} if is_free else {}
        return free[0]

    def move(self, number: int, point: _Point, is_free: bool) -> None:
        if number == 0:
            old, self.start = self.start, self._nearest(point, self.cells)[: self._seats if is_free else 1]
            if not self.start:
                raise Refused(phrase("no-room-for-start"))
            if is_free:
                around = ((point[0] + across, point[1] + down) for across, down in _FREE_BAYS)
                self._spots |= zip(self.start, around, strict=False)
            self._redirect(old, self.start[0])
        else:
            space = self.track.pop(number - 1)
            self.track.insert(number - 1, space | {"cell": (cell := self.take_cell(point, is_free))})
            self._redirect([space["cell"]], cell)
        self._seat_everyone()

    def walk(self, cells: Sequence[int]) -> None:
        usable = [cell for cell in dict.fromkeys(cells) if cell in self._sensors]
        self.start, self._spots = self.start if self.start[:1] == usable[:1] else usable[:1], {}
        self.retrack(usable[1:])

    def retrack(self, cells: Sequence[int]) -> None:
        """Make these cells the track. The goal stays at the end, and a jump to a space that has gone is dropped."""
        key, goal = self._kinds.key, self._kinds.goal
        if ends_in_goal := goal and (not self.track or self.track[-1].get(key) == goal):
            self.track[-1:] = [self._with(space, {key: None}) for space in self.track[-1:]]
        known, gone = dict(zip(self.cells, self.track, strict=True)), [c for c in self.cells if c not in cells]
        self.track = [known.get(cell, {"cell": cell}) for cell in cells]
        self.track = [self._with(each, {key: None}) if each.get("to_cell") in gone else each for each in self.track]
        if ends_in_goal and self.track:
            self.set_keys(len(self.track), {key: goal})
        self._seat_everyone()

    def set_keys(self, number: int, keys: Tables) -> None:
        self.track[number - 1] = self._with(self.track[number - 1], keys)

    def draft(self) -> Draft:
        key, colors = self._kinds.key, self._colors
        if colors:
            self.track = [{"color": colors[index % len(colors)]} | space for index, space in enumerate(self.track)]
        tables = self._tables | {"start": self.start, "track": self.track}
        tables.pop("spots", None)
        if self._spots:
            used = (*self.start, *self._area_bays, *self.cells)
            points = ((cell, self.position(cell)) for cell in used)
            tables["spots"] = [{"cell": cell, "column": round(x, 2), "row": round(y, 2)} for cell, (x, y) in points]
        choices = [SpaceChoice(key, None, "sign-target")]
        for value in self._kinds.values:
            picture = f"card-{value}" if value in self._game.cards else value
            choices.append(SpaceChoice(key, value, picture, value in self._kinds.with_to_cell))
        choices += [SpaceChoice(of, color, f"disc-{color}") for of in ("color", "to_color") for color in colors]
        return Draft(tables, tuple(choices), self._game.pieces)

    def _with(self, space: Tables, keys: Tables) -> Tables:
        """Return the space with these keys set. A new kind drops the keys that went with the old one."""
        if self._kinds.key in keys:
            space = {key: value for key, value in space.items() if key not in KEYS_OF_A_SPECIAL}
            space |= {"to_color": space.get("color")} if keys[self._kinds.key] in self._kinds.with_to_color else {}
        return {key: value for key, value in (space | keys).items() if value is not None}

    def _nearest(self, point: _Point, taken: Sequence[int]) -> list[int]:
        free = (cell for cell in self._sensors if cell not in taken)
        return sorted(free, key=lambda cell: dist(point, self._grid.position(cell)))

    def _redirect(self, old: Sequence[int], new: int) -> None:
        self.track = [space | {"to_cell": new} if space.get("to_cell") in old else space for space in self.track]

    def _seat_everyone(self) -> None:
        """Give Start a bay for each seat while there is room, in place of any that the track has taken."""
        if self.start:
            spare = self._nearest(self._grid.position(self.start[0]), [*self.cells, *self.start])
            bays = [None if cell in self.cells else cell for cell in self.start] + [None] * SEAT_COUNT
            filled = [spare.pop(0) if cell is None and spare else cell for cell in bays[: self._seats]]
            self.start = [cell for cell in filled if cell is not None]
