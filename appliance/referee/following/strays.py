"""Pieces that stand on a wrong place, and the slips that they become when the children play on."""

from collections.abc import Iterator

from appliance.games.board import Place
from appliance.referee import inputs, parent, slips, turns
from appliance.referee.following import track
from appliance.referee.following.guess import ASTRAY, Guess, Landing
from appliance.referee.following.model import STILLNESS_S, Model
from appliance.referee.position import Position, SlipKind
from appliance.referee.slips import AcceptSlips, Slip


def astray(model: Model, guess: Guess) -> list[int]:
    """Return the seats whose pieces stand on a wrong place, in the order in which they came there."""
    wrong = (seat for seat, piece in enumerate(guess.pieces) if piece.mode in ASTRAY and piece.down)
    in_play = turns.seats_in_play(guess.game.position)
    seats = [seat for seat in wrong if seat in in_play and guess.pieces[seat].cell in model.places]
    return sorted(seats, key=lambda seat: guess.pieces[seat].since)


def play_on(model: Model, guess: Guess, t: float, landing: Landing | None = None) -> Iterator[Guess]:
    """Yield each way to accept the stray pieces. That leaves out the landing piece, and one that overtook it."""
    costs, pieces, seats = model.costs, guess.pieces, astray(model, guess)
    if landing:
        overtook = [seat for seat in seats if pieces[seat].mode == "early" and pieces[seat].since >= landing.was.since]
        seats = [seat for seat in seats if seat not in (landing.seat, *overtook)]
    guess = guess.plus(costs.plays_on * len(seats))
    if not seats or model.rules.slips == "insist":
        yield guess
        return
    # A piece that has only just reached a special space is rather about to go on.
    sure = [seat for seat in seats if pieces[seat].mode != "sent_on" or t - pieces[seat].since > STILLNESS_S]
    yield accept(model, guess, sure, t)
    for seat in sure:
        if pieces[seat].mode == "sent_on":
            yield accept(model, guess.plus(costs.miscount), [other for other in sure if other != seat], t)
        elif pieces[seat].mode == "displaced" and seat in turns.present_movers(guess.game.position):
            yield accept(model, guess.with_piece(seat, costs.plays_on, mode="mismoved"), sure, t)


def accept(model: Model, guess: Guess, seats: list[int], t: float) -> Guess:
    """Accept where these pieces stand. If that is where they stood before an undo, the undo is taken back whole."""
    before, made = guess.game.position, tuple(slip_of(model, guess, seat) for seat in seats)
    felt = {slip.seat: slip.place for slip in made}
    places, redone = [felt.get(player.seat, player.at) for player in before.players], guess
    while made and parent.can_redo(redone.game):
        redone = redone.then(parent.Edit(inputs.Redo()), t)
        after = redone.game.position
        if [p.at for p in after.players] == places and turns.seats_in_play(after) == turns.seats_in_play(before):
            for seat in seats:
                redone = redone.with_piece(seat, mode="placed")
            return redone
    able = slips.acceptable(model.board, before, made)
    for slip in made:
        guess = guess.with_piece(slip.seat, mode="placed" if slip in able else "displaced")
    counted = tuple(slip for slip in made if slip in able or slip.is_a_turn)
    return guess.then(AcceptSlips(counted), t) if counted else guess


def slip_of(model: Model, guess: Guess, seat: int) -> Slip:
    piece = guess.pieces[seat]
    assert piece.cell is not None
    place = model.places[piece.cell]
    kind: SlipKind = "special_ignored" if piece.mode == "sent_on" else "put_back_wrong"
    undone = (turn for undo in guess.game.undone for turn in undo.turns if turn.kind == "move")
    was_moved = any(turn.seat == seat and turns.player_at(turn.position, seat).at == place for turn in undone)
    if was_moved or piece.mode in ("mismoved", "early"):
        kind = _fault_of_move(model, guess.game.position, seat, place)
    return Slip(seat, place, piece.cell, kind)


def _fault_of_move(model: Model, position: Position, seat: int, place: Place) -> SlipKind:
    if turns.without(turns.seats_before(position, seat), *position.away, *position.warned):
        return "two_turns" if seat == position.last_seat else "out_of_turn"
    if model.lacks_a_roll(position):
        return "no_roll"
    if place in track.options_of(model.board, position, seat).landings:
        return "out_of_turn"  # it would be lawful now, and was not when it was made
    if position.draw is not None:
        return "miscounted"
    return "backwards" if track.ahead(model.board, turns.player_at(position, seat).at, place) < 0 else "too_far"
