"""Board files on disk."""

from pathlib import Path

from appliance.files.toml import read_toml_as
from appliance.games.board import Board
from appliance.games.catalog import GAMES, parse_board
from appliance.games.layout import FULL_GRID, Grid


def read_board(path: Path) -> Board:
    return read_toml_as(path, parse_board)


def shipped_board_file(game: str, grid: Grid = FULL_GRID) -> Path:
    """Return the game's board for that grid, such as `board-5x3.toml`, or else its usual one."""
    fitting = GAMES[game].folder / f"board-{grid.columns}x{grid.rows}.toml"
    return fitting if fitting.exists() else fitting.with_name("board.toml")


def shipped_board_files(game: str, grid: Grid = FULL_GRID) -> list[Path]:
    """Return the game's usual board, and for the full base those in its `boards/` folder."""
    others = sorted((GAMES[game].folder / "boards").glob("*.toml")) if grid == FULL_GRID else []
    return [shipped_board_file(game, grid), *others]


def shipped_boards() -> list[Board]:
    return [read_board(shipped_board_file(game)) for game in GAMES]
