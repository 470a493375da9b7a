"""The requests that judge a board and change the shelf. A saved game carries its own board, so none touches one."""

import os
from random import Random
from statistics import median_high

from msgspec import Struct

from appliance.errors import BadInput, Refused, phrase
from appliance.files.atomic import replacing
from appliance.files.toml import parse_toml_bytes
from appliance.games.board import Board
from appliance.games.board_file import Unplayable
from appliance.games.catalog import parse_board
from appliance.games.layout import Layout
from appliance.household.editing import Tables, without_nulls
from appliance.household.household import Household
from appliance.household.media import delete_unused, media_files, media_of
from appliance.household.shelf import MAX_FAMILY_BOARDS
from appliance.mqtt.messages import ListedBoard
from appliance.mqtt.requests import Id
from appliance.referee.inputs import HouseRules
from appliance.referee.simulated_game import MAX_TURNS, play_game
from appliance.view.model import Text

GAMES_SIMULATED = 60
TURN_S = 20
"""A guess. No children have been timed."""
LONG_GAME_MINUTES = 25


class BoardList(Struct, frozen=True):
    boards: tuple[ListedBoard, ...]
    columns: int
    rows: int
    cells: tuple[int, ...]
    """Those of this base that have a sensor."""


class BoardTables(Struct, frozen=True):
    board: Tables


class BoardSaved(Struct, frozen=True):
    key: str


class Fix(Struct, frozen=True):
    say: Text
    board: Tables
    """The draft with the fix made. It may have a further problem."""


class Verdict(Struct, frozen=True, omit_defaults=True):
    playable: bool
    say: Text
    """How long a game takes, or why there can be none."""
    problem: str | None = None
    """As `slipperboard check` words it."""
    space: int | None = None
    fix: Fix | None = None
    turns: int | None = None
    """The median of simulated games for two."""
    layout: Layout | None = None


def boards(home: Household) -> BoardList:
    shelf = home.shelf
    shelf.refresh()
    return BoardList(tuple(entry.listed for entry in shelf.entries), *shelf.wiring.grid, shelf.wiring.sensor_cells)


def get_board(home: Household, key: Id) -> BoardTables:
    return BoardTables(home.shelf.entry(key).board.source)


def check_board(home: Household, board: Tables) -> Verdict:
    try:
        parsed = home.shelf.parse(without_nulls(board))
    except Unplayable as error:
        say = Text(f"draft-{error.reason}", {"space": error.space})
        return Verdict(False, say, str(error), error.space, Fix(Text(f"{say.id}.fix", say.values), error.fixed))
    except BadInput as error:
        return Verdict(False, Text("draft-not-ready"), str(error))
    turns = _usual_turns(parsed)
    minutes = max(1, round(turns * TURN_S / 60))
    message = "draft-length.long" if minutes > LONG_GAME_MINUTES else "draft-length"
    say = Text(message, {"minutes": minutes, "turns": -(-turns // 2)})
    return Verdict(True, say, turns=turns, layout=parsed.layout)


def save_board(home: Household, board: Tables, replaces: Id | None = None) -> BoardSaved:
    """`replaces` is the key of the board that was edited. A shipped one stays, and this is saved beside it."""
    import tomlkit  # it is large, and only saving needs it

    shelf = home.shelf
    if shelf.only_file:
        raise Refused(phrase("one-board"))
    content = tomlkit.dumps(shelf.parse(without_nulls(board)).source).encode()
    new = parse_board(parse_toml_bytes(content))
    if missing := media_of(new.layout) - media_files(home.state_dir).keys():
        raise BadInput(phrase("media-missing", name=min(missing)))
    own = {entry.board.key: entry for entry in shelf.entries if not entry.is_shipped}
    old = own.get(replaces or new.key)
    if old is None and len(own) >= MAX_FAMILY_BOARDS:
        raise Refused(phrase("shelf-full", most=MAX_FAMILY_BOARDS))
    if old or all(entry.board.key != new.key for entry in shelf.entries):
        with replacing(old.path if old else shelf.folder / f"{os.urandom(6).hex()}.toml") as file:
            file.write(content)
    _tidy_up(home, media_of(old.board.layout) if old else set())
    return BoardSaved(new.key)


def delete_board(home: Household, key: Id) -> None:
    entry = home.shelf.entry(key)
    if entry.is_shipped:
        raise Refused(phrase("shipped-board"))
    entry.path.unlink()
    _tidy_up(home, media_of(entry.board.layout))


def _tidy_up(home: Household, released: set[str]) -> None:
    home.shelf.refresh()
    delete_unused(home, released)


def _usual_turns(board: Board) -> int:
    """Return the median length of simulated games. Fewer are played if they are long, to answer quickly."""
    chance, lengths = Random(1), list[int]()
    while len(lengths) < GAMES_SIMULATED and sum(lengths) < MAX_TURNS:
        try:
            lengths.append(play_game(board, "classic", (0, 1), HouseRules().magic_chance, chance).turns)
        except BadInput:
            lengths.append(MAX_TURNS)
    return median_high(lengths)
