"""Where the commands find things: the settings, the family's data, and a board by its name."""

import os
from pathlib import Path

from platformdirs import user_data_path

from appliance.errors import BadInput
from appliance.files.boards import shipped_board_file, shipped_board_files
from appliance.games.catalog import GAMES
from appliance.games.layout import Grid

INSTALLED_SETTINGS = Path("/etc/slipperboard/slipperboard.toml")
INSTALLED_STATE_DIR = Path("/var/lib/slipperboard")
_BASES = {"starter": Grid(5, 3), "chessboard": Grid(8, 8)}
"""Each name stands for the first game's board for that base."""


def data_folder() -> Path:
    """Return `play-data` if an earlier `make play` left one here, and else the user's own folder for data."""
    return Path("play-data").absolute() if Path("play-data").is_dir() else user_data_path("slipperboard", False)


def file_named(file_or_board: Path) -> Path:
    """Return the file of that name, or else the shipped board's. Any other bare word is a slip in a board's name."""
    name = str(file_or_board)
    shipped = {game: shipped_board_file(game) for game in GAMES}
    shipped |= {path.stem: path for game in GAMES for path in shipped_board_files(game)[1:]}
    shipped |= {base: shipped_board_file(next(iter(GAMES)), grid) for base, grid in _BASES.items()}
    if name.lower() in shipped and not file_or_board.is_file():
        return shipped[name.lower()]
    if name.isalpha() and not os.path.lexists(name):
        raise BadInput(f"{name}: there is no such file. The shipped boards are {', '.join(shipped)}.")
    return file_or_board
