"""What the board should say next to agree with the best guess, and whether it is sure enough yet.

Only the open move is ever withdrawn. Whatever older thing was misread stays in the record, and is corrected forwards.
"""

from collections.abc import Callable
from functools import lru_cache
from math import inf

from msgspec import Struct

from appliance.referee import turns
from appliance.referee.following.beam import Ranking
from appliance.referee.following.costs import Costs
from appliance.referee.following.guess import GameStep, Guess
from appliance.referee.following.model import STILLNESS_S, THINKING_AFTER_A_WIN_S
from appliance.referee.game import Action, Game
from appliance.referee.play import Join, Leave, Play, Wish, Withdraw
from appliance.referee.slips import AcceptSlips, Correct
from appliance.referee.unfelt import KeepOpen, TurnUp

SETTLING_S = 0.3
"""Long enough for a sliding piece to be off the cell again."""
JOINING_S = 0.1
GIVING_UP_A_WIN_S = 2.0
"""A winner's piece dances, and is cleared away, over spaces where it could have landed."""


class Call(Struct, frozen=True):
    actions: tuple[Action, ...]
    t: float
    """When the evidence for it came."""
    agrees: Callable[[Guess], bool]
    hold_s: float = SETTLING_S

    def is_due(self, ranking: Ranking, now: float, costs: Costs) -> bool:
        """Whether the best guess leads by the margin. That shrinks with time, unless a piece is about to land."""
        if now < self.t + self.hold_s:
            return False
        (lowest, best), *others = ranking
        in_the_air = any(not piece.down and self.t - piece.since < 2 * STILLNESS_S for piece in best.pieces)
        will_land = in_the_air and now - self.t < STILLNESS_S
        for price, rival in others:
            patience_s = inf if will_land else costs.patience_s if rival.is_counting else costs.doubt_s
            if price - lowest < costs.margin * (1 - (now - self.t) / patience_s) and not self.agrees(rival):
                return False
        return True

    def is_barred(self, game: Game, best: Guess, now: float, called_at: float, *, insist: bool) -> bool:
        """Whether the call must not be made. Nobody leaves who has played, and only a second thought undoes a win."""
        position, action = game.position, self.actions[0]
        if isinstance(action, Leave):
            is_last = bool(game.turns) and turns.seats_in_play(position) == (action.seat,)
            return is_last or game.has_played(action.seat)
        if insist and any(isinstance(each, AcceptSlips | Correct) for each in self.actions):
            return True
        if isinstance(action, Correct) and action.position.finished != position.finished:
            return True
        if _is_a_stale_win(game, best, now):
            return True
        if isinstance(action, Withdraw) and game.open_move and game.open_move.seat in position.finished:
            piece = best.pieces[game.open_move.seat]
            return not piece.down or piece.since > called_at + THINKING_AFTER_A_WIN_S
        return False


@lru_cache(maxsize=128)
def way_to(game: Game, step: GameStep) -> tuple[Withdraw | None, list[GameStep]] | None:
    """Return how the board's game can reach that step: a withdrawal if needed, and the steps to take. Or None."""
    steps = step.since(game.position)
    if steps is not None and not (steps and isinstance(steps[0].action, Withdraw)):
        return None, steps
    if game.open_move and (steps := step.since(Withdraw().apply(game)[0].position)) is not None:
        return None if steps and isinstance(steps[0].action, Withdraw) else (Withdraw(), steps)
    return None


def next_call(game: Game, best: Guess) -> Call | None:
    seats, wanted = turns.seats_of(game.position), turns.seats_of(best.game.position)
    if differing := set(seats) ^ set(wanted):
        return _seat_call(min(differing), best, joins=min(differing) in wanted)
    touched_at = max(piece.since for piece in best.pieces)
    gives_up_a_win = len(best.game.position.finished) < len(game.position.finished)
    if (way := way_to(game, best.last)) is None:
        target = best.last
        # The newest move, and any win, is called as usual, so that what it gives is heard.
        if target.before and isinstance(target.action, Play | TurnUp | Wish):
            target = target.before
        while target.before and len(target.game.position.finished) > len(game.position.finished):
            target = target.before
        correction = Correct(target.game.position)
        return Call((correction,), touched_at, lambda other: way_to(game, other.last) is None)
    withdrawal, steps = way
    first = (withdrawal,) if withdrawal else ()
    if steps and not gives_up_a_win:
        step = steps[0]
        assert step.action
        # Doubt about how a slip came about must not hold up the move that makes it stand.
        sign = steps[1] if isinstance(step.action, AcceptSlips | KeepOpen) and steps[1:] else step
        t = step.t if step.t > -inf else touched_at  # nothing tells when an open turn's landing was
        if not steps[1:] and isinstance(step.action, Play | TurnUp):
            piece = best.pieces[step.action.move.player.seat]
            t = touched_at if piece.mode in ("unfelt", "counting") else piece.since
        return Call((*first, step.action), t, lambda other: _has_step(other, step) or _has_step(other, sign))
    if not withdrawal:
        return None
    # A count that goes on after an early call is put right in one breath, when it ends.
    hold_s = STILLNESS_S if best.is_counting else GIVING_UP_A_WIN_S if gives_up_a_win else 2 * SETTLING_S
    return Call(first, touched_at, lambda other: (way_to(game, other.last) or way)[0] is not None, hold_s)


def _is_a_stale_win(game: Game, best: Guess, now: float) -> bool:
    """Whether the guess has a win that the board has not called, by a piece that has since left its landing."""
    if not turns.without(best.game.position.finished, *game.position.finished):
        return False
    for step in best.last.recent(best.game.position.turn_number):
        wins = step.before and step.before.game.position.finished != step.game.position.finished
        if wins and isinstance(step.action, Play | TurnUp):
            piece = best.pieces[step.action.move.player.seat]
            is_there = piece.down and piece.mode in ("placed", "sent_on")
            return not is_there and (now - step.t > STILLNESS_S or way_to(game, best.last) is None)
    return False


def _seat_call(seat: int, best: Guess, *, joins: bool) -> Call:
    def agrees(other: Guess) -> bool:
        return (seat in turns.seats_of(other.game.position)) == joins

    t = best.pieces[seat].since if joins else max(piece.since for piece in best.pieces)
    return Call((Join(seat) if joins else Leave(seat),), t, agrees, JOINING_S)


def _has_step(guess: Guess, step: GameStep) -> bool:
    """Whether the guess has this step too, however it differs about older ones."""
    recent = guess.last.recent(step.game.position.turn_number)
    return any(other.t == step.t and _gist(other) == _gist(step) for other in recent)


def _gist(step: GameStep) -> object:
    action = step.action
    return (action.move.player.seat, action.cell) if isinstance(action, Play | TurnUp) else action
