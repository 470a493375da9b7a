"""From color to color through the wood, to the North Pole."""

from collections.abc import Collection

from msgspec.structs import replace

from appliance.games.board import START, Board, Draw, Hop, Move, Place, Player

CHARACTERS = ("christopher", "pooh", "piglet", "rabbit")
SPECIALS = ("bridge", "advance", "party", "bench", "trap", "pole")
AREA_REACHED_BY = {"party": "party", "bench": "bench", "trap": "bench"}


class PoohBoard(Board):
    def move(self, player: Player, draw: Draw, taken: Collection[Place]) -> Move:
        origin = self.counts_from(player.at)
        landing = self.first_free(draw, origin, taken)
        if landing is None:
            return Move(draw, player)
        hops: list[Hop] = []
        at: Place = landing
        while isinstance(at, int) and (hop := self.hop_from(at, player.seat, taken)):
            hops.append(hop)
            at = hop.to
        return Move(draw, replace(player, at=at), tuple(range(origin + 1, landing + 1)), tuple(hops))

    def has_won(self, player: Player) -> bool:
        return self.special_at(player.at) == "pole"

    def can_rest(self, place: Place) -> bool:
        """Whether a lawful turn can end there."""
        return self.special_at(place) not in AREA_REACHED_BY

    def special_at(self, place: Place) -> str | None:
        return None if isinstance(place, str) or place == START else self.layout.track[place - 1].special

    def counts_from(self, place: Place) -> int:
        if isinstance(place, int):
            return place
        return next(
            number
            for number, space in enumerate(self.layout.track, start=1)
            if space.special == place and (place != "party" or space.color == "red")
        )

    def first_free(self, color: Draw | None, after: int, taken: Collection[Place]) -> int | None:
        track = self.layout.track
        ahead = range(after + 1, len(track) + 1)
        return next((number for number in ahead if track[number - 1].color == color and number not in taken), None)

    def hop_from(self, number: int, seat: int, taken: Collection[Place]) -> Hop | None:
        """What the space does to a piece that lands on it, if anything."""
        space = self.layout.track[number - 1]
        to: Place | None = None
        if space.special in AREA_REACHED_BY:
            to = AREA_REACHED_BY[space.special]
        elif space.special == "bridge":
            far_end = next(index for index, other in enumerate(self.layout.track) if other.cell == space.to_cell)
            to = self.first_free(self.layout.track[far_end].color, far_end, taken)
        elif space.special == "advance" and CHARACTERS[seat] in (space.only or CHARACTERS):
            to = self.first_free(space.to_color, number, taken)
        return Hop(space.special, number, to) if space.special and to is not None else None
