"""Proof that every game on a Pooh board can end, wherever the other three pieces stand."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from graphlib import CycleError, TopologicalSorter

from appliance.errors import BadInput
from appliance.games.board import START, Place, dead_ends, reachable
from appliance.games.board_file import Unplayable
from appliance.games.layout import SEAT_COUNT, Layout
from appliance.games.pooh.rules import CHARACTERS, PoohBoard

_proven: deque[Layout] = deque(maxlen=8)  # a start reads each board several times


def check_routes(board: PoohBoard) -> None:
    """Raise BadInput, with a fix if there is one, unless every character can always reach the Pole."""
    if board.layout in _proven:
        return
    landings = cache(partial(_landings, board))  # the same for every seat
    for seat, character in enumerate(CHARACTERS):
        _check_no_circle(board, seat)
        if stuck := dead_ends(board, seat, _places_reached(board, seat, landings)):
            place = START if START in stuck else min(stuck, key=board.counts_from)
            problem = (
                f"track: cannot be won by {character} from {_named(board, place)}: no run of discs from the bag leads "
                'on to a "pole" space. Put the poles last, with their colors in the bag and a way past each trap.'
            )
            raise _with_a_fix(problem, board, board.counts_from(place))
    _proven.append(board.layout)


def _with_a_fix(problem: str, board: PoohBoard, stuck_at: int) -> BadInput:
    """Offer a pole at the end or, if there is one, to clear the next special space from the way."""
    last = len(board.layout.track)
    if board.special_at(last) != "pole":
        return Unplayable(problem, "pole-not-last", board.source, last, special="pole")
    for number in range(stuck_at + 1, last):
        if board.special_at(number) not in (None, "pole"):
            return Unplayable(problem, "no-way-to-the-pole", board.source, number)
    return BadInput(problem)


def _check_no_circle(board: PoohBoard, seat: int) -> None:
    spaces = range(1, len(board.layout.track) + 1)
    try:
        TopologicalSorter({space: _hops(board, seat, space) for space in spaces}).prepare()
    except CycleError as error:
        circle = " to ".join(_named(board, space) for space in reversed(error.args[1]))
        problem = f"track: special spaces form a circle: {circle}. Make one of them lead forward."
        raise Unplayable(problem, "circle", board.source, max(error.args[1])) from None


def _past_others(board: PoohBoard, find: Callable[[list[Place]], Place | None]) -> Iterator[Place]:
    """Yield what `find` gives with nobody in the way, then with each of its answers taken by another piece."""
    taken: list[Place] = []
    while len(taken) < SEAT_COUNT and (place := find(taken)) is not None:
        yield place
        if isinstance(place, str) or not board.can_rest(place):
            return
        taken.append(place)


def _hops(board: PoohBoard, seat: int, space: int) -> list[Place]:
    return list(_past_others(board, lambda taken: hop.to if (hop := board.hop_from(space, seat, taken)) else None))


def _landings(board: PoohBoard, after: int) -> list[Place]:
    found = []
    for color in board.layout.bag:
        for place in _past_others(board, partial(board.first_free, color, after)):
            found.append(place)
            if board.special_at(place) == "pole":
                break
    return found


def _places_reached(board: PoohBoard, seat: int, landings: Callable[[int], list[Place]]) -> set[Place]:
    def onward(place: Place) -> Iterable[Place]:
        if board.special_at(place) == "pole":
            return []
        if isinstance(place, int) and place != START and (hops := _hops(board, seat, place)):
            return hops
        return landings(board.counts_from(place))

    return {place for place in reachable(list[Place]([START]), onward) if board.can_rest(place)}


def _named(board: PoohBoard, place: Place) -> str:
    if isinstance(place, str):
        return f"the {place}"
    return "Start" if place == START else f"space {place} (cell {board.cells_of(place)[0]})"
