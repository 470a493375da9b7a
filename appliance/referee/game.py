"""One game and its record. It is a value: only an `Action` makes the next one."""

from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from appliance.games.board import Board, Draw
from appliance.games.catalog import stored_board
from appliance.referee import chance
from appliance.referee.events import Event
from appliance.referee.position import OpenMove, Position, Turn, UndoneTurns


class Game(Struct, frozen=True):
    """It is stored as it stands, so no field may be renamed or change its meaning."""

    seed: int
    source: dict[str, Any] = field(name="board")
    """The board file's tables."""
    position: Position
    turns: tuple[Turn, ...] = ()
    """Oldest first. From one save to the next, a turn that has not changed is the same object."""
    drawn: dict[str, int | str | bool] = {}
    """Results that the seed alone might not give again, by kind and turn number."""
    open_move: OpenMove | None = None
    restoring: bool = False
    """The parent changed the position, and the pieces have not followed yet."""
    put_away: bool = False
    undone: tuple[UndoneTurns, ...] = ()
    """What `redo` can bring back, the newest undo last."""
    forks: tuple[tuple[int, int, str], ...] = ()
    """For the book: after how many turns a child chose a place for the tale, her seat, and the place."""

    def __hash__(self) -> int:
        return hash(self.position)

    @property
    def board(self) -> Board:
        return stored_board(self.source)

    @property
    def game_id(self) -> str:
        return f"{self.seed:012x}"

    def with_turn(self, turn: Turn) -> "Game":
        return replace(self, position=turn.position, turns=(*self.turns, turn), open_move=None, undone=())

    def amended(self, position: Position) -> "Game":
        """Return the game with a change that undo takes back with the last turn. A waiting roll is not recorded."""
        last = [replace(turn, position=replace(position, draw=None)) for turn in self.turns[-1:]]
        return replace(self, position=position, turns=(*self.turns[:-1], *last), undone=())

    def has_played(self, seat: int) -> bool:
        return any(turn.seat == seat for turn in self.turns)

    @property
    def has_wished(self) -> bool:
        """Whether the Slipper has answered since the last move."""
        return f"magic {self.position.turn_number}" in self.drawn

    def draw_of(self, turn_number: int) -> Draw:
        key, draws = f"draw {turn_number}", self.board.draws
        return self.drawn.get(key, draws[int(chance.fraction(self.seed, key) * len(draws))])

    def magic_of(self, turn_number: int, magic_chance: float) -> bool:
        key = f"magic {turn_number}"
        return bool(self.drawn.get(key, chance.fraction(self.seed, key) < magic_chance))


Outcome = tuple[Game, tuple[Event, ...]]


class Action(Struct, frozen=True):
    """One change to a game. They are in `play`, `unfelt`, `slips`, `friend` and `parent`."""

    def apply(self, game: Game) -> Outcome:
        """Return the game after the action, and the events that tell of it."""
        raise NotImplementedError
