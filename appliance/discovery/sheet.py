"""What is printed on each cell of any layout, and what the narrator can say of it."""

from collections.abc import Container
from typing import NamedTuple

from appliance.games.layout import Layout, Space

HIGHEST_NUMBER = 30
"""The highest that the narrator can say."""


class Announcement(NamedTuple):
    """A sound and then some lines, which take the place of whatever is being said."""

    lines: tuple[str, ...] = ()
    sound: str | None = None
    variant: int | None = None


def is_numbered(layout: Layout) -> bool:
    """Return whether its spaces show their numbers: a race with a die, on a sheet that the board drew."""
    return not (layout.cards or layout.bag or layout.sheet)


class TalkingSheet:
    def __init__(self, layout: Layout, cues: Container[str]) -> None:
        """A thing can be named if `cues` has its `this-is-` line, so a new game needs only the words."""
        self.layout, self._cues = layout, cues
        self.things: dict[int, tuple[str | int, ...]] = dict.fromkeys(layout.start, ("start",))
        """By cell, what is there, the most striking first. A number is a space's own."""
        for area, bays in layout.areas.items():
            self.things |= dict.fromkeys(bays, self._named(area))
        for number, space in enumerate(layout.track, start=1):
            numeral = [number] if is_numbered(layout) and number <= HIGHEST_NUMBER else []
            self.things[space.cell] = (*self._named(space.picture, space.special, space.color), *numeral)

    def about(self, cell: int) -> Announcement:
        """Return a cell's sound, its name and something more about it, or else the family's own recording."""
        if recording := self.space_at(cell).sound:
            return self.note_of(cell)._replace(lines=(recording,))
        thing = next(iter(self.things[cell]), "path")
        if isinstance(thing, int):
            return self.note_of(cell)._replace(lines=(f"count-{thing}",))
        lines = (f"this-is-{thing}", f"more-about-{thing}")
        sound = next((cue for cue in (f"card-{thing}", f"space-{thing}", thing) if cue in self._cues), None)
        return Announcement(lines, sound) if sound else self.note_of(cell)._replace(lines=lines)

    def note_of(self, cell: int) -> Announcement:
        """Return the cell's note. The notes rise along the track."""
        place = self.layout.place_at(cell)
        return Announcement(sound="tick", variant=max(0, place - 1) if isinstance(place, int) else 0)

    def space_at(self, cell: int) -> Space:
        return next((space for space in self.layout.track if space.cell == cell), Space(cell))

    def _named(self, *things: str | None) -> tuple[str, ...]:
        return tuple(thing for thing in things if thing and f"this-is-{thing}" in self._cues)
