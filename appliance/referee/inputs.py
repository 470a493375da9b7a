"""All that reaches the table. A trace is these, one a line, so replaying it gives the same game."""

from typing import Any, Literal

from msgspec import Struct

from appliance.games.board import Place
from appliance.games.catalog import stored_board
from appliance.games.layout import Grid
from appliance.referee.game import Game
from appliance.referee.state import BedtimeStage
from appliance.referee.way_definitions import Way

Button = Literal["dice", "slipper"]
DiceMode = Literal["either", "die_only", "button_only"]
SlipsMode = Literal["follow", "insist"]
TapKind = Literal["screen", "join", "leave", "way", "dice", "move", "slipper", "game"]
PRESS_S = 0.1
TRACE_FORMAT = 1


class HouseRules(Struct, frozen=True):
    magic_chance: float = 2 / 3
    dice_mode: DiceMode = "either"
    ignored_cells: tuple[int, ...] = ()
    """Cells whose sensors are dead or stuck, and are worked around."""
    first_seat: int | None = None
    """Who should begin. It is said, not enforced."""
    slips: SlipsMode = "follow"
    """With `insist`, only the parent can make a slip stand."""
    way: Way = "classic"
    """For the next game to begin."""


class ParentRequest(Struct, frozen=True, tag_field="action"):
    """Something that the parent asks of the game."""


class Undo(ParentRequest, frozen=True, tag="undo"):
    turns: int = 1


class Redo(ParentRequest, frozen=True, tag="redo"):
    """Takes back the last undo, if nothing has been played since."""


class StartNewGame(ParentRequest, frozen=True, tag="new_game"):
    pass


class Pause(ParentRequest, frozen=True, tag="pause"):
    pass


class Resume(ParentRequest, frozen=True, tag="resume"):
    pass


class ChooseCard(ParentRequest, frozen=True, tag="choose_card"):
    card: str


class PlacePiece(ParentRequest, frozen=True, tag="place_piece"):
    """Also brings back a player who was taken out."""

    seat: int
    at: Place


class SwapPieces(ParentRequest, frozen=True, tag="swap_pieces"):
    """The board has mixed two pieces up: each is where it has the other."""

    seat: int
    other: int


class SetCards(ParentRequest, frozen=True, tag="set_cards"):
    seat: int
    cards: tuple[str, ...]
    transformed: tuple[str, ...] = ()


class CarryOn(ParentRequest, frozen=True, tag="carry_on"):
    """The pieces as they stand become the game."""


class SkipTurn(ParentRequest, frozen=True, tag="skip_turn"):
    pass


class RemovePlayer(ParentRequest, frozen=True, tag="remove_player"):
    seat: int


class SetBedtime(ParentRequest, frozen=True, tag="bedtime"):
    """True makes this game the last; false allows new games again."""

    last_game: bool = True


class SetHouseRules(ParentRequest, frozen=True, tag="house_rules"):
    """Sent by the daemon when the settings change; not an MQTT action."""

    rules: HouseRules


GameRequest = (
    Undo
    | Redo
    | StartNewGame
    | Pause
    | Resume
    | ChooseCard
    | PlacePiece
    | SwapPieces
    | SetCards
    | CarryOn
    | SkipTurn
    | RemovePlayer
    | SetBedtime
    | SetHouseRules
)


class CellReading(Struct, frozen=True):
    t: float
    cell: int
    on: bool


class ButtonReading(Struct, frozen=True, omit_defaults=True):
    """One edge or, without `down`, a press of `PRESS_S`. It may carry the result to use if the press counts."""

    t: float
    button: Button
    down: bool | None = None
    roll: int | None = None
    disc: str | None = None
    magic: bool | None = None


class Tap(Struct, frozen=True, omit_defaults=True):
    """A touch on a screen that is itself the board. From then until a magnet moves, the game places the pieces."""

    t: float
    tap: TapKind
    seat: int | None = None
    game: str | None = None
    """The game to set up, for `game` and for the first to `join`."""
    cell: int | None = None
    """For `screen`: the cell that was touched, if any."""
    fork: int | None = None
    """For `screen`: which of the tale's two places was chosen. The table reads neither this nor `cell`."""


class Asked(Struct, frozen=True):
    t: float
    request: GameRequest


class Opening(Struct, frozen=True):
    """All that the table knows when the daemon starts or a game begins: a kept trace's first line."""

    t: float
    boards: tuple[dict[str, Any], ...]
    """The active boards, each as its `Board.source`."""
    seed: int
    """For the next new game."""
    rules: HouseRules = HouseRules()
    revision: int = 0
    """The last one published."""
    saved: Game | None = None
    """The game to resume."""
    shelved: Game | None = None
    """A game that was put away, and that its pieces can still bring back."""
    occupied: tuple[int, ...] = ()
    bedtime: BedtimeStage = "off"
    slipper_only: bool = False
    """No sensors: every Slipper press counts, and Dice rolls or draws as on the first of `boards`."""
    on_screen: bool = False
    """Whether the game is played by taps on a screen, with no magnets."""
    absent: tuple[str, ...] = ()
    """What the base lacks, of `slipper`, `dice`, `strip` and `ring`."""
    format: int = TRACE_FORMAT

    @property
    def grid(self) -> Grid:
        return stored_board(self.boards[0]).layout.grid

    @property
    def game_id(self) -> str:
        return self.saved.game_id if self.saved else f"{self.seed:012x}"


TraceLine = Opening | CellReading | ButtonReading | Tap | Asked
