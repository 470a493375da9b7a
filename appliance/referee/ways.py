"""What a way to play changes: the goal, the moves, the Slipper's odds and the time that there is.

A game with cards is a hunt for them, and any other is a race, so every game can be played in every way.
"""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from math import ceil, inf, sqrt

from msgspec.structs import replace

from appliance.games.board import START, Board, Draw, Move, Place, Player
from appliance.referee.position import Position
from appliance.referee.way_definitions import WAYS, Way

MOST_EMPTY_TURNS = 3
"""In `together`, a press is sure to be magic after more turns than this have given nothing."""
DARK_PRESSES_ALLOWED = (4, 7, 10, 13)
"""By the number of players. With the usual magic, about four games in five end before midnight."""
SPARE_DEVIATIONS = 0.65
"""The sun sets this far beyond the mean length of a race."""
LEAP_SAVING = 0.04
"""Each other piece shortens a race by about this share, as its space is leapt over."""


def cards_to_win(board: Board, way: Way) -> int | None:
    cards = len(board.layout.cards)
    return ceil(WAYS[way].share_of_cards * cards) or None


def finish_at(board: Board, way: Way) -> int | None:
    share = WAYS[way].share_of_track
    return ceil(share * len(board.layout.track)) if share < 1 and not board.layout.cards else None


def has_arrived(board: Board, way: Way, player: Player) -> bool:
    if board.has_won(player):
        return True
    if WAYS[way].share_of_cards < 1 and (cards := cards_to_win(board, way)):
        return len(player.transformed) >= cards
    return (finish := finish_at(board, way)) is not None and board.counts_from(player.at) >= finish


def move(board: Board, way: Way, player: Player, draw: Draw, taken: Collection[Place]) -> Move:
    """Return the board's move. In `together`, a draw that leads nowhere makes the shortest possible move instead."""
    own = board.move(player, draw, taken)
    if not WAYS[way].all_win or own.player != player:
        return own
    others = (board.move(player, other, taken) for other in dict.fromkeys(board.draws))
    moving = [other for other in others if other.player != player]
    return replace(min(moving, key=lambda other: len(other.path), default=own), draw=draw)


def with_arrivals(board: Board, position: Position) -> Position:
    """Note who has reached the goal. In `together` nobody has finished until everybody has."""
    there = [player.seat for player in position.everyone if has_arrived(board, position.way, player)]
    if not position.all_win or position.finished:
        fresh = [seat for seat in there if seat not in position.finished]
        return replace(position, finished=(*position.finished, *fresh)) if fresh else position
    arrived = tuple(dict.fromkeys((*(seat for seat in position.arrived if seat in there), *there)))
    on_the_way = [player for player in position.everyone if player.seat not in (*there, *position.out)]
    if arrived and not on_the_way:
        return replace(position, finished=arrived, arrived=arrived, helpers=(), behind=None)
    helpers = () if board.layout.cards else arrived
    pieces = [player for player in on_the_way if helpers and player in position.players]
    last = min(pieces, key=lambda player: board.counts_from(player.at), default=None)
    return replace(position, arrived=arrived, helpers=helpers, behind=last.seat if last else None)


def is_sure_of_magic(board: Board, position: Position, seat: int) -> bool:
    if position.all_win:
        return position.empty_turns > MOST_EMPTY_TURNS or time_left(board, position) == 0
    return position.dark_presses.count(seat) >= WAYS[position.way].most_dark_presses


def after_press(position: Position, seat: int, *, magic: bool) -> Position:
    if WAYS[position.way].most_dark_presses < inf:
        others = tuple(other for other in position.dark_presses if other != seat)
        return replace(position, dark_presses=others if magic else (*position.dark_presses, seat))
    if position.all_win:
        return replace(position, empty_turns=0) if magic else replace(position, time_used=position.time_used + 1)
    return position


def time_left(board: Board, position: Position) -> int | None:
    allowed = time_allowed(board, position)
    return None if allowed is None else max(allowed - position.time_used, 0)


def time_allowed(board: Board, position: Position) -> int | None:
    if not position.all_win or not position.players:
        return None
    if board.layout.cards:
        return DARK_PRESSES_ALLOWED[len(position.everyone) - 1]
    means, variances = zip(*(_length_of_race(board, player.seat) for player in position.everyone), strict=True)
    return round(sum(means) * (1 - LEAP_SAVING * (len(means) - 1)) + SPARE_DEVIATIONS * sqrt(sum(variances)))


@lru_cache(maxsize=16)
def _length_of_race(board: Board, seat: int) -> tuple[float, float]:
    """Return the mean and variance of the turns that a piece needs on a clear track."""
    onward: dict[Place, Counter[Place]] = {}
    odds: dict[Place, float] = {START: 1.0}
    mean = square = 0.0
    for turn in range(1000):
        if (still_racing := sum(odds.values())) < 0.001:
            break
        mean, square = mean + still_racing, square + (2 * turn + 1) * still_racing
        before, odds = odds, {}
        for place, share in before.items():
            if place not in onward:
                ends = (move(board, "together", Player(seat, place), draw, ()).player for draw in board.draws)
                onward[place] = Counter(end.at for end in ends if not board.has_won(end))
            for end, count in onward[place].items():
                odds[end] = odds.get(end, 0.0) + share * count / len(board.draws)
    return mean, max(square - mean**2, 0.0)
