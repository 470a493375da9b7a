"""Saying whose turn it is, reminding her, and in the end letting the others play on."""

from math import inf

from appliance.referee import events, turns
from appliance.referee.following.guess import Guess
from appliance.referee.game import Game
from appliance.referee.play import Warn
from appliance.referee.position import Position

LOBBY_S = 4.0
SLIPPER_S = 12.0
"""The next player is not called while the Slipper waits, unless it seems forgotten."""
REMINDERS_S = (25.0, 55.0)
WANDERED_OFF_S = 90.0
NEXT_GONE_TOO_S = 45.0
BREAK_S = 300.0
"""If nobody plays on for this long, nobody has wandered off: they are all having a break."""


def nobody_is_called(game: Game) -> bool:
    """After a win the board asks for nothing more, unless the others choose to play on."""
    position = game.position
    plays_on = position.draw is not None or (len(game.turns) > 1 and bool(game.turns[-2].position.finished))
    return not turns.seats_in_play(position) or (bool(position.finished) and not plays_on)


def call_turn(game: Game, first_seat: int | None, reminder: int) -> events.TurnCalled:
    position = game.position
    seats, helper = turns.present_movers(position), turns.helper_of(turns.past_absent(position, position.away))
    if not game.turns and first_seat in seats:
        return events.TurnCalled(first_seat, reminder=reminder)
    return events.TurnCalled(seats[0] if len(seats) == 1 else None, position.again, reminder, helper)


class Prompter:
    def __init__(self, now: float) -> None:
        self._turn: object = None
        self._since = self._still_since = now
        self._calls = 0
        self.lets_others_play = True

    def start_over(self) -> None:
        self._turn = None

    def run(
        self, game: Game, guess: Guess, now: float, still_since: float, asked_at: float
    ) -> tuple[int | Warn | None, float]:
        """Return what is due (a warning, or the number of a call to the mover), and when to run next."""
        position, pieces = game.position, guess.pieces
        if nobody_is_called(game) or game.put_away or not any(piece.down or piece.is_at_rest for piece in pieces):
            self.start_over()
            return None, inf
        if still_since - self._still_since > BREAK_S:
            if now < still_since + 1:
                return None, still_since + 1
            self.start_over()
        self._still_since = still_since
        if (turn := _turn_of(position)) != self._turn:
            # A roll has said whose turn it is already.
            self._turn, self._since, self._calls = turn, now, int(position.draw is not None)
        warning, warn_at = self._next_warning(game, guess, max(self._since, still_since) + BREAK_S, now)
        warn_at = warn_at if self.lets_others_play else inf
        if now >= warn_at:
            self._turn, self._calls = _turn_of(position, without_draw=True), len(REMINDERS_S) + 1
            return warning, now
        movers = [pieces[seat] for seat in turns.present_movers(position)]
        is_busy = not all(piece.is_at_rest for piece in movers)
        first_s = LOBBY_S if not game.turns else 0.0 if position.slipper_seat is None else SLIPPER_S
        delays_s = (first_s, *(() if position.finished else REMINDERS_S))
        is_sent_on = not position.finished and any(piece.mode == "sent_on" for piece in pieces)
        if is_busy or is_sent_on or self._since <= asked_at < inf or self._calls >= len(delays_s):
            return None, warn_at
        touched_at = max(piece.since for piece in movers) if self._calls else -inf
        if now < (due := max(self._since, touched_at) + delays_s[self._calls]):
            return None, min(due, warn_at)
        self._calls += 1
        return self._calls - 1, now

    def _next_warning(self, game: Game, guess: Guess, break_at: float, now: float) -> tuple[Warn, float]:
        position = game.position
        awaited = turns.present_movers(turns.past_absent(position, position.warned + position.away))
        warned = (*position.warned, *turns.without(awaited, *position.warned))
        pieces = [guess.pieces[seat] for seat in warned]
        has_moved = any(piece.down and piece.mode == "mismoved" for piece in pieces)
        others = turns.without(turns.seats_in_play(position), *warned, *position.away)
        if now >= break_at or not game.turns or has_moved or warned == position.warned or not others:
            return Warn(()), break_at if position.warned else inf
        since = max(self._since, *(piece.since for piece in pieces))
        return Warn(warned), since + WANDERED_OFF_S + NEXT_GONE_TOO_S * len(position.warned)


def _turn_of(position: Position, *, without_draw: bool = False) -> object:
    """Return what tells one turn from the next. When it changes, the calls and reminders start over."""
    draw = None if without_draw else position.draw
    return position.turn_number, position.players, draw, position.slipper_seat, position.out
