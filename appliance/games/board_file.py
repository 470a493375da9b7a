"""The parts of a board file that every game shares."""

import re
import unicodedata
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct, defstruct
from msgspec.structs import asdict, replace

from appliance.conversion import convert_table
from appliance.errors import BadInput
from appliance.games.layout import (
    DISC_COLORS,
    FULL_GRID,
    MAX_CELLS,
    MAX_SIDE,
    OWN_PICTURE,
    OWN_SOUND,
    SEAT_COUNT,
    Layout,
    Looks,
    Scenery,
    Space,
    Spot,
)

FORMAT = 1
MAX_SCENERY = 200
MAX_DISCS_OF_A_COLOR = 100
MAX_TEXT_LENGTH = 80
KEYS_OF_A_SPECIAL = ("to_cell", "to_color", "only")
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ufffe\uffff]")

Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
Bays = Annotated[tuple[int, ...], Meta(min_length=2, max_length=SEAT_COUNT)]
Color: TypeAlias = Literal[DISC_COLORS]  # type: ignore[valid-type]
Bag = defstruct("Bag", [(color, Annotated[int, Meta(ge=0, le=MAX_DISCS_OF_A_COLOR)], 0) for color in DISC_COLORS])


class Unplayable(BadInput):
    """A board that is well formed but cannot be won. A parent is told the message `draft-<reason>`."""

    def __init__(self, problem: str, reason: str, tables: dict[str, Any], space: int, **keys: str) -> None:
        """The fix is to take the `special` off the space with that number, and to give it `keys`."""
        super().__init__(problem)
        self.reason, self.space = reason, space
        track = list(tables["track"])
        plain = {key: value for key, value in track[space - 1].items() if key not in ("special", *KEYS_OF_A_SPECIAL)}
        track[space - 1] = plain | keys
        self.fixed = {**tables, "track": track}


class SpaceEntry(Struct, kw_only=True):
    """One entry of `track`. A game's subclass adds its own keys."""

    cell: int
    caption: str | None = None
    sound: str | None = None

    def __post_init__(self) -> None:
        self.caption = None if self.caption is None else one_line("caption", self.caption)
        if self.sound is not None and not OWN_SOUND.fullmatch(self.sound):
            raise BadInput(f'"sound" cannot be {self.sound[:40]!a}. Give "own-sound-" and then letters or digits.')

    def check_key(self, key: str, special: str, *, optional: bool = False) -> None:
        """Raise BadInput unless `key` is given with that special, and with no other."""
        is_given, belongs = getattr(self, key) is not None, getattr(self, "special", None) == special
        if is_given and not belongs:
            raise BadInput(f'"{key}" belongs only with special = "{special}". Remove it.')
        if belongs and not (is_given or optional):
            raise BadInput(f'"{key}" is missing. Add it.')


class BoardFile(Struct, kw_only=True):
    """The keys at the top of the file. A game's subclass adds its own."""

    format: Any
    game: str
    name: str
    columns: Side = FULL_GRID.columns
    rows: Side = FULL_GRID.rows
    start: Bays
    track: Annotated[list[Any], Meta(min_length=1, max_length=MAX_CELLS)]
    scenery: Annotated[list[Any], Meta(max_length=MAX_SCENERY)] = []
    emblem: str | None = None
    sheet: str | None = None
    figures: Annotated[tuple[str, ...], Meta(max_length=SEAT_COUNT)] = ()
    spots: Annotated[list[Any], Meta(max_length=MAX_CELLS)] = []

    def __post_init__(self) -> None:
        self.name = one_line("name", self.name)
        self.emblem = self.emblem and one_line("emblem", self.emblem).lower()
        self.figures = tuple(figure and one_line("figures", figure).lower() for figure in self.figures)
        if self.sheet is not None and not OWN_PICTURE.fullmatch(self.sheet):
            raise BadInput(
                f'"sheet" cannot be {self.sheet[:40]!a}. Give the name of a picture that the board has stored.'
            )
        if self.spots and not self.sheet:
            raise BadInput('"spots" belongs only with a "sheet" of your own. Remove it.')

    def spaces(self, kind: type[SpaceEntry] = SpaceEntry) -> tuple[Space, ...]:
        entries = (convert_table(entry, kind, _named(number, entry)) for number, entry in enumerate(self.track, 1))
        return tuple(Space(**{key: it for key, it in asdict(entry).items() if it is not None}) for entry in entries)

    def layout(self, pieces: tuple[str, ...], track: tuple[Space, ...], looks: Looks, **own: Any) -> Layout:
        """Build and check the layout, with a piece for each Start bay. `own` is the rest of `Layout`'s fields."""
        layout = Layout(
            game=self.game.lower(),
            name=self.name,
            pieces=pieces[: len(self.start)],
            start=self.start,
            track=track,
            scenery=tuple(_scenery(entry, number) for number, entry in enumerate(self.scenery, 1)),
            columns=self.columns,
            rows=self.rows,
            looks=replace(looks, emblem=self.emblem or self.sheet or looks.emblem),
            sheet=self.sheet,
            figures=self.figures[: len(self.start)],
            spots=tuple(convert_table(each, Spot, f"spots, entry {n}") for n, each in enumerate(self.spots, 1)),
            **own,
        )
        _check_cells(layout)
        if layout.spots and sorted(spot.cell for spot in layout.spots) != sorted(layout.used_cells):
            raise BadInput('"spots" must have one entry for each cell that the board uses, those of Start too.')
        return layout


def _scenery(entry: object, number: int) -> Scenery:
    scenery = convert_table(entry, Scenery, where := f"scenery, entry {number}")
    return replace(scenery, picture=one_line("picture", scenery.picture, f"{where}: ").lower())


def discs_in(bag: Struct) -> dict[str, int]:
    if not (discs := {color: count for color, count in asdict(bag).items() if count}):
        raise BadInput("bag: is empty. Put in some discs, such as { red = 6, blue = 6 }.")
    return discs


def _check_cells(layout: Layout) -> None:
    for area, bays in layout.areas.items():
        if len(bays) < len(layout.start):
            raise BadInput(f'"{area}" has {len(bays)} bays, and "start" has {len(layout.start)}. Give it as many.')
    uses = [(cell, name) for name, bays in {"start": layout.start, **layout.areas}.items() for cell in bays]
    uses += [(space.cell, f"track, space {number}") for number, space in enumerate(layout.track, start=1)]
    first_use: dict[int, str] = {}
    for cell, use in uses:
        if cell not in (cells := layout.grid.cells):
            size = f"{layout.columns} columns and {layout.rows} rows"
            raise BadInput(f'{use}: "cell" cannot be {str(cell)[:40]}. With {size}, cells go from 0 to {cells[-1]}.')
        if cell in first_use:
            raise BadInput(f"{use}: cell {cell} is already used by {first_use[cell]}. Choose a free cell.")
        first_use[cell] = use


def _named(number: int, entry: object) -> str:
    cell = entry.get("cell") if isinstance(entry, dict) else None
    return f"track, space {number}" + (f" (cell {cell})" if type(cell) is int and 0 <= cell < MAX_CELLS else "")


def one_line(key: str, typed: str, where: str = "") -> str:
    text = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not 0 < len(text) <= MAX_TEXT_LENGTH or _UNPRINTABLE.search(text):
        raise BadInput(
            f'{where}"{key}" cannot be {typed[:40]!a}. Give it one line of 1 to {MAX_TEXT_LENGTH} characters.'
        )
    return text
