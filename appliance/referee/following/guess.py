"""A guess: one account of the game so far and of where each piece is, with a cost that says how unlikely it is."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from appliance.games.board import Place, Player
from appliance.referee import turns
from appliance.referee.following.model import INSTANT_S
from appliance.referee.following.pace import Pace
from appliance.referee.game import Action, Game
from appliance.referee.play import Play
from appliance.referee.position import Position

Mode = Literal["placed", "counting", "sent_on", "early", "mismoved", "displaced", "swept", "unfelt"]
"""What a piece is doing.

placed: it is where the game has it.            counting: it is on its way.
sent_on: a special space sends it further.      early: it moved lawfully before the last move was over.
mismoved: it moved against the rules.           displaced: it was put down wrong, with no move meant.
swept: it left the base with others.            unfelt: it is taken to be placed, though no sensor feels it.
"""
ASTRAY = ("sent_on", "early", "mismoved", "displaced")


class Piece(Struct, frozen=True):
    cell: int | None = None
    """Where it stands, or last stood."""
    down: bool = False
    """Whether a sensor feels it."""
    since: float = -inf
    """When it was put down or lifted."""
    mode: Mode = "placed"
    rest_s: float = inf
    """How long it had stood when it was lifted."""
    count: int = 0
    """How many spaces it has been counted along, if its last landing was part of a count."""
    pace: Pace = Pace()
    turns_unfelt: int = 0
    """How many turns it has had since it was last felt."""

    @property
    def is_at_rest(self) -> bool:
        return self.mode == ("placed" if self.down else "unfelt")

    @property
    def has_set_out(self) -> bool:
        return self.mode == "counting" if self.down else self.mode != "unfelt"

    @property
    def lift_was_felt(self) -> bool:
        return self.rest_s < inf

    @property
    def was_snatched(self) -> bool:
        """Whether it was lifted the moment that it had come to rest, and not in a count."""
        return self.mode != "counting" and self.rest_s < 2 * INSTANT_S


class Landing(Struct, frozen=True):
    seat: int
    was: Piece
    """The piece as it was in the air."""
    cell: int
    place: Place
    t: float


class GameStep(Struct, eq=False):
    """A game, the action that led to it, and the step before."""

    game: Game
    t: float
    action: Action | None = None
    before: "GameStep | None" = None

    def recent(self, turn_number: int) -> Iterator["GameStep"]:
        """Yield this step and the earlier ones, back to a little before that turn."""
        step: GameStep | None = self
        while step and step.game.position.turn_number > turn_number - 5:
            yield step
            step = step.before

    def forget_before(self, turn_number: int) -> None:
        """Each step holds a whole game, so a long chain of them would fill the memory."""
        for oldest in list(self.recent(turn_number))[-1:]:
            oldest.before = None

    def since(self, position: Position) -> "list[GameStep] | None":
        """Return the steps since the game was last in that position, oldest first. None if it never was."""
        later: list[GameStep] = []
        for step in self.recent(position.turn_number):
            past = step.game.position
            if past.turn_number == position.turn_number and _without_idle(past) == _without_idle(position):
                return later[::-1]
            later.append(step)
        return None


class Guess(Struct, frozen=True):
    cost: float
    last: GameStep
    pieces: tuple[Piece, ...]
    """By seat, joined or not."""
    spares: frozenset[tuple[int, float]] = frozenset()
    """The cell of each magnet that is no piece, and when it came."""
    spare_lifted_at: float = -inf

    @property
    def game(self) -> Game:
        return self.last.game

    @property
    def key(self) -> object:
        """Guesses with one key have the same future."""
        game = self.last.game
        return game.position, game.open_move, tuple((p.cell, p.down, p.mode) for p in self.pieces), self.spares

    @property
    def moved_at(self) -> float:
        """When the last move ended, unless something has happened since."""
        return self.last.t if isinstance(self.last.action, Play) else -inf

    @property
    def occupied(self) -> set[int]:
        pieces = {piece.cell for piece in self.pieces if piece.down and piece.cell is not None}
        return pieces.union(cell for cell, _ in self.spares)

    @property
    def is_counting(self) -> bool:
        return any(piece.mode == "counting" for piece in self.pieces)

    def plus(self, cost: float) -> "Guess":
        return replace(self, cost=self.cost + cost)

    def with_piece(self, seat: int, cost: float = 0.0, **changes: object) -> "Guess":
        pieces = (*self.pieces[:seat], replace(self.pieces[seat], **changes), *self.pieces[seat + 1 :])
        return replace(self, cost=self.cost + cost, pieces=pieces)

    def with_swapped(self, seat: int, other: int) -> "Guess":
        pieces = list(self.pieces)
        pieces[seat], pieces[other] = pieces[other], pieces[seat]
        return replace(self, pieces=tuple(pieces))

    def then(self, action: Action, t: float) -> "Guess":
        return replace(self, last=GameStep(_applied(self.last.game, action), t, action, self.last))


@lru_cache(maxsize=128)
def _applied(game: Game, action: Action) -> Game:
    return action.apply(game)[0]


@lru_cache(maxsize=128)
def _without_idle(position: Position) -> Position:
    """Return the position less the pieces that wait on Start, since separate calls bring those and take them away."""
    busy = (each for each in position.players if each != Player(each.seat) or turns.open_turn_of(position, each.seat))
    return turns.with_seats(position, tuple(each.seat for each in busy))
