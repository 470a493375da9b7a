"""A landing as part of a turn: a move begun, counted along, or ended well or badly."""

from collections.abc import Iterator
from math import inf, log

from appliance.referee import turns
from appliance.referee.following import strays, track, unseen
from appliance.referee.following.guess import ASTRAY, Guess, Landing
from appliance.referee.following.model import (
    CARRIED_S,
    HURRY_S,
    ROLLING_S,
    STILLNESS_S,
    THINKING_AFTER_A_WIN_S,
    THINKING_AGAIN_S,
    Model,
    lateness,
)
from appliance.referee.play import Play, Withdraw
from appliance.referee.position import Position

SHOVE_S = 0.15
SHOVED_ALONG_S = 0.075
"""Another piece that came down so shortly before was pushed by the same hand."""


def move(model: Model, guess: Guess, landing: Landing) -> Iterator[Guess]:
    """The landing goes on with a count, is a second thought, or begins a turn."""
    seat, was, t, costs, game = landing.seat, landing.was, landing.t, model.costs, guess.game
    is_playing = seat in turns.seats_in_play(game.position)
    if was.mode == "counting" and is_playing:
        yield from _travel(model, guess, landing)
        return
    if landing.place == turns.player_at(game.position, seat).at:
        return
    stood_s = was.since - guess.last.t
    is_open = bool(game.open_move and game.open_move.seat == seat and not game.open_move.closed)
    if is_open and stood_s < _time_to_think_s(game.position, seat):
        yield from _think_again(model, guess, landing)
    if not is_playing:
        return
    is_over = seat == game.position.last_seat and seat not in turns.movers(game.position)
    is_too_soon = (is_open and stood_s < ROLLING_S) or (is_over and was.rest_s < ROLLING_S)
    yield from _begin(model, guess.plus(costs.too_soon * is_too_soon), landing)
    had_strayed = was.mode in ASTRAY and was.cell in model.places and was.cell not in guess.occupied
    if had_strayed and model.rules.slips == "follow":  # her own slip stands, and she moves on from there
        cost = costs.too_soon * (was.rest_s < ROLLING_S)
        for stood in _play_on(model, guess.with_piece(seat, cost, cell=was.cell, since=was.since - was.rest_s), t):
            yield from _begin(model, stood.with_piece(seat, cell=landing.cell, since=t), landing)


def _think_again(model: Model, guess: Guess, landing: Landing) -> Iterator[Guess]:
    """The landing takes her last move back, or takes its place."""
    seat, costs = landing.seat, model.costs
    is_overtaken = any(piece.mode == "mismoved" for other, piece in enumerate(guess.pieces) if other != seat)
    cost = costs.second_thought + costs.out_of_turn * is_overtaken + costs.slides_off * (not landing.was.lift_was_felt)
    if guess.cost + cost < model.limit:
        back = guess.plus(cost).then(Withdraw(), landing.t)
        if landing.place == turns.player_at(back.game.position, seat).at:
            yield back.with_piece(seat, mode="placed")
        else:
            yield from (each for each in _travel(model, back, landing) if each.pieces[seat].mode != "mismoved")


def _play_on(model: Model, guess: Guess, t: float, landing: Landing | None = None) -> Iterator[Guess]:
    """A further move has begun: slips stand, and those whose pieces are not felt may have had their turns."""
    for stood in strays.play_on(model, guess, t, landing) if guess.cost < model.limit else ():
        yield from unseen.unfelt_turns(model, stood, t, by=(landing.was.since if landing else t) - HURRY_S / 2)


def _begin(model: Model, guess: Guess, landing: Landing) -> Iterator[Guess]:
    """The landing is the first of a turn."""
    seat, costs, lifted_at = landing.seat, model.costs, landing.was.since
    gap_s = lifted_at - guess.moved_at
    guess = guess.plus(costs.overlap if gap_s < 0 else costs.hurry * (gap_s < HURRY_S))
    for stood in _play_on(model, guess, landing.t, landing):
        position, under_way = stood.game.position, _on_their_way(stood, seat)
        if passing := unseen.passing(model, stood, seat):
            is_second = any(0 < lifted_at - stood.pieces[other].since < STILLNESS_S for other in under_way)
            cost = max(passing.cost, costs.early * stood.is_counting)
            cost += costs.lands_first * (is_second and landing.was.mode == "placed")
        elif under_way:
            cost = costs.early * len(turns.seats_before(position, seat))
        elif all(stood.pieces[other].mode == "mismoved" for other in turns.present_movers(position)):
            cost = 0.0  # with `insist`: she follows a friend whose move did not count
        else:
            cost = costs.out_of_turn + costs.ignores_dice * _ignores_dice(model, position, landing)
        yield from _travel(model, stood.plus(cost), landing)


def _travel(model: Model, guess: Guess, landing: Landing) -> Iterator[Guess]:
    """The mover lands: for good, lawfully or not, or on her way."""
    seat, was, place, costs = landing.seat, landing.was, landing.place, model.costs
    if guess.cost >= model.limit:
        return
    position, options = guess.game.position, unseen.options(model, guess, seat)
    origin = turns.player_at(position, seat).at
    last = model.places.get(was.cell, origin) if was.cell is not None else origin
    left_out = track.spaces_left_out(model.board, position, last, place)
    count, _ = options.counts.get(place, (track.ahead(model.board, origin, place), 0.0))
    in_a_count = min(left_out, 1.5) * costs.missed_space + costs.miscount * (place in track.spaces_taken(position))
    if was.mode == "counting":
        # A space that did not feel her explains a long flight too.
        cost = max(in_a_count, costs.held * lateness(landing.t - was.since))
        arrived = counting = guess.with_piece(seat, cost, count=count if left_out < inf else 0)
    else:
        moving = sum(landing.t - piece.since < (SHOVED_ALONG_S if piece.down else CARRIED_S) for piece in guess.pieces)
        arrived = guess.plus(costs.too_fast * (moving > 1 and left_out > 0 and landing.t - was.since < SHOVE_S))
        counted = was.pace.after_start(counted=True)
        counting = arrived.with_piece(seat, in_a_count - log(was.pace.counts), count=count, pace=counted)
        if left_out and last == origin:
            arrived = arrived.with_piece(seat, -log(1 - was.pace.counts), pace=was.pace.after_start(counted=False))
    if place != origin and (stopped := arrived.plus(options.cost_of_landing(place))).cost < model.limit:
        yield _stop(model, stopped, landing, options)
    if count > 0 and isinstance(place, int) and (left_out <= 1 or was.mode == "counting"):
        yield counting.with_piece(seat, mode="counting")


def _stop(model: Model, guess: Guess, landing: Landing, options: track.Options) -> Guess:
    """The move ends with this landing."""
    seat, place, costs, position = landing.seat, landing.place, model.costs, guess.game.position
    if place in options.landings:
        waiting = "early" if _on_their_way(guess, seat) else "mismoved"
        return play(model, guess, seat, landing.t) or guess.with_piece(seat, mode=waiting)
    out = min((abs(track.ahead(model.board, right, place)) for right in options.landings), default=1)
    cost = min(costs.miscount + costs.each_space_further * max(out - 1, 0), costs.far_out)
    is_forward = track.ahead(model.board, turns.player_at(position, seat).at, place) > 0
    is_a_try = is_forward or turns.is_bound(position, seat)
    return guess.with_piece(seat, cost if is_a_try else costs.anywhere, mode="mismoved")


def play(model: Model, guess: Guess, seat: int, t: float) -> Guess | None:
    """Return the piece's landing as a lawful move, if it is one. Whoever had landed too early then has her turn."""
    position, cell = guess.game.position, guess.pieces[seat].cell
    if cell is None or cell not in model.places or (passing := unseen.passing(model, guess, seat)) is None:
        return None
    lawful, _ = track.options_of(model.board, position, seat).landings.get(model.places[cell], (None, 0))
    if lawful is None or model.lacks_a_roll(position):
        return None
    forgotten = model.costs.forgets_wish * (position.slipper_seat is not None)
    guess = guess.with_piece(seat, forgotten, mode="placed" if model.places[cell] == lawful.player.at else "sent_on")
    guess = guess.then(Play(lawful, cell, turns.seats_before(position, seat), passing.stayed), t)
    for other in turns.present_movers(guess.game.position):
        if guess.pieces[other].mode == "early" and guess.pieces[other].down:
            return play(model, guess, other, t) or guess.with_piece(other, model.costs.miscount, mode="mismoved")
    return guess


def _ignores_dice(model: Model, position: Position, landing: Landing) -> bool:
    """Whether a roll is waiting, and the landing is neither where it leads nor the start of a count toward it."""
    if position.draw is None:
        return False
    options = track.options_of(model.board, position, landing.seat)
    is_counted = landing.place in options.counts and landing.was.pace.counts > 0.5
    return landing.place not in options.landings and not is_counted


def _on_their_way(guess: Guess, seat: int) -> list[int]:
    """Return the others whose turn it is, and whose pieces have set out."""
    others = turns.without(turns.present_movers(guess.game.position), seat)
    return [other for other in others if guess.pieces[other].has_set_out]


def _time_to_think_s(position: Position, seat: int) -> float:
    if seat in (*position.finished, *position.helpers):
        return THINKING_AFTER_A_WIN_S
    return THINKING_AGAIN_S if turns.present_movers(position) == (seat,) else inf
