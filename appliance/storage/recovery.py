"""The last good copy of the database, and the way back from damage.

What must stay true: a damaged file is moved only when a sound one lies ready, and each step leaves a folder from which
the next start goes on. Falling back on the copy only renames, so it works on a full disk.
"""

import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection, connect
from typing import Any

from appliance.files.atomic import sync_folder
from appliance.storage import database, game_rows
from appliance.storage.documents import Bookmark, Documents, decode_document
from appliance.storage.faults import STORAGE_ERRORS, TooManyDamagedFiles, is_damage
from appliance.storage.records import Summary, unpack

COPY_NAME = "last-good.sqlite3"
MARK_NAME = "was-damaged"
"""An empty file, so that a power cut cannot keep the news from the parent."""
MAX_DAMAGED_FILES = 10
_SIGNATURE = b"SQLite format 3\0"
_MOST_BYTES = 128 * 1024 * 1024
_MOST_MISSES = 5000


def recover(state_dir: Path) -> None:
    """Replace a damaged or missing database with the last good copy or, failing that, with salvaged rows."""
    path, copy = state_dir / database.FILE_NAME, state_dir / COPY_NAME
    aside = _free_name(path) if path.exists() else None
    with suppress(OSError):
        (state_dir / MARK_NAME).touch()
    if not _is_sound(copy):
        with closing(database.connect(None)) as salvaged:
            for damaged in filter(Path.exists, (path, copy)):
                _salvage(damaged, salvaged)
            database.write_whole(salvaged, copy)
    if aside:
        path.rename(aside)
    database.journal_of(path).unlink(missing_ok=True)
    sync_folder(state_dir)
    copy.rename(path)
    sync_folder(state_dir)


def _free_name(path: Path) -> Path:
    for number in range(1, MAX_DAMAGED_FILES + 1):
        if not (aside := Path(f"{path}.damaged-{number}")).exists():
            return aside
    raise TooManyDamagedFiles


def _is_sound(copy: Path) -> bool:
    try:
        with closing(database.connect(copy)) as connection:
            check_every_row(connection)
    except STORAGE_ERRORS as error:
        if not is_damage(error):
            raise
        return False
    database.journal_of(copy).unlink(missing_ok=True)
    return True


def check_every_row(connection: Connection) -> None:
    """Raise if anything is damaged. It is too slow for every start."""
    database.check_integrity(connection)
    game_rows.read_open_games(connection, must_hold=Documents(connection).bookmark.game_ids)
    for summary, whole in connection.execute("SELECT summary, whole FROM games WHERE whole IS NOT NULL"):
        unpack(summary, Summary)
        zlib.decompress(whole)


def _salvage(damaged_path: Path, fresh: Connection) -> None:
    """Copy the rows that can still be read, and that `fresh` lacks. An open game is closed."""
    with damaged_path.open("rb") as file:
        file.seek(len(_SIGNATURE))
        image = _SIGNATURE + file.read(_MOST_BYTES)
    with suppress(*STORAGE_ERRORS), closing(connect(":memory:")) as damaged:
        damaged.deserialize(image)
        del image
        damaged.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that was cut short
        for name, body in _readable_rows(damaged, "name, body", "documents"):
            with suppress(*STORAGE_ERRORS):
                if isinstance(name, str) and not isinstance(decode_document(name, body), Bookmark):
                    fresh.execute("INSERT INTO documents VALUES (?, ?)", (name, body))
        for packed_summary, whole in _readable_rows(damaged, "summary, whole", "games"):
            with suppress(*STORAGE_ERRORS):
                _copy_game(damaged, fresh, packed_summary, whole)


def _copy_game(damaged: Connection, fresh: Connection, summary_row: bytes, whole: bytes | None) -> None:
    summary = unpack(summary_row, Summary)
    if fresh.execute("SELECT 1 FROM games WHERE game_id = ?", (summary.game_id,)).fetchone():
        return
    if whole is not None:
        zlib.decompress(whole)  # the checksum is proof enough, and far quicker than parsing
        fresh.execute("INSERT INTO games VALUES (NULL, ?, ?, ?)", (summary.game_id, summary_row, whole))
        game_rows.write_seating(fresh, summary, game_rows.read_seating(damaged, summary.game_id))
    elif record := game_rows.read(damaged, summary.game_id):
        game_rows.write_closed(fresh, record)


def _readable_rows(damaged: Connection, columns: str, table: str) -> Iterator[Any]:
    """Yield the rows, with a query for each, since a scan would end at the first bad page."""
    rowid = misses = 0
    while misses < _MOST_MISSES:
        try:
            row = damaged.execute(
                f"SELECT rowid, {columns} FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1", (rowid,)
            ).fetchone()
        except (*STORAGE_ERRORS, OverflowError):
            rowid, misses = rowid + 1, misses + 1
            continue
        if row is None:
            return
        rowid, misses = max(row[0], rowid + 1), misses + (row[0] <= rowid)
        yield row[1:]
