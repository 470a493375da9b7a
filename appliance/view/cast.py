"""The names and pictures of the pieces, cards and places of one game."""

from msgspec import Struct

from appliance.games.board import START, Place
from appliance.games.layout import FULL_GRID, SEAT_COLORS, Layout, Space
from appliance.view.model import Text

FRIEND_PICTURE = "friend-of-light"


class Cast(Struct, frozen=True):
    layout: Layout | None
    friend: int | None = None
    """The seat of the friend made of light."""

    def picture(self, seat: int) -> str:
        if self.layout and seat < len(self.layout.figures) and seat != self.friend:
            return self.layout.piece_picture(seat)
        return "light-" * (seat == self.friend) + self._piece(seat)

    def name(self, seat: int) -> Text:
        return Text("player-light") if seat == self.friend else Text(self._piece(seat), seat=seat)

    def _piece(self, seat: int) -> str:
        pieces = self.layout.pieces if self.layout else SEAT_COLORS
        return f"piece-{pieces[seat % len(pieces)]}"

    def about(self, message: str, seat: int, **values: int | Text) -> Text:
        """Return a sentence in which `$who` is that seat."""
        return Text(message, {"who": self.name(seat), **values})

    @property
    def kind(self) -> str:
        """The attribute by which the catalog tells a hunt for cards from a race."""
        return "cards" if self.layout and self.layout.cards else "race"

    def place_at(self, cell: int) -> Place | None:
        """Return the cell's place, or None if it is off the track."""
        return self.layout.place_at(cell) if self.layout else START

    def cell_name(self, cell: int) -> Text:
        match self.place_at(cell):
            case None:
                column, row = (self.layout.grid if self.layout else FULL_GRID).position(cell)
                return Text("place-cell", {"row": row + 1, "column": column + 1}, cell=cell)
            case str(area):
                return Text(f"area-{area}", cell=cell)
            case number:
                return Text("place-space", {"number": number}, cell=cell) if number else Text("place-start", cell=cell)

    def cell_picture(self, cell: int) -> str:
        """Return the picture that is printed on the cell."""
        place = self.place_at(cell)
        if self.layout is None or place == START or isinstance(place, str):
            return str(place or "start")
        space = self.layout.track[place - 1] if place else Space(cell)
        if space.picture:
            return card_picture(space.picture) if space.picture in self.layout.cards else space.picture
        if space.special and space.special not in self.layout.looks.runs:
            return space.special
        return f"disc-{space.color}" if space.color else "sign-target"


def card_name(card: str, *, transformed: bool = False) -> Text:
    return Text(f"card-{card}.transformed" if transformed else f"card-{card}")


def card_picture(card: str, *, transformed: bool = False) -> str:
    return f"card-{card}-transformed" if transformed else f"card-{card}"


def draw_picture(draw: int | str) -> str:
    return f"disc-{draw}" if isinstance(draw, str) else f"die-{draw}"
