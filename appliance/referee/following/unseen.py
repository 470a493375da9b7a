"""Turns that no sensor felt: the piece had nowhere to go, or it landed out of reach."""

from collections.abc import Iterator
from math import inf, log
from typing import NamedTuple

from appliance.referee import turns, ways
from appliance.referee.following import track
from appliance.referee.following.guess import Guess
from appliance.referee.following.model import BRUSHED_S, CARRIED_S, STILLNESS_S, Model, lateness
from appliance.referee.play import Play
from appliance.referee.unfelt import KeepOpen

MOST_TURNS_UNFELT = 4
"""A piece that is not felt for longer has left the base, and the others pass it."""


class Passing(NamedTuple):
    stayed: tuple[int, ...]
    """The seats that must have had a turn which left the piece where it was."""
    cost: float


def passing(model: Model, guess: Guess, seat: int) -> Passing | None:
    """Return what it takes for the turn to have reached this seat, or None if it cannot have."""
    position = guess.game.position
    if seat in turns.present_movers(position):
        return Passing((), 0.0)
    stayed: tuple[int, ...] = ()
    cost = model.costs.changes_order * (seat in position.passed and seat not in turns.movers(position))
    for other in turns.without(turns.seats_before(position, seat), *position.away):
        piece = guess.pieces[other]
        is_off = not piece.down or piece.cell not in model.places
        if other in position.warned or (is_off and guess.pieces[seat].since - piece.since > STILLNESS_S):
            cost = max(cost, model.costs.passes_absent)
        elif piece.mode == "placed" and (odds := track.any_options_of(model.board, position, other).stays):
            stayed, cost = (*stayed, other), cost - log(odds)
        else:
            return None
    return Passing(stayed, cost)


def options(model: Model, guess: Guess, seat: int) -> track.Options:
    """Return the seat's possible moves. What Dice has said binds only a seat whose turn it can be."""
    options_of = track.options_of if passing(model, guess, seat) else track.any_options_of
    return options_of(model.board, guess.game.position, seat)


def cost_of_going_on(model: Model, guess: Guess, seat: int) -> float:
    """For a count that is under way: how unlikely it is that the move goes further than this."""
    cell = guess.pieces[seat].cell
    assert cell is not None
    possible, place = options(model, guess, seat), model.places[cell]
    _, odds = possible.counts.get(place, (0, 0.0))
    return -log(odds) if odds else model.costs.miscount + possible.cost_of_landing(place)


def unfelt_turns(model: Model, guess: Guess, t: float, by: float, done: tuple[int, ...] = ()) -> Iterator[Guess]:
    """Yield the guess itself, and then each run of unfelt turns that can have ended `by` then."""
    yield guess
    for seat in turns.without(turns.seats_in_play(guess.game.position), *done):
        if moved := unfelt_turn(model, guess, seat, t, by):
            yield from unfelt_turns(model, moved, t, by, (*done, seat))


def unfelt_turn(model: Model, guess: Guess, seat: int, t: float, by: float, *, wishes: bool = False) -> Guess | None:
    """Return the guess in which she had moved `by` then and missed the sensor, or None if she cannot have.

    With `wishes`, the move earned a Slipper press.
    """
    costs, position, piece = model.costs, guess.game.position, guess.pieces[seat]
    if not _may_be_playing(guess, seat) or model.lacks_a_roll(position) or not (way := passing(model, guess, seat)):
        return None
    passes, moves = turns.seats_before(position, seat), turns.moves_of(model.board, position, seat)
    possible = [move for move in moves if move.path and (move.may_press_slipper or not wishes)]
    is_lost = turns.open_turn_of(position, seat) is not None
    if not (possible or (is_lost and (turns.player_at(position, seat).everyday_cards or not wishes))):
        return None

    cost = costs.unfelt + way.cost + costs.forgets_wish * (position.slipper_seat is not None)
    cost += log(len(moves) / max(len(possible), 1)) if wishes else 0.0
    cost += cost_of_going_on(model, guess, seat) if piece.mode == "counting" else 0.0
    cost += costs.hasty * (piece.was_snatched and piece.mode != "unfelt")
    set_out_at = guess.last.t + CARRIED_S if piece.since < guess.last.t < t else piece.since
    cost += costs.too_soon * (1 - lateness(CARRIED_S + 2 * (by - set_out_at)))
    if guess.cost + cost >= model.limit:
        return None

    moved = guess.with_piece(seat, cost, since=-inf, mode="unfelt", turns_unfelt=piece.turns_unfelt + 1)
    if len(possible) == 1 and not is_lost and (position.draw is not None or wishes):  # a button tells where she is
        end = possible[0].player
        if not ways.has_arrived(model.board, position.way, end) or seat in position.arrived:  # a win must be felt
            cell = model.board.layout.cell_of(end.at, seat)
            return moved.with_piece(seat, cell=cell).then(Play(possible[0], cell, passes, way.stayed), t)
    return moved.then(KeepOpen(seat, wishes, passes, way.stayed), t)


def _may_be_playing(guess: Guess, seat: int) -> bool:
    """Whether the piece is off its sensor, and nothing suggests that it has left the base."""
    game, position, piece = guess.game, guess.game.position, guess.pieces[seat]
    if piece.down or piece.mode == "swept" or piece.turns_unfelt >= MOST_TURNS_UNFELT or game.restoring:
        return False
    is_present = seat in turns.without(turns.seats_in_play(position), *position.away, *position.passed)
    was_called_in_vain = seat in position.warned and piece.mode == "unfelt"
    only_brushed_start = piece.rest_s < BRUSHED_S and piece.mode == "placed" and not game.has_played(seat)
    return is_present and not was_called_in_vain and not only_brushed_start
