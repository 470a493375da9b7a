"""Every board that can be played: the family's files in `boards/`, and the shipped ones that fit the base."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from appliance.errors import BadInput, Refused, phrase
from appliance.files.boards import shipped_board_files
from appliance.files.toml import read_toml_as
from appliance.games.board import Board
from appliance.games.catalog import GAMES, parse_board, stored_board
from appliance.mqtt.messages import ListedBoard
from appliance.settings.wiring import Wiring

MAX_FAMILY_BOARDS = 500


class ShelfEntry(NamedTuple):
    path: Path
    board: Board
    is_shipped: bool

    @property
    def listed(self) -> ListedBoard:
        layout = self.board.layout
        return ListedBoard(self.board.key, layout.game, layout.name, layout.looks.emblem, self.is_shipped)


class Shelf:
    """The boards as of the last `refresh`. The loop reads them without a lock, so each attribute is replaced whole."""

    def __init__(self, folder: Path, wiring: Wiring, games: Sequence[str], only_file: Path | None = None) -> None:
        """`games` says which shipped boards are on it. With an `only_file`, no other board is."""
        self.folder, self.wiring, self.only_file = folder, wiring, only_file
        self.entries: tuple[ShelfEntry, ...] = ()
        """In the order of `games`. Within a game, the family's come first."""
        self.problems: list[str] = []
        """Why any file is left out."""
        self._games = (*games, *GAMES)
        self._shipped = [path for game in games for path in shipped_board_files(game, wiring.grid)]
        self._read: dict[tuple[Path, int, int], Board | str] = {}

    def entry(self, key: str) -> ShelfEntry:
        if found := next((entry for entry in self.entries if entry.board.key == key), None):
            return found
        raise Refused(phrase("off-the-shelf"))

    def parse(self, tables: dict[str, Any], *, is_shipped: bool = False) -> Board:
        """Return the board of these tables. Raises BadInput unless it can be played on this base."""
        board = stored_board(tables) if is_shipped else parse_board(tables)  # the table then need not parse it again
        self.wiring.check_fit(board.layout)
        return board

    def refresh(self) -> None:
        """Read the files that are new or have changed."""
        if self.only_file and self.entries:
            return
        own, problems = ([], []) if self.only_file else self._family_files()
        read = {}
        for path in [self.only_file] if self.only_file else (*own, *self._shipped):
            with suppress(OSError):  # it has just been deleted
                version = path, (status := path.lstat()).st_mtime_ns, status.st_size
                parse = partial(self.parse, is_shipped=path not in own)
                try:
                    read[version] = self._read.get(version) or read_toml_as(path, parse)
                except BadInput as error:
                    read[version] = str(error)
        if read != self._read:
            self._read = read
            boards = [(path, board) for (path, _, _), board in read.items() if isinstance(board, Board)]
            entries = {board.key: ShelfEntry(path, board, path not in own) for path, board in boards}.values()
            self.entries = tuple(sorted(entries, key=lambda entry: self._games.index(entry.board.layout.game)))
        self.problems = [*problems, *(problem for problem in read.values() if isinstance(problem, str))]

    def _family_files(self) -> tuple[list[Path], list[str]]:
        """Return the files, and any problem with the folder."""
        try:
            files = sorted(path for path in self.folder.iterdir() if path.name.lower().endswith(".toml"))
        except (FileNotFoundError, NotADirectoryError):
            return [], []
        except OSError as error:
            return [], [f"{self.folder}: cannot be read: {error.strerror}."]
        files = [path for path in files if not path.name.startswith(".")]
        too_many = f"{self.folder}: has more than {MAX_FAMILY_BOARDS} boards, and the rest were not read."
        return files[:MAX_FAMILY_BOARDS], [too_many] if files[MAX_FAMILY_BOARDS:] else []
