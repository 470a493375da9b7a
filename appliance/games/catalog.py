"""The games that the board knows: the folders beside this file, then those of other installed distributions."""

import logging
from collections.abc import Iterator
from importlib import import_module
from importlib.metadata import entry_points
from pkgutil import iter_modules
from typing import Any

from appliance import games
from appliance.conversion import as_number
from appliance.errors import BadInput, suggest
from appliance.games.board import Board
from appliance.games.board_file import FORMAT
from appliance.games.package import GamePackage


def _find_games() -> Iterator[tuple[str, GamePackage]]:
    for _, name, is_package in iter_modules(games.__path__):
        if is_package:
            yield name, import_module(f"{games.__name__}.{name}").GAME
    for entry in entry_points(group="slipperboard.games"):
        try:
            yield entry.name, entry.load().GAME
        except Exception as error:  # somebody else's game must not stop ours
            logging.getLogger(__name__).warning('The game "%s" cannot be loaded: %r', entry.name, error)


GAMES = dict(_find_games())
_MOST_BOARDS_KEPT = 160
"""More than a table can hold, since no two of its boards share a Start bay."""
_recent: list[Board] = []
"""The last asked for comes first. The list is replaced and never changed, since any thread may be reading it."""


def parse_board(tables: dict[str, Any]) -> Board:
    """The board that a file's tables describe. Raises BadInput unless it can be played and won."""
    if as_number(tables.get("format")) != FORMAT:
        raise BadInput(f'"format" is missing, or not one that this release reads. Write format = {FORMAT}, or upgrade.')
    game = tables["game"].strip().lower() if isinstance(tables.get("game"), str) else ""
    if game not in GAMES:
        problem = f'cannot be "{game[:40]}"' if game else "is missing, or is not a word"
        raise BadInput(f'"game" {problem}. {suggest(game, GAMES)}')
    return GAMES[game].parse(tables)


def stored_board(source: dict[str, Any]) -> Board:
    """Return the board that a game or a trace carries. Equal tables give the same object."""
    global _recent
    if _recent and _recent[0].source is source:  # the search asks thousands of times a move
        return _recent[0]
    board = next((board for board in _recent if board.source == source), None) or parse_board(source)
    _recent = [board, *(other for other in _recent if other is not board)][:_MOST_BOARDS_KEPT]
    return board
