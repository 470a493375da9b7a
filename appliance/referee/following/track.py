"""What the rules allow from a position, in the terms that the search weighs: places, distances and odds."""

from functools import lru_cache
from math import inf, log

from msgspec import Struct
from msgspec.structs import replace

from appliance.games.board import Board, Move, Place
from appliance.referee import turns
from appliance.referee.position import Position


def ahead(board: Board, origin: Place, place: Place) -> int:
    """Return how many spaces ahead the place is. On a loop, the last quarter of the way round counts as behind."""
    spaces, length = board.counts_from(place) - board.counts_from(origin), len(board.layout.track) + 1
    return (spaces + length // 4) % length - length // 4 if board.layout.loop else spaces


class Options(Struct, frozen=True):
    """One seat's turn."""

    landings: dict[Place, tuple[Move, float]]
    """By each place where the piece may be put down: the move, and its odds."""
    counts: dict[Place, tuple[int, float]]
    """By each space that a move counts: how many spaces out it is, and the odds that the move goes further."""
    stays: float
    """The odds of a turn that leaves the piece where it is."""

    def cost_of_landing(self, place: Place) -> float:
        """Return how unlikely a lawful landing there is, or 0 if there is none."""
        return -log(self.landings[place][1]) if place in self.landings else 0.0


@lru_cache(maxsize=128)
def options_of(board: Board, position: Position, seat: int) -> Options:
    moves = turns.moves_of(board, position, seat)
    weights = {move: cases * board.draws.count(move.draw or 0) for move, cases in moves.items()}
    total = sum(weights.values())
    landings: dict[Place, tuple[Move, float]] = {}
    counts: dict[Place, tuple[int, float]] = {}
    for move in sorted((move for move in moves if move.path), key=lambda move: len(move.hops)):
        odds = weights[move] / total
        for place in {move.player.at, *(hop.space for hop in move.hops)}:
            first, so_far = landings.get(place, (move, 0.0))
            landings[place] = first, so_far + odds
        for count, space in enumerate(move.path, start=1):
            counts[space] = count, counts.get(space, (0, 0.0))[1] + odds * (count < len(move.path))
    stays = sum(weights[move] for move in moves if turns.changes_nothing(position, move))
    return Options(landings, counts, stays / total)


def any_options_of(board: Board, position: Position, seat: int) -> Options:
    """Return the options with any roll, whatever Dice has said."""
    return options_of(board, position if position.draw is None else replace(position, draw=None), seat)


def spaces_left_out(board: Board, position: Position, last: Place, place: Place) -> float:
    """How many free spaces lie between two touches of a count. Infinite if the second is not ahead on the track."""
    steps, length = ahead(board, last, place), len(board.layout.track) + 1
    if isinstance(place, str) or steps <= 0:
        return inf
    hidden = (turns.possible_places(board, position, turn.seat) for turn in position.open_turns)
    taken = set(spaces_taken(position)).union(*hidden)
    return sum((place - back) % length not in taken for back in range(1, steps))


def spaces_taken(position: Position) -> list[Place]:
    return [player.at for player in turns.standing(position) if not turns.has_room_for_all(player.at)]
