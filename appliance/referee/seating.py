"""A piece that has never moved may leave, or change its bay. Only time can show that it has."""

from collections.abc import Mapping
from math import inf

from appliance.referee import turns
from appliance.referee.following.guess import Guess, Piece
from appliance.referee.following.model import BRUSHED_S
from appliance.referee.game import Game

CHANGING_BAYS_S = 2.5
"""Until then it may only be crossing the bay on its way to the track."""
LEAVING_THE_LOBBY_S = 4.0
ASKED_IN_VAIN_S = 20.0


def next_change(
    game: Game, guess: Guess, joined_at: Mapping[int, float], still_since: float
) -> tuple[float, int, int | None]:
    """Return when a seat is next given up, that seat, and any other that its piece takes instead."""
    position, start = game.position, game.board.layout.start
    changes: list[tuple[float, int, int | None]] = [(inf, 0, None)]
    for seat in () if game.restoring or game.put_away else turns.seats_in_play(position):
        piece = guess.pieces[seat]
        if (piece.down and piece.cell == start[seat]) or game.has_played(seat):
            continue
        has_set_out = turns.is_bound(position, seat) or piece.mode == "counting" or piece.turns_unfelt == 1
        if has_set_out and not piece.down:  # her first move may have missed its sensor
            continue
        if piece.down and piece.cell in start and not position.joining_closed:
            if start.index(piece.cell) not in turns.seats_of(position):
                changes.append((piece.since + CHANGING_BAYS_S, seat, start.index(piece.cell)))
        elif not piece.down and not game.turns:
            changes.append((still_since + LEAVING_THE_LOBBY_S, seat, None))
        elif not piece.down and piece.mode in ("placed", "unfelt") and turns.seats_in_play(position) != (seat,):
            only_brushed = piece.since - joined_at.get(seat, -inf) < BRUSHED_S
            changes.append((piece.since + (BRUSHED_S if only_brushed else ASKED_IN_VAIN_S), seat, None))
    return min(changes, key=lambda change: change[0])


def with_seat_changed(guess: Guess, seat: int, other: int) -> Guess:
    pieces = list(guess.pieces)
    pieces[other], pieces[seat] = pieces[seat], Piece()
    return Guess(guess.cost, guess.last, tuple(pieces), guess.spares)
