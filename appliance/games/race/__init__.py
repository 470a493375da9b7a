"""The race, a game that is all in its board file, and the reader of that file."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from appliance.conversion import convert_table
from appliance.errors import BadInput
from appliance.games.board import START, Board, dead_ends, reachable
from appliance.games.board_file import Bag, BoardFile, Color, SpaceEntry, Unplayable, discs_in, one_line
from appliance.games.layout import SEAT_COLORS, Looks
from appliance.games.package import GamePackage, SpaceKinds
from appliance.games.race.rules import SPECIALS, RaceBoard

_LOOKS = Looks(emblem="goal", goal="goal", setbacks=("miss_turn",), sky=("#2f6690", "#16324f"))


class _Entry(SpaceEntry):
    color: Color | None = None
    special: Literal[SPECIALS] | None = None  # type: ignore[valid-type]
    to_cell: int | None = None
    picture: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.picture = self.picture and one_line("picture", self.picture).lower()
        self.check_key("to_cell", "jump")


class _File(BoardFile):
    die: Annotated[int, Meta(ge=2, le=6)] | None = None
    bag: Bag | None = None  # type: ignore[valid-type]


def parse(tables: dict[str, Any]) -> Board:
    file = convert_table(tables, _File)
    if (file.die is None) == (file.bag is None):
        raise BadInput('give either "die", such as die = 3, or "bag", such as bag = { red = 6, blue = 6 }.')
    track = file.spaces(_Entry)
    bag: dict[str, int] = {} if file.bag is None else discs_in(file.bag)
    layout = file.layout(SEAT_COLORS, track, _LOOKS, cards=(), loop=False, bag=bag, die=file.die or 6)
    for number, space in enumerate(track, start=1):
        where = f"track, space {number} (cell {space.cell})"
        if bag and space.color is None and space.special != "goal":
            raise BadInput(f'{where}: "color" is missing. With a bag, every space needs one.')
        if space.to_cell is not None and (space.to_cell == space.cell or space.to_cell not in layout.used_cells):
            problem = f'{where}: "to_cell" is {space.to_cell}. Give the cell of another space, or of Start.'
            raise Unplayable(problem, "jump-leads-nowhere", tables, number)
    if all(space.special != "goal" for space in track):
        problem = 'track: cannot be won, as there is no goal. Give the last space special = "goal".'
        raise Unplayable(problem, "no-goal", tables, len(track), special="goal")
    return _winnable(RaceBoard(layout, tables))


def _winnable(board: RaceBoard) -> RaceBoard:
    def jump(number: int) -> list[int]:
        return [] if (far_end := board.far_end(number)) is None else [far_end]

    for number in range(board.goal, START, -1):
        if number in reachable(jump(number), jump):
            problem = f"track, space {number}: its jump leads round in a circle. Make one of those spaces plain."
            raise Unplayable(problem, "jumps-in-a-circle", board.source, number)
    # From every space, since a friend's piece or a slip may put a child on any of them.
    if stuck := dead_ends(board, 0, range(board.goal)):
        number = next(filter(jump, range(max(map(int, stuck)) + 1, board.goal)))
        problem = f"track: cannot be won, as nothing gets past the jump on space {number}. Make that space plain."
        raise Unplayable(problem, "no-way-past", board.source, number)
    return board


GAME = GamePackage(__name__, parse, kinds=SpaceKinds("special", SPECIALS, "goal", with_to_cell=("jump",)))
