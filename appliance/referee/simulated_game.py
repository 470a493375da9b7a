"""One simulated game, by the rules alone: no sensors, no hands and no mistakes."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from appliance.errors import BadInput
from appliance.games.board import Board, Move, Place, Player
from appliance.referee import turns, ways
from appliance.referee.position import Position
from appliance.referee.way_definitions import Way

MAX_TURNS = 10_000


class GameResult(NamedTuple):
    winner: int
    """Her seat. In `together`, the first to arrive."""
    turns: int
    """Of all players together. A roll again from Start is the same turn."""
    landings: list[Place]
    """Each place landed on, and each one that a special space then led to."""
    most_empty_turns: int
    """The longest run of turns in which nobody got a card or magic or, in a race, got any further."""
    in_time: bool


def play_game(board: Board, way: Way, order: Sequence[int], magic_chance: float, chance: Random) -> GameResult:
    """The seats take turns in `order` until the game is won. The Slipper is pressed whenever it may be."""
    position = Position(tuple(map(Player, sorted(order))), way=way)
    landings: list[Place] = []
    progress = empty = most_empty = 0
    for turn in range(MAX_TURNS):
        seat, again = order[turn % len(order)], True
        if seat in position.resting:
            position = replace(position, resting=turns.without(position.resting, seat))
            continue
        seat = position.behind if seat in position.helpers and position.behind is not None else seat
        while again and not position.finished:
            move = _move(board, position, seat, chance)
            position, again = turns.with_gains(board, position, move), move.again
            landings += move.path[-1:]
            landings += [hop.to for hop in move.hops]
            if position.slipper_seat is not None:
                position, _ = turns.after_wish(board, position, magic=chance.random() < magic_chance)
        before, progress = progress, _progress(board, position)
        empty = 0 if progress > before else empty + 1
        most_empty = max(most_empty, empty)
        if position.finished:
            return GameResult(
                position.finished[0], turn + 1, landings, most_empty, ways.time_left(board, position) != 0
            )
    raise BadInput(f'a game on "{board.layout.name}" had no winner after {MAX_TURNS:,} turns. Make the way easier.')


def _move(board: Board, position: Position, seat: int, chance: Random) -> Move:
    taken = [other.at for other in position.players if other.seat != seat and other.seat not in position.helpers]
    return ways.move(board, position.way, turns.player_at(position, seat), chance.choice(board.draws), taken)


def _progress(board: Board, position: Position) -> int:
    if board.layout.cards:
        return sum(len(player.cards) + len(player.transformed) for player in position.players)
    return sum(board.counts_from(player.at) for player in position.players)
