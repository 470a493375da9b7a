"""Each edge or press, to every guess that could explain it. Nothing is forbidden; it only costs."""

from collections.abc import Callable, Iterator
from math import inf

from msgspec.structs import replace

from appliance.games.board import Draw
from appliance.referee import turns
from appliance.referee.following import landings, moves, strays, unseen
from appliance.referee.following.guess import Guess, Piece
from appliance.referee.following.model import CARRIED_S, INSTANT_S, ROLLING_S, STILLNESS_S, Model, lateness
from appliance.referee.play import Roll, Wish

TOGETHER_S = 1.0


def price(model: Model, guess: Guess, t: float) -> float:
    """Return the cost so far, plus that of the counts and lifts that have not ended."""
    price, game = guess.cost, guess.last.game
    for seat in turns.seats_in_play(game.position):
        piece = guess.pieces[seat]
        if piece.mode == "counting":
            price += unseen.cost_of_going_on(model, guess, seat)
            price += piece.pace.cost_of_resting(t - piece.since, model.costs) if piece.down else 0
        if not piece.down and piece.mode not in ("swept", "unfelt") and t - piece.since >= INSTANT_S:
            price += _cost_of_absence(model, guess, seat, t)
    return price


def _cost_of_absence(model: Model, guess: Guess, seat: int, t: float) -> float:
    """Price a piece in the air. Lifted just after its move, or as another came down, it was most likely knocked."""
    costs, piece = model.costs, guess.pieces[seat]
    haste = costs.hasty * piece.was_snatched
    if _has_just_moved(guess, seat):
        return max(costs.put_back, haste) + costs.held * lateness(t - piece.since - CARRIED_S)
    is_called = seat in turns.present_movers(guess.game.position) and piece.since >= guess.moved_at
    is_due = is_called or piece.mode == "counting"
    is_knocked = piece.mode != "counting" and any(p.down and p.since > piece.since for p in guess.pieces)
    overdue = lateness(t - piece.since) * (costs.held if is_due else costs.slides_off)
    return max(costs.put_back * is_knocked, overdue) + haste


def lift(model: Model, guess: Guess, t: float, cell: int) -> Iterator[Guess]:
    for spare in guess.spares:
        if spare[0] == cell:
            rest = replace(guess, spares=guess.spares - {spare})
            is_blip = t - spare[1] < INSTANT_S and spare[1] - guess.spare_lifted_at > STILLNESS_S
            yield rest.plus(model.costs.blip - model.costs.spare) if is_blip else replace(rest, spare_lifted_at=t)
    for seat, piece in enumerate(guess.pieces):
        if piece.down and piece.cell == cell:
            rest_s = t - piece.since
            lifted = guess.with_piece(seat, down=False, since=t, rest_s=rest_s)
            if piece.mode == "counting":
                surprise = piece.pace.cost_of_rest(rest_s, model.costs)
                lifted = lifted.with_piece(seat, surprise, pace=piece.pace.after_rest(rest_s))
            yield lifted
            together = [n for n, p in enumerate(lifted.pieces) if _may_be_swept(p, t)]
            if len(together) > 1 and seat in together:
                lifted = lifted.plus(model.costs.sweep * all(lifted.pieces[n].mode != "swept" for n in together))
                for other in together:
                    lifted = lifted.with_piece(other, mode="swept")
                yield lifted


def land(model: Model, guess: Guess, t: float, cell: int) -> Iterator[Guess]:
    costs, seated = model.costs, turns.seats_of(guess.game.position)
    in_a_hand = any(not piece.down and t - piece.since < CARRIED_S for piece in guess.pieces)
    for seat, piece in enumerate(guess.pieces):
        if seat not in seated:
            yield from landings.join(model, guess, seat, t, cell, in_a_hand)
        elif not piece.down:
            hers = guess.plus(costs.put_back * (in_a_hand and t - max(piece.since, guess.moved_at) >= CARRIED_S))
            yield from landings.come_down(model, hers, seat, t, cell)
            if t - piece.since > ROLLING_S and (moved := unseen.unfelt_turn(model, hers, seat, t, by=t - 1)):
                yield from landings.moving(landings.come_down(model, moved, seat, t, cell), moved, seat)
        elif not in_a_hand and piece.cell is not None and guess.cost + costs.spare < model.limit:
            # Her sensor has not let go, or what stands there was never her piece.
            stuck = replace(guess, cost=guess.cost + costs.spare, spares=guess.spares | {(piece.cell, t)})
            lifted = replace(piece, since=t - 1, rest_s=t - piece.since)
            yield from landings.put_down(model, stuck, seat, lifted, t, cell)
    # A spare that is carried about while a piece is missing is more likely that piece.
    all_here = all(guess.pieces[seat].down for seat in turns.seats_in_play(guess.game.position))
    is_carried = all_here and t - guess.spare_lifted_at < STILLNESS_S
    cost = guess.cost + (costs.out_of_turn if is_carried else costs.spare) + costs.put_back * in_a_hand
    yield replace(guess, cost=cost, spares=guess.spares | {(cell, t)})


def look_again(model: Model, guess: Guess, t: float) -> Iterator[Guess]:
    """The base has been still for a while. A piece that is not felt, and was not on its way, has been nudged.

    It may also be on a cell whose sensor is worked around, or be the spare on its own place.
    """
    game, nudged = guess.game, guess.plus(model.costs.slides_off)
    for seat in (seat for seat in turns.seats_in_play(game.position) if not guess.pieces[seat].down):
        piece, home = guess.pieces[seat], turns.player_at(game.position, seat).at
        for cell in set(model.rules.ignored_cells).intersection(model.places) if piece.mode != "unfelt" else ():
            for there in landings.put_down(model, guess, seat, replace(piece, since=t - 1, mode="placed"), t, cell):
                if there.pieces[seat].mode in ("placed", "sent_on"):
                    yield _with_unfelt(model, there, seat, since=-inf)
        for spare in guess.spares:
            if spare[0] in model.board.cells_of(home):
                found = guess.with_piece(seat, cell=spare[0], down=True, since=t, mode="placed")
                yield replace(found, spares=guess.spares - {spare})
        may_have_moved = piece.mode == "counting" or (piece.mode != "sent_on" and unseen.passing(model, guess, seat))
        is_waiting = not may_have_moved or _has_just_moved(guess, seat)
        is_missed = piece.mode not in ("swept", "unfelt") and t - piece.since >= STILLNESS_S
        if is_waiting and is_missed and game.turns and not game.restoring:
            nudged = _with_unfelt(model, nudged.plus(_cost_of_absence(model, guess, seat, t)), seat, piece.since)
    yield nudged


def roll(model: Model, guess: Guess, t: float, draw_of: Callable[[int], Draw]) -> Iterator[Guess]:
    """Explain a press of Dice. If the mover has rolled and her piece is long gone, it is the next child's."""
    yield from _roll(model, guess, t, draw_of)
    position = guess.game.position
    for seat in turns.present_movers(position):
        if moved := unseen.unfelt_turn(model, guess, seat, t, by=t):
            has_rolled = position.draw is not None or seat in position.warned
            is_over = has_rolled and t - max(guess.pieces[seat].since, guess.last.t) >= STILLNESS_S
            yield from _roll(model, moved.plus(model.costs.too_soon * (not is_over)), t, draw_of)


def _roll(model: Model, guess: Guess, t: float, draw_of: Callable[[int], Draw]) -> Iterator[Guess]:
    if guess.is_counting or not turns.movers(guess.game.position):
        yield guess.plus(model.costs.idle_press)
        return
    # A move that lacked only this press is put right by it.
    lacked_it = any(strays.slip_of(model, guess, seat).kind == "no_roll" for seat in strays.astray(model, guess))
    for ready in [guess] if lacked_it else strays.play_on(model, guess, t):
        position = ready.game.position
        if position.draw is not None:
            is_there = all(ready.pieces[seat].down for seat in turns.present_movers(position))
            yield ready.plus(model.costs.idle_press * (not is_there))
        else:
            seats = turns.present_movers(position)
            rolled = ready.then(Roll(draw_of(position.turn_number)), t)
            is_there = rolled.game.position.draw is not None and seats[0] in strays.astray(model, rolled)
            yield (moves.play(model, rolled, seats[0], t) if is_there else None) or rolled


def wish(model: Model, guess: Guess, t: float, magic_of: Callable[[int], bool], called: int) -> Iterator[Guess]:
    """Explain a Slipper press. `called` is the board's own turn number: no earlier turn's press is still open."""
    astray = strays.astray(model, guess)
    earned = [stood for stood in strays.play_on(model, guess, t) if stood.game.position.slipper_seat in astray]
    earned = [stood for stood in earned if stood.game.position.turn_number > guess.game.position.turn_number]
    if guess.game.position.slipper_seat is None or guess.game.position.turn_number < called:
        yield guess.plus(model.costs.idle_press)
    else:
        is_late = bool(earned) or guess.is_counting
        earned.append(guess.plus(model.costs.early * is_late))
    for stood in strays.play_on(model, guess, t):
        for seat in turns.movers(stood.game.position):
            moved = unseen.unfelt_turn(model, stood, seat, t, by=t, wishes=True)
            if moved and moved.game.position.slipper_seat is not None:
                earned.append(moved)
    for each in earned:
        yield each.then(Wish(magic_of(each.game.position.turn_number)), t)


def _with_unfelt(model: Model, guess: Guess, seat: int, since: float) -> Guess:
    cell = model.board.layout.cell_of(turns.player_at(guess.game.position, seat).at, seat)
    return guess.with_piece(seat, cell=cell, down=False, since=since, mode="unfelt")


def _has_just_moved(guess: Guess, seat: int) -> bool:
    """Whether the piece was lifted too soon after its move to have begun another."""
    position, piece = guess.game.position, guess.pieces[seat]
    return seat == position.last_seat and position.draw is None and piece.mode == "placed" and piece.rest_s < ROLLING_S


def _may_be_swept(piece: Piece, t: float) -> bool:
    return not piece.down and t - piece.since < TOGETHER_S < piece.rest_s and piece.mode != "counting"
