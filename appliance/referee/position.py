"""The position between two steps, and the other stored parts of a `Game`.

Fields may be added, with defaults; none may be renamed or change its meaning.
"""

from typing import Literal

from msgspec import Struct, field

from appliance.games.board import Draw, Place, Player
from appliance.referee.way_definitions import WAYS, Way

SlipKind = Literal[
    "miscounted",
    "too_far",
    "backwards",
    "no_roll",
    "out_of_turn",
    "two_turns",
    "special_ignored",
    "put_back_wrong",
    "mixed_up",
]


class Friend(Struct, frozen=True, omit_defaults=True):
    """The friend made of light."""

    player: Player
    turns_owed: int = 0
    draw: Draw | None = None
    """Its roll or disc, until it has been played."""


class OpenTurn(Struct, frozen=True, omit_defaults=True):
    """A turn whose landing no sensor has felt. The game has the piece where it was last felt."""

    seat: int
    origins: tuple[Place, ...]
    """Where the turn may have begun. There are several if the turn before went unfelt too."""
    taken: tuple[Place, ...]
    """Where the other pieces stood."""
    draw: Draw | None = None
    wished: bool = False
    """She has had a Slipper press, so the landing is one that earns it."""


class Position(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """All that the rules know between two steps."""

    players: tuple[Player, ...] = ()
    """Those with a piece, by seat."""
    order: tuple[int, ...] = ()
    """The seats that have had a turn, in the order that they have lately kept."""
    joining_closed: bool = False
    last_seat: int | None = None
    again: bool = False
    turn_number: int = 0
    """With the seed, it decides the next roll, disc or Slipper result."""
    draw: Draw | None = None
    """The board's own roll or disc, until it has been played."""
    slipper_seat: int | None = None
    chosen_card: str | None = None
    """The parent's choice for the coming press."""
    magic_seat: int | None = None
    """Whose last transformed card the parent may still swap."""
    finished: tuple[int, ...] = ()
    """The winner first."""
    warned: tuple[int, ...] = ()
    """Waited for so long that the others may pass her. Once they have, she is `away`."""
    away: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    passed: tuple[int, ...] = ()
    """Passed over once, so she may take her turn late. Passed over again, she is `away`."""
    resting: tuple[int, ...] = ()
    """Those who will miss their next turn by the rules. Nobody waits for them, and nothing is said of it."""
    open_turns: tuple[OpenTurn, ...] = ()
    next_slipper_seat: int | None = None
    """Whose press comes after `slipper_seat`'s, because her piece turned up while that one was waiting."""
    way: Way = "classic"
    friend: Friend | None = None
    dark_presses: tuple[int, ...] = field(default=(), name="darks")
    """In `short`: each seat, once for every dark press since her last magic. The rest is for `together`."""
    arrived: tuple[int, ...] = ()
    """Those who have done their part, while others have not."""
    helpers: tuple[int, ...] = ()
    """Those of them whose pieces rest at the end of a race. On their turns they draw for `behind`."""
    behind: int | None = None
    last_helper: int | None = None
    """Who drew for `last_seat`."""
    time_used: int = 0
    empty_turns: int = 0
    """Since a card was last taken or transformed."""

    @property
    def all_win(self) -> bool:
        return WAYS[self.way].all_win

    @property
    def winners(self) -> tuple[int, ...]:
        return self.finished if self.all_win else self.finished[:1]

    @property
    def everyone(self) -> tuple[Player, ...]:
        """By seat, the friend of light too."""
        if self.friend is None:
            return self.players
        return tuple(sorted((*self.players, self.friend.player), key=lambda player: player.seat))


class Turn(Struct, frozen=True):
    """One step that `undo` can take back, with the position that it left."""

    seat: int
    kind: Literal["move", "skipped", "placed", "removed"]
    position: Position


class OpenMove(Struct, frozen=True, omit_defaults=True):
    """The last move, while a second thought can still change it."""

    seat: int
    before: Position
    closed: bool = False
    """A press has ended second thoughts. The board may still find that it called the move too soon."""


class UndoneTurns(Struct, frozen=True):
    """What one undo took back."""

    turns: tuple[Turn, ...]
    position: Position
