"""The Winnie the Pooh game, and the reader of its board files."""

from typing import Annotated, Any, Literal, NoReturn

from msgspec import Meta

from appliance.conversion import convert_table
from appliance.errors import BadInput
from appliance.games.board import Board
from appliance.games.board_file import Bag, Bays, BoardFile, Color, SpaceEntry, Unplayable, discs_in
from appliance.games.layout import Looks, Space
from appliance.games.package import GamePackage, SpaceKinds
from appliance.games.pooh.routes import check_routes
from appliance.games.pooh.rules import AREA_REACHED_BY, CHARACTERS, SPECIALS, PoohBoard

_LOOKS = Looks(
    emblem="piece-pooh",
    goal="pole",
    runs=("advance",),
    setbacks=("trap",),
    sky=("#1f5246", "#12302f"),
    light_accent=("#35683a", "#e5f1d9"),
    dark_accent=("#b4dd94", "#2e423f"),
)


class _Entry(SpaceEntry):
    color: Color
    special: Literal[SPECIALS] | None = None  # type: ignore[valid-type]
    to_cell: int | None = None
    to_color: Color | None = None
    only: Annotated[tuple[Literal[CHARACTERS], ...], Meta(min_length=1)] | None = None  # type: ignore[valid-type]

    def __post_init__(self) -> None:
        super().__post_init__()
        self.only = self.only and tuple(dict.fromkeys(self.only))
        self.check_key("to_cell", "bridge")
        self.check_key("to_color", "advance")
        self.check_key("only", "advance", optional=True)


class _File(BoardFile):
    bag: Bag  # type: ignore[valid-type]
    party: Bays | None = None
    bench: Bays | None = None


def parse(tables: dict[str, Any]) -> Board:
    file = convert_table(tables, _File)
    track = file.spaces(_Entry)
    areas = {area: bays for area, bays in (("party", file.party), ("bench", file.bench)) if bays}
    if missing := {AREA_REACHED_BY[space.special] for space in track if space.special in AREA_REACHED_BY} - set(areas):
        raise BadInput(f'"{min(missing)}" is missing. Give it a cell for each Start bay, such as [0, 1, 2, 3].')
    layout = file.layout(CHARACTERS, track, _LOOKS, cards=(), loop=False, areas=areas, bag=discs_in(file.bag))
    _check_special_spaces(track, tables)
    if all(space.special != "pole" for space in track):
        problem = 'track: cannot be won, as there is no North Pole. Give the last spaces special = "pole".'
        raise Unplayable(problem, "no-goal", tables, len(track), special="pole")
    board = PoohBoard(layout, tables)
    check_routes(board)
    return board


def _check_special_spaces(track: tuple[Space, ...], tables: dict[str, Any]) -> None:
    def refuse(problem: str, reason: str, number: int) -> NoReturn:
        where = f"track, space {number} (cell {track[number - 1].cell})"
        raise Unplayable(f"{where}: {problem}", reason, tables, number)

    cells, numbered = {space.cell for space in track}, list(enumerate(track, start=1))
    red_parties = [number for number, space in numbered if (space.special, space.color) == ("party", "red")]
    benches = [number for number, space in numbered if space.special == "bench"]
    for number, space in numbered:
        if space.special == "bridge" and space.to_cell not in cells:
            problem = f'"to_cell" is {space.to_cell}, which is not on the track. Give a space\'s cell.'
            refuse(problem, "bridge-leads-nowhere", number)
        if space.special == "party" and len(red_parties) != 1:
            problem = 'the move after the party counts from the red "party" space. Have exactly one.'
            refuse(problem, "one-red-party", min(red_parties, default=number))
        if space.special in ("bench", "trap") and len(benches) != 1:
            problem = 'the move after the bench counts from the "bench" space. Have exactly one.'
            refuse(problem, "one-bench", min(benches, default=number))


_KINDS = SpaceKinds("special", SPECIALS, "pole", with_to_cell=("bridge",), with_to_color=("advance",))
GAME = GamePackage(__name__, parse, CHARACTERS, kinds=_KINDS)
