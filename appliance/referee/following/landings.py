"""One piece that is felt again, to every guess of what it has done meanwhile."""

from collections.abc import Iterable, Iterator
from math import exp, inf, log

from msgspec.structs import replace

from appliance.games.board import START, Move
from appliance.referee import turns
from appliance.referee.following import moves, track
from appliance.referee.following.guess import Guess, Landing, Piece
from appliance.referee.following.model import INSTANT_S, Model, lateness
from appliance.referee.play import Join, Play
from appliance.referee.position import Position
from appliance.referee.unfelt import OpenFirstTurn, TurnUp

FORGOTTEN_S = 60.0


def come_down(model: Model, guess: Guess, seat: int, t: float, cell: int) -> Iterator[Guess]:
    """A piece that was not felt is felt again. If her turn was kept open, that is settled first."""
    position, was = guess.game.position, guess.pieces[seat]
    is_open = turns.open_turn_of(position, seat) is not None
    if was.mode == "unfelt" and cell == was.cell and not is_open:
        yield guess.with_piece(seat, model.costs.dropout, down=True, since=t, mode="placed", turns_unfelt=0)
        return
    if was.mode == "unfelt" or is_open:
        was = replace(was, since=t - 1, mode="placed", rest_s=inf)  # nothing tells when it was picked up
    yield from (_turn_up if is_open else put_down)(model, guess, seat, was, t, cell)


def _turn_up(model: Model, guess: Guess, seat: int, was: Piece, t: float, cell: int) -> Iterator[Guess]:
    """Settle her open turn: the piece never left, is on that turn's landing, or has begun her next move."""
    position = guess.game.position
    stays, late = Move(None, turns.player_at(position, seat)), turns.late_moves(model.board, position, seat)
    stayed = guess.plus(model.costs.miscount if was.count else model.costs.put_back)
    origin = model.board.layout.cell_of(stays.player.at, seat)
    if stays.player.at not in track.spaces_taken(position):
        stayed = stayed.then(TurnUp(stays, origin), -inf)
        yield from put_down(model, stayed, seat, replace(was, cell=origin), t, cell)
    else:  # a friend has since stopped on her old space
        yield guess.with_piece(seat, model.costs.far_out, cell=cell, down=True, since=t, mode="displaced", count=0)
    costs, place = _costs_of_landings(model, position, was, late), model.places.get(cell)
    # On a landing of her open turn it has rather been nudged than moved again, unless Dice has sent her there.
    least = min((costs[move] for move in late if move.player.at == place and position.draw is None), default=0.0)
    onward: list[tuple[Move, Guess]] = []
    for move in late:
        if place in (move.player.at, move.path[-1]):
            mode = "placed" if place == move.player.at else "sent_on"
            here = guess.with_piece(
                seat, costs[move], cell=cell, down=True, since=t, mode=mode, count=0, turns_unfelt=0
            )
            yield here.then(TurnUp(move, cell), t)
        else:
            onward += [
                (move, each) for each in _move_on(model, guess.plus(max(costs[move], least)), move, was, t, cell)
            ]
    # A count shows where it began. A jump may not, and then no card is guessed at.
    jumps = sorted((move for move, each in onward if each.pieces[seat].mode != "counting"), key=costs.__getitem__)
    is_sure = len({move.player.cards for move in jumps if costs[move] < costs[jumps[0]] + 1}) < 2
    yield from (each for _, each in onward if is_sure or each.pieces[seat].mode == "counting")
    if not is_sure:
        bare = replace(jumps[0], player=replace(stays.player, at=jumps[0].player.at), card=None)
        yield from _move_on(model, guess.plus(max(costs[jumps[0]] - log(len(jumps)), least)), bare, was, t, cell)


def _costs_of_landings(model: Model, position: Position, was: Piece, late: tuple[Move, ...]) -> dict[Move, float]:
    """Price each landing of an open turn. A child who counts most likely stopped just past the last space felt."""
    last, counts = model.places.get(was.cell or 0, START), 1.0 if was.count else was.pace.counts
    odds = {}
    for move in late:
        left_out = 0.5 if move.path[-1] == last else track.spaces_left_out(model.board, position, last, move.path[-1])
        odds[move] = counts * exp(-model.costs.missed_space * min(left_out, 2)) + 1 - counts
    return {move: -log(share / sum(odds.values())) for move, share in odds.items()}


def _move_on(model: Model, guess: Guess, late: Move, was: Piece, t: float, cell: int) -> Iterator[Guess]:
    """Her open turn was that move, and this landing begins her next."""
    seat = late.player.seat
    origin = model.board.layout.cell_of(late.player.at, seat)
    there = guess.plus(model.costs.unnudged).then(
        TurnUp(replace(late, godmother=False, misses_turn=False), origin), -inf
    )
    if seat in turns.movers(there.game.position) and there.game.position.finished == guess.game.position.finished:
        yield from moving(put_down(model, there, seat, replace(was, cell=origin), t, cell), there, seat)


def put_down(model: Model, guess: Guess, seat: int, was: Piece, t: float, cell: int) -> Iterator[Guess]:
    costs, position, place = model.costs, guess.game.position, model.places.get(cell)
    flight_s, home = t - was.since, turns.player_at(position, seat).at
    here = guess.with_piece(seat, cell=cell, down=True, since=t, mode=was.mode, count=0, turns_unfelt=0)
    if cell == was.cell and flight_s < INSTANT_S and was.mode != "swept":
        yield here.plus(costs.dropout)
        return
    here, held = here.plus(costs.hasty * was.was_snatched), costs.held * lateness(flight_s)
    if was.mode == "swept":
        here = here.plus(costs.too_soon * (1 - lateness(flight_s)) * (flight_s > INSTANT_S or place == home))
        moved = here.plus(costs.moves_when_swept if position.draw is None else costs.held)
    elif cell == was.cell:
        yield here.plus(max(costs.put_back, held))
        return
    else:
        # A child who waits for her friend to finish is not slow.
        free_at = max(was.since, guess.moved_at)
        moved = here.plus(costs.held * lateness(t - free_at) * (was.mode != "counting"))
    if place is not None and moved.cost < model.limit:
        yield from moves.move(model, moved, Landing(seat, was, cell, place, t))
    if place == home:
        cost = 0.0 if was.mode == "swept" else max(costs.put_back * (was.mode in ("placed", "counting")), held)
        is_another_bay = cell != was.cell and was.cell in model.board.cells_of(home)
        yield here.with_piece(seat, cost + costs.other_bay * is_another_bay, mode="placed")
    elif here.cost + min(costs.back_to_start, costs.misremembered) < model.limit:
        yield here.with_piece(seat, _cost_of_straying(model, guess, seat, was, t, cell), mode="displaced")


def _cost_of_straying(model: Model, guess: Guess, seat: int, was: Piece, t: float, cell: int) -> float:
    costs, position, place = model.costs, guess.game.position, model.places.get(cell)
    if place == START and not turns.is_bound(position, seat):
        return costs.back_to_start + costs.held * lateness(t - was.since) * (was.mode != "swept")
    if seat not in turns.seats_in_play(position):
        return costs.anywhere
    flight_s, home = t - was.since, turns.player_at(position, seat).at
    out = inf if place is None else abs(track.ahead(model.board, home, place))
    if was.mode == "swept":
        if place in [player.at for player in position.players]:
            return costs.misremembered / 2  # two that change places are one mistake
        further = 0 if flight_s < INSTANT_S else out - 1  # a sleeve shoves them anywhere
        return min(costs.misremembered + costs.each_space_further * further, costs.anywhere)
    # A piece that was knocked over takes longer to stand up than a move does.
    is_quick = (1 - lateness(flight_s)) * was.lift_was_felt
    return costs.put_back_wrong + costs.quick_knock * is_quick if out <= 1 else costs.anywhere


def join(model: Model, guess: Guess, seat: int, t: float, cell: int, in_a_hand: bool) -> Iterator[Guess]:
    game, piece = guess.game, guess.pieces[seat]
    if game.position.joining_closed or game.position.finished or game.put_away:
        return
    if model.board.layout.start[seat : seat + 1] == (cell,):
        cost = model.costs.joins_late * bool(game.turns) + model.costs.miscount * in_a_hand
        yield guess.with_piece(seat, cost, cell=cell, down=True, since=t, mode="placed").then(Join(seat), t)
    elif t - piece.since < FORGOTTEN_S and model.places.get(cell, START) != START:
        # She seemed to have left, but was only holding her piece for long before its first move.
        joined = guess.then(Join(seat), t)
        yield from put_down(model, joined, seat, replace(piece, mode="placed"), t, cell)
        if game.turns:  # or that move, the game's first, missed its sensor
            back = joined.plus(model.costs.unfelt).then(OpenFirstTurn(seat), t)
            yield from come_down(model, back, seat, t, cell)


def moving(guesses: Iterable[Guess], before: Guess, seat: int) -> Iterator[Guess]:
    """Yield the guesses in which she has begun or made a lawful move since `before`."""
    for guess in guesses:
        has_played = guess.last is not before.last and isinstance(guess.last.action, Play)
        if has_played or guess.pieces[seat].mode == "counting":
            yield guess
