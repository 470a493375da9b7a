"""What the table shows the world: `State` for MQTT, `Scene` for the lights and the voice."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from appliance.games.board import Place
from appliance.games.layout import FULL_GRID, Grid, Layout
from appliance.referee.events import Reason
from appliance.referee.way_definitions import WAYS, Way

Phase = Literal["lobby", "playing", "won"]
BedtimeStage = Literal["off", "last_game", "over"]


class PlayerState(Struct, frozen=True, omit_defaults=True):
    seat: int
    at: Place
    cards: tuple[str, ...] | UnsetType = UNSET
    transformed: tuple[str, ...] | UnsetType = UNSET
    away: bool = False
    """She has wandered off: the others need not wait for her."""
    out: bool = False
    """The parent took her out, or she finished and left the base. Her space is free."""
    light: bool = False
    """The friend made of light."""
    unfelt: bool = False
    """She has moved, but no sensor has felt where to. `at` is where her piece stood before."""
    arrived: bool = False
    """In `together`: she has done her part."""


class Attention(Struct, frozen=True):
    missing: tuple[int, ...]
    stray: tuple[int, ...]


class Guidance(Struct, frozen=True):
    """The one piece that is being asked for, as in the `guided` event."""

    seat: int | None
    from_cell: int | None
    to_cell: int | None
    why: Reason | None = None


class State(Struct, frozen=True):
    revision: int = 0
    game: str | None = None
    phase: Phase = "lobby"
    turn: int | None = None
    winner: int | None = None
    players: tuple[PlayerState, ...] = ()
    game_id: str | None = None
    order: tuple[int, ...] = ()
    finished: tuple[int, ...] = ()
    turns_taken: int = 0
    """How many turns `undo` can take back."""
    can_redo: bool = False
    again: bool = False
    """Whether the last to move has another go."""
    roll: int | None = None
    disc: str | None = None
    """With `roll`: the board's own result, until it has been played."""
    slipper: int | None = None
    """The seat whose Slipper press would count."""
    card_choice: "CardChoice | None" = None
    paused: bool = False
    put_away: bool = False
    bedtime: BedtimeStage = "off"
    way: Way = "classic"
    cards_to_win: int | None = None
    finish_at: int | None = None
    """In a `short` race: the first to reach or pass this space wins."""
    time_left: int | None = None
    time_allowed: int | None = None
    """With `time_left`, in `together`: dark presses until midnight, or turns until sunset."""
    helper: int | None = None
    """Who draws for the piece whose turn it is."""
    # The rest is about the pieces and not the game, so it leaves `revision` alone.
    attention: Attention | None = None
    guidance: Guidance | None = None
    question: Literal["new_game", "friend"] | None = None

    @property
    def all_win(self) -> bool:
        return WAYS[self.way].all_win

    @property
    def is_bedtime(self) -> bool:
        """Whether the last game has ended, so that no other may be chosen."""
        return self.bedtime == "over" or (self.bedtime == "last_game" and self.phase == "won")


class CardChoice(Struct, frozen=True):
    """What `choose_card` may pick from, before a Slipper press or just after its magic."""

    seat: int
    card: str
    options: tuple[str, ...]


class Scene(Struct, frozen=True):
    state: State = State()
    layout: Layout | None = None
    """None until a piece on Start has shown which game it is."""
    starts: tuple[tuple[int, ...], ...] = ()
    """The Start bays of each active board."""
    cells: dict[int, int] = {}
    """By seat, the cell where each piece in play belongs."""
    occupied: frozenset[int] = frozenset()
    movers: tuple[int, ...] = ()
    """The seats that may move now: more than one until the order is known."""
    path: tuple[int, ...] = ()
    """The cells to count along for the board's own roll or disc, until it has been played."""
    round: int = 0
    """0 until everyone has had a turn."""
    asleep: bool = False
    slipper_only: bool = False
    grid: Grid = FULL_GRID
    absent: tuple[str, ...] = ()
    """What the base lacks, of `slipper`, `dice`, `strip` and `ring`."""
    on_screen: bool = False
    """The game is played by taps, so there is nothing to pick up or put right."""
    felt: dict[int, int] = {}
    """By seat, the cell where the board takes each piece to stand, or last to have stood."""
    lights_wait: bool = False
    """The `path` is being kept from a child who can find it herself. The table never sets this."""
    can_carry_on: bool = False
    """Whether the `carry_on` request would let the piece that is asked for stay."""
