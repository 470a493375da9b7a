"""Keeps the board's own game in step with the search, by calling what the best guess says.

It must stay true that `game` changes only through an `Action`, and only here.
"""

from collections.abc import Callable, Mapping, Sequence
from math import inf

from appliance.games.layout import SEAT_COUNT
from appliance.referee import turns
from appliance.referee.events import Event
from appliance.referee.following import calls
from appliance.referee.following.beam import Beam, Explain, Ranking
from appliance.referee.following.guess import GameStep, Guess, Piece
from appliance.referee.game import Action, Game
from appliance.referee.play import Play, Roll, Wish
from appliance.referee.unfelt import TurnUp

WEIGHING_S = 0.05
"""While a call waits for its margin, silence is weighed this often."""
MOST_CALLS_AT_ONCE = 1000
"""Far more than a game needs: a fault here must show as an error, never as a frozen board."""

OnChange = Callable[[Sequence[Action], list[Event], float], None]


class Caller:
    def __init__(self, game: Game, beam: Beam, now: float, on_change: OnChange) -> None:
        self.game, self.beam = game, beam
        self._on_change = on_change
        self._called_at = now
        self.rank(now)

    def weigh(self, explain: Explain, now: float) -> None:
        self.beam.grow(explain, now)
        self.rank(now)

    def rank(self, now: float) -> Ranking:
        """Rank the guesses and set `best`. One that would need a correction must lead by the whole margin."""
        margin = self.beam.model.costs.margin
        ranking = self.beam.ranking(now, margin, lambda each: margin * (calls.way_to(self.game, each.last) is None))
        self.best = ranking[0][1]
        return ranking

    def call(self, now: float, *, at_once: bool = False, by_parent: bool = False) -> float:
        """Makes every call that is due, and returns when to try again for one that is not."""
        insist = self.beam.model.rules.slips == "insist" and not by_parent
        for _ in range(MOST_CALLS_AT_ONCE):
            ranking = self.rank(now)
            if (call := calls.next_call(self.game, self.best)) is None:
                return inf
            if not at_once and not call.is_due(ranking, now, self.beam.model.costs):
                return max(now + WEIGHING_S, call.t + call.hold_s)
            if call.is_barred(self.game, self.best, now, self._called_at, insist=insist):
                self.beam.start_from(self.game, self.guesses_of_the_game())
            else:
                self.apply(now, *call.actions)
                if isinstance(call.actions[-1], Play | TurnUp | Roll | Wish):
                    self._weigh_against_rivals(now)
        raise RuntimeError("The referee keeps changing its mind.")

    def apply(self, now: float, *some: Action) -> None:
        said: list[Event] = []
        for action in some:
            self.game, more = action.apply(self.game)
            said += more
        self._on_change(some, said, now)

    def impose(self, action: Action, now: float, guesses: Sequence[Guess] = ()) -> None:
        """Apply an action from the parent or a timer. If it raises Refused, nothing has changed."""
        guesses = guesses or self.guesses_of_the_game()
        self.game, said = action.apply(self.game)
        self.beam.start_from(self.game, guesses)
        self.best = self.beam.ranking(now)[0][1]
        self._on_change([action], list(said), now)

    def place(self, cells: Mapping[int, int]) -> None:
        """Take it as certain that the pieces stand on these cells, by seat."""
        pieces = tuple(Piece(cells.get(seat), down=seat in cells) for seat in range(SEAT_COUNT))
        self.best = Guess(0.0, GameStep(self.game, -inf), pieces)
        self.beam.guesses = [self.best]

    def guesses_of_the_game(self) -> list[Guess]:
        agreeing = [each for each in self.beam.guesses if each.game.position == self.game.position]
        return agreeing or [self.best]

    def _weigh_against_rivals(self, now: float) -> None:
        """Penalize guesses that disagree with the move just called, and drop those that lack a player."""
        position, self._called_at = self.game.position, now
        self.best.last.forget_before(position.turn_number)
        self.beam.guesses = [
            guess
            if guess.is_counting or guess.last.since(position) is not None
            else guess.plus(self.beam.model.costs.contradicted)
            for guess in self.beam.guesses
            if not turns.without(turns.seats_of(position), *turns.seats_of(guess.game.position))
        ]
