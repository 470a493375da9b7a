"""The Glass Slipper game, and the reader of its board files."""

from typing import Any, Literal

from appliance.conversion import convert_table
from appliance.errors import BadInput
from appliance.games.board import Board
from appliance.games.board_file import BoardFile, SpaceEntry, Unplayable
from appliance.games.cinderella.rules import CARDS, PICTURES, CinderellaBoard
from appliance.games.layout import SEAT_COLORS, Looks
from appliance.games.package import GamePackage, SpaceKinds


class _Entry(SpaceEntry):
    picture: Literal[PICTURES] | None = None  # type: ignore[valid-type]


def parse(tables: dict[str, Any]) -> Board:
    file = convert_table(tables, BoardFile)
    track = file.spaces(_Entry)
    layout = file.layout(SEAT_COLORS, track, Looks(emblem="glass-slipper"), cards=CARDS, loop=True)
    shown = [space.picture for space in track]
    for picture in (picture for picture in PICTURES if picture not in shown):
        problem = f'track: cannot be won, as no space shows "{picture}". Give one picture = "{picture}".'
        spare = next((n for n, each in enumerate(shown, start=1) if each is None or shown.count(each) > 1), None)
        raise Unplayable(problem, "picture-missing", tables, spare, picture=picture) if spare else BadInput(problem)
    return CinderellaBoard(layout, tables)


GAME = GamePackage(__name__, parse, SEAT_COLORS, CARDS, SpaceKinds("picture", PICTURES))
