"""Along the track to the goal, by a die or a bag of colors."""

from collections.abc import Collection
from functools import cached_property

from msgspec.structs import replace

from appliance.games.board import START, Board, Draw, Hop, Move, Place, Player
from appliance.games.layout import Space

SPECIALS = ("jump", "miss_turn", "again", "goal")


class RaceBoard(Board):
    @cached_property
    def goal(self) -> int:
        return next(number for number, space in enumerate(self.layout.track, start=1) if space.special == "goal")

    def move(self, player: Player, draw: Draw, taken: Collection[Place]) -> Move:
        origin = int(player.at)
        if self.has_won(player):
            return Move(draw, player)
        at = landing = self._first_free(origin + (draw if isinstance(draw, int) else 1), taken, draw)
        jumps: dict[int, Hop] = {}
        while at not in jumps and (far_end := self.far_end(at)) is not None:
            jumps[at] = Hop("jump", at, to := self._first_free(far_end, taken) if far_end else START)
            at = to
        arrival = self.arrive(player, at)
        if arrival.again and at <= origin and self._space(origin).special == "again":
            arrival = Move(None, arrival.player)  # or a piece that is boxed in before a slide would go on for ever
        hops = (*(hop for hop in jumps.values() if hop.to != hop.space), *arrival.hops)
        return replace(arrival, draw=draw, path=tuple(range(origin + 1, landing + 1)), hops=hops)

    def arrive(self, player: Player, place: Place) -> Move:
        special = self._space(int(place)).special
        hops = (Hop(special, int(place), place),) if special in ("miss_turn", "again") else ()
        arrived = replace(player, at=place)
        return Move(None, arrived, hops=hops, again=special == "again", misses_turn=special == "miss_turn")

    def has_won(self, player: Player) -> bool:
        return int(player.at) >= self.goal

    def far_end(self, number: int) -> int | None:
        """Where the space's jump leads, if it has one. Nothing at or past the goal acts."""
        cell = self._space(number).to_cell
        return None if cell is None else int(self.layout.place_at(cell) or START)

    def _space(self, number: int) -> Space:
        return self.layout.track[number - 1] if START < number < self.goal else Space(0)

    def _first_free(self, first: int, taken: Collection[Place], draw: Draw = 0) -> int:
        """The first free space from `first` on, of the disc's color if `draw` is one. With none, the last space."""
        track = self.layout.track
        free = (number for number in range(first, len(track)) if number not in taken)
        return next((number for number in free if isinstance(draw, int) or track[number - 1].color == draw), len(track))
