"""The one interface between a game's rules and everything else.

A board answers "what does this roll or disc do?". It knows nothing of whose turn it is.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from hashlib import sha256
from typing import Any, TypeVar

from msgspec import Struct, json
from msgspec.structs import replace

from appliance.games.layout import Layout

Place = int | str
"""A space's number, or the name of an area off the track."""
Draw = int | str
"""A roll of the die, or a disc's color."""
START = 0
_Node = TypeVar("_Node")


class Player(Struct, frozen=True):
    seat: int
    at: Place = START
    cards: tuple[str, ...] = ()
    """Held longest first."""
    transformed: tuple[str, ...] = ()

    @property
    def everyday_cards(self) -> tuple[str, ...]:
        return tuple(card for card in self.cards if card not in self.transformed)

    def transform(self, card: str) -> "Player":
        return replace(self, transformed=(*self.transformed, card))


class Hop(Struct, frozen=True):
    """A special space acting. `to` is that same space if it sends the piece nowhere."""

    special: str
    space: int
    to: Place


class Move(Struct, frozen=True):
    """All that one roll or disc does."""

    draw: Draw | None
    """None if no roll or disc led there."""
    player: Player
    """As the move leaves her."""
    path: tuple[int, ...] = ()
    """The spaces counted, up to the one landed on. Empty if there was nowhere to go."""
    hops: tuple[Hop, ...] = ()
    card: str | None = None
    """The card pictured where she came to rest, whether or not she held it already."""
    godmother: bool = False
    """The space earns a Slipper press."""
    again: bool = False
    misses_turn: bool = False

    @property
    def may_press_slipper(self) -> bool:
        return self.godmother and bool(self.player.everyday_cards)


class Board(ABC):
    """One game's rules on one layout."""

    def __init__(self, layout: Layout, source: dict[str, Any]) -> None:
        self.layout = layout
        self.source = source
        """The board file's tables, which `catalog.parse_board` turns into this board again."""

    @cached_property
    def key(self) -> str:
        """A hash of the tables, which tells this board from any other."""
        return sha256(json.encode(self.source, order="sorted")).hexdigest()[:16]

    @cached_property
    def draws(self) -> tuple[Draw, ...]:
        """Every face of the die, or every disc in the bag: each is as likely as the next."""
        discs = tuple(color for color, count in self.layout.bag.items() for _ in range(count))
        return discs or tuple(range(1, self.layout.die + 1))

    @abstractmethod
    def move(self, player: Player, draw: Draw, taken: Collection[Place]) -> Move:
        """Return what the draw does to the player. `taken` is where the other pieces are."""

    @abstractmethod
    def has_won(self, player: Player) -> bool: ...

    def arrive(self, player: Player, place: Place) -> Move:
        """Return what a place gives to a piece that stops there, however it came. The piece is not sent on."""
        return Move(None, replace(player, at=place))

    def counts_from(self, place: Place) -> int:
        """The space that a move from this place counts from."""
        return int(place)

    @property
    def places(self) -> tuple[Place, ...]:
        return (*range(len(self.layout.track) + 1), *self.layout.areas)

    def cells_of(self, place: Place) -> tuple[int, ...]:
        return self.layout.cells_of(place)


def reachable(first: Iterable[_Node], onward: Callable[[_Node], Iterable[_Node]]) -> set[_Node]:
    """Return `first`, and all that any number of `onward` steps lead to."""
    found = set(first)
    waiting = list(found)
    while waiting:
        fresh = set(onward(waiting.pop())) - found
        found |= fresh
        waiting += fresh
    return found


def dead_ends(board: Board, seat: int, places: Collection[Place]) -> set[Place]:
    """Return those of the places from which no run of draws wins a race, even on a clear track."""
    came_from: dict[Place, set[Place]] = {}

    def onward(place: Place) -> set[Place]:
        ends = {board.move(Player(seat, place), draw, ()).player.at for draw in set(board.draws)}
        for end in ends:
            came_from.setdefault(end, set()).add(place)
        return ends

    wins = [place for place in reachable(places, onward) if board.has_won(Player(seat, place))]
    return set(places) - reachable(wins, lambda place: came_from.get(place, ()))
