"""Whose turn it is, and what a turn does to a position. The same in every game."""

from collections import Counter
from functools import lru_cache

from msgspec.structs import replace

from appliance.games.board import START, Board, Move, Place, Player
from appliance.games.layout import SEAT_COUNT
from appliance.referee import gifts, ways
from appliance.referee.position import Friend, OpenTurn, Position
from appliance.referee.way_definitions import Way


def player_at(position: Position, seat: int) -> Player:
    return next(player for player in position.everyone if player.seat == seat)


def seats_of(position: Position) -> tuple[int, ...]:
    return tuple(player.seat for player in position.players)


@lru_cache(maxsize=256)
def seats_in_play(position: Position) -> tuple[int, ...]:
    return without(seats_of(position), *position.out, *position.finished, *position.helpers)


def without(seats: tuple[int, ...], *gone: int) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat not in gone)


def has_room_for_all(place: Place) -> bool:
    return place == START or isinstance(place, str)


def movers(position: Position) -> tuple[int, ...]:
    """Return the seat whose piece is to move or, until the order is known, all that have not had a turn."""
    if position.behind is not None and helper_of(position) is not None:
        return (position.behind,)
    return _next_in_order(position)


def helper_of(position: Position) -> int | None:
    """Return the seat whose turn it is, if she has arrived and now draws for another child."""
    return next((seat for seat in _next_in_order(position) if seat in position.helpers), None)


def _next_in_order(position: Position) -> tuple[int, ...]:
    in_play = seats_in_play(position)
    if position.again and position.last_seat in in_play:
        return (position.last_seat,)
    if waiting := without(in_play, *position.order):
        return waiting
    takers = in_play + position.helpers if in_play else ()
    in_order = tuple(seat for seat in _order_from_next(position) if seat in takers)
    return (without(in_order, *position.resting) or in_order)[:1]


def _order_from_next(position: Position) -> tuple[int, ...]:
    last = position.last_seat if position.last_helper is None else position.last_helper
    after = position.order.index(last) + 1 if last in position.order else 0
    return position.order[after:] + position.order[:after]


def _still_resting(position: Position, taker: int) -> tuple[int, ...]:
    """Return who must still miss a turn once `taker` has hers. If she was to miss it too, nobody must."""
    order = _order_from_next(position)
    if not position.resting or taker not in order or (position.again and taker == position.last_seat):
        return position.resting
    return () if taker in position.resting else without(position.resting, *order[: order.index(taker)])


def _with_turn_missed(position: Position, seat: int) -> Position:
    """Beside the friend, a missed turn is one turn more for the other of the two."""
    if (friend := position.friend) is None:
        return replace(position, resting=(*without(position.resting, seat), seat))
    more = -1 if seat == friend.player.seat else 1
    return replace(position, friend=replace(friend, turns_owed=friend.turns_owed + more))


def past_absent(position: Position, absent: tuple[int, ...]) -> Position:
    """Return the position once the turn has gone past these seats, if there is anyone else to take it."""
    if not without(seats_in_play(position), *absent):
        return position
    while (seats := movers(position)) and not without(seats, *absent):
        position = _handed_on(position, seats[0])
    return position


@lru_cache(maxsize=256)
def present_movers(position: Position) -> tuple[int, ...]:
    """Return the seats that the board calls on. A child who is away may take her turn, but is not waited for."""
    seats = movers(past_absent(position, position.away))
    return without(seats, *position.away) or seats


def is_bound(position: Position, seat: int) -> bool:
    """Whether Dice has told her where to go."""
    return position.draw is not None and seat in present_movers(position)


@lru_cache(maxsize=256)
def seats_before(position: Position, seat: int) -> tuple[int, ...]:
    """Return the seats whose turns come before this one's. A child who was passed over need wait for nobody."""
    if seat in position.passed or seat in (seats := movers(position)):
        return ()
    return (seats[0], *seats_before(_handed_on(position, seats[0]), seat))


def open_turn_of(position: Position, seat: int) -> OpenTurn | None:
    return next((turn for turn in position.open_turns if turn.seat == seat), None)


def without_open_turn(position: Position, *seats: int) -> Position:
    if not position.open_turns:
        return position
    return replace(position, open_turns=tuple(turn for turn in position.open_turns if turn.seat not in seats))


def standing(position: Position) -> list[Player]:
    """Return the players whose pieces are known to take up their spaces."""
    gone = (*position.out, *position.helpers, *(turn.seat for turn in position.open_turns))
    return [player for player in position.players if player.seat not in gone]


@lru_cache(maxsize=32)
def late_moves(board: Board, position: Position, seat: int) -> tuple[Move, ...]:
    """Return the moves that the seat's open turn can have been, one for each space that it may have landed on."""
    if (turn := open_turn_of(position, seat)) is None:
        return ()
    player, taken = player_at(position, seat), [other.at for other in standing(position)]
    moves = {
        move.path[-1]: replace(move, godmother=False) if turn.wished else move
        for origin in turn.origins
        for move in _every_move(board, position.way, replace(player, at=origin), frozenset(turn.taken))
        if move.path and turn.draw in (None, move.draw) and (move.godmother or not turn.wished)
    }
    return tuple(move for move in moves.values() if has_room_for_all(move.player.at) or move.player.at not in taken)


def possible_places(board: Board, position: Position, seat: int) -> tuple[Place, ...]:
    ends = (move.player.at for move in late_moves(board, position, seat) if not board.has_won(move.player))
    return tuple(dict.fromkeys(ends)) or (player_at(position, seat).at,)


def moves_of(board: Board, position: Position, seat: int) -> Counter[Move]:
    """Return what the seat can do this turn, with the board's own draw if there is one, and else with any.

    It is not always known which spaces are taken, so each move has a count of the cases that give it.
    """
    others = [player for player in standing(position) if player.seat != seat]
    cases = [frozenset(other.at for other in others)]
    if position.finished:
        # A piece that has finished may be gone round, or lifted out of the way.
        cases.append(frozenset(other.at for other in others if other.seat not in position.finished))
    for other in without(tuple(turn.seat for turn in position.open_turns), seat, *position.out):
        cases += [cases[0] | {place} for place in possible_places(board, position, other)]
    player = player_at(position, seat)
    moves = (move for taken in cases for move in _every_move(board, position.way, player, taken))
    return Counter(move for move in moves if position.draw in (None, move.draw))


@lru_cache(maxsize=128)
def _every_move(board: Board, way: Way, player: Player, taken: frozenset[Place]) -> tuple[Move, ...]:
    return tuple(ways.move(board, way, player, draw, taken) for draw in dict.fromkeys(board.draws))


def changes_nothing(position: Position, move: Move) -> bool:
    return move.player == player_at(position, move.player.seat)


def with_players(board: Board, position: Position, *changed: Player) -> Position:
    """Return the position with these players changed. A finished piece whose space is taken has left the base."""
    by_seat, friend = {player.seat: player for player in changed}, position.friend
    if position.open_turns:
        position = without_open_turn(position, *(p.seat for p in changed if p.at != player_at(position, p.seat).at))
    if friend and friend.player.seat in by_seat:
        friend = replace(friend, player=by_seat.pop(friend.player.seat))
    position = replace(position, players=tuple([by_seat.get(p.seat, p) for p in position.players]), friend=friend)
    if position.finished or position.arrived or any(ways.has_arrived(board, position.way, each) for each in changed):
        taken = [player.at for player in by_seat.values() if not has_room_for_all(player.at)]
        others = (other for other in position.players if not open_turn_of(position, other.seat))
        gone = [other.seat for other in others if other.seat not in by_seat and other.at in taken]
        return ways.with_arrivals(board, replace(position, out=tuple(sorted({*position.out, *gone}))))
    return position


def with_gains(board: Board, position: Position, move: Move) -> Position:
    """Return the position after a move, without handing the turn on."""
    wisher = move.player.seat if move.may_press_slipper else None
    position = _with_turn_missed(position, move.player.seat) if move.misses_turn else position
    if not position.all_win:
        return replace(with_players(board, position, move.player), slipper_seat=wisher)
    if not board.layout.cards:
        after = with_players(board, position, move.player)
        return replace(after, time_used=after.time_used + (not after.finished))  # the last turn is in time
    gift = gifts.gift_of(board, position, move)
    after = with_players(board, position, *gifts.receivers(position, gift, move.player))
    # A wish counts as empty until its magic has come.
    is_empty = gifts.cards_held(after) == gifts.cards_held(position)
    wisher = gift.to if gift and gift.card is None else wisher
    return replace(after, slipper_seat=wisher, empty_turns=position.empty_turns + 1 if is_empty else 0)


def after_move(board: Board, position: Position, move: Move) -> Position:
    seat = move.player.seat
    after = with_gains(board, after_turn(position, seat), move)
    return replace(after if move.again else with_turn_owed(after), again=move.again, away=without(position.away, seat))


def with_turn_owed(position: Position) -> Position:
    friend = position.friend
    return replace(position, friend=replace(friend, turns_owed=friend.turns_owed + 1)) if friend else position


def after_wish(board: Board, position: Position, *, magic: bool) -> tuple[Position, str | None]:
    """Return the position after a Slipper press, and the card that it transformed, if any."""
    seat = position.slipper_seat
    assert seat is not None
    magic = magic or ways.is_sure_of_magic(board, position, seat)
    after = ways.after_press(without_slipper(position), seat, magic=magic)
    player = player_at(position, seat)
    card = (position.chosen_card or player.everyday_cards[0]) if magic else None
    if card:
        after = replace(with_players(board, after, player.transform(card)), magic_seat=seat)
    if position.next_slipper_seat is not None and after.finished == position.finished:
        after = replace(after, slipper_seat=position.next_slipper_seat, turn_number=after.turn_number + 1)
    return after, card


def after_turn(position: Position, seat: int) -> Position:
    """End the seat's turn, and spend its roll. A turn that is taken late becomes her place in the order."""
    order = without(position.order, seat)
    if seat in position.passed and position.last_seat in order and seat not in movers(position):
        index = order.index(position.last_seat) + 1
        position = replace(position, order=(*order[:index], seat, *order[index:]))
    position = replace(_handed_on(position, seat), passed=without(position.passed, seat))
    return replace(position, draw=None, turn_number=position.turn_number + 1, warned=())


def after_passing(position: Position, seat: int) -> Position:
    """Pass over the seat. A roll that is waiting goes to whoever moves."""
    helper, position = helper_of(position), _handed_on(position, seat)
    if helper is not None:
        return position
    if seat in (*position.warned, *position.passed, *position.away):
        return replace(position, away=tuple(sorted({*position.away, seat})), passed=without(position.passed, seat))
    return replace(position, passed=(*position.passed, seat))


def at_start_of_turn(position: Position, seat: int | None) -> Position:
    """Close joining if this is the seat's second turn."""
    second_turn = seat in position.order and not position.again
    return replace(position, joining_closed=position.joining_closed or second_turn)


def without_slipper(position: Position) -> Position:
    return replace(position, slipper_seat=None, next_slipper_seat=None, chosen_card=None, magic_seat=None)


def _handed_on(position: Position, seat: int) -> Position:
    order = position.order if seat in position.order else (*position.order, seat)
    helper = helper_of(position) if seat == position.behind else None
    resting = _still_resting(position, seat if helper is None else helper)
    position = without_slipper(at_start_of_turn(position, seat))
    return replace(position, order=order, last_seat=seat, last_helper=helper, again=False, resting=resting)


def at_start_of_game(position: Position, bays: int = SEAT_COUNT) -> Position:
    """Return the same players on Start, less any whose seat has no bay there."""
    players = tuple(Player(seat) for seat in seats_of(position) if seat < bays)
    friend = position.friend if position.friend and players and position.friend.player.seat < bays else None
    return Position(players, way=position.way, friend=friend and Friend(Player(friend.player.seat)))


def with_seats(position: Position, seats: tuple[int, ...]) -> Position:
    """Return the position with just these seats, the new ones on Start. The friend stays only with one child."""
    if seats == seats_of(position):
        return position
    known = {player.seat: player for player in position.players}
    gone = without(tuple(known), *seats)
    friend = position.friend
    if friend and len(seats) > 1 and friend.player.seat in (position.slipper_seat, position.magic_seat):
        position = without_slipper(position)
    return replace(
        without_open_turn(position, *gone),
        players=tuple(known.get(seat, Player(seat)) for seat in sorted(seats)),
        friend=friend if len(seats) == 1 else None,
        **{group: without(getattr(position, group), *gone) for group in ("order", "warned", "away", "passed")},
    )
