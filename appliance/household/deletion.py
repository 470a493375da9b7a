"""Deleting a child from the database, and from every copy that the board keeps."""

import os
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from appliance.errors import BadInput
from appliance.files.atomic import replacing
from appliance.household.backup import write_backup
from appliance.household.backup_reader import read_backup
from appliance.household.children import known_child, same_child
from appliance.household.household import STAGING_PREFIX, Household
from appliance.household.recordings import delete_recordings
from appliance.household.restore import undo_files
from appliance.mqtt.requests import Id
from appliance.sounds.catalog import cue_of
from appliance.sounds.names import name_cue
from appliance.storage import database, game_rows
from appliance.storage.documents import Documents
from appliance.storage.faults import STORAGE_ERRORS
from appliance.storage.records import Child, Summary, unpack

INSTALLERS_COPIES = (".failed-upgrade", ".before-upgrade")
"""What install.sh adds to the state folder's name."""


def delete_child(home: Household, child: Id) -> None:
    store, erased = home.store, known_child(home.store, child)
    store.commit(lambda connection: None)  # it refuses on a broken disk, before anything is touched
    for suffix in INSTALLERS_COPIES:
        _erase_from_installers_copy(Path(f"{store.state_dir.absolute()}{suffix}"), erased)
    _erase_from_files(store.state_dir, erased)
    store.commit(partial(_erase_rows, child=erased))  # last: if this is cut short, she can be deleted again
    store.file.replace_copy()
    home.transfers.drop_idle(for_s=0)  # a backup on its way holds her name


def _erase_from_installers_copy(folder: Path, child: Child) -> None:
    """Erase her from a copy of the state folder. It is not migrated, as an older release may open it again."""
    _erase_from_files(folder, child)
    for path in folder.glob("*.sqlite3"):
        with suppress(*STORAGE_ERRORS), closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript(database.PRAGMAS)
            with database.transaction(connection):
                _erase_rows(connection, child)
    for path in folder.glob("*.sqlite3*"):
        _blank(path, child)
    for path in [*folder.glob(".draft"), *folder.glob("*/.draft*"), *folder.glob(f"{STAGING_PREFIX}*")]:
        (shutil.rmtree if path.is_dir() else Path.unlink)(path)


def _erase_from_files(folder: Path, child: Child) -> None:
    for path in undo_files(folder):
        try:
            _erase_from_backup(path, child)
        except BadInput:  # it can neither be restored nor cleaned
            path.unlink()
    for path in folder.glob("*.damaged-*"):
        _blank(path, child)
    delete_recordings(folder, name_cue(child.id))


def _erase_from_backup(path: Path, child: Child) -> None:
    with path.open("rb") as file:
        old, _ = read_backup(file)
        if not (twin := same_child(child, old.manifest.children)):
            return
        children = tuple(other for other in old.manifest.children if other is not twin)
        files = [name for name in old.manifest.files if cue_of(Path(name)) != name_cue(twin.id)]
        manifest = replace(old.manifest, memory=None, children=children, files=files)
        games = (each for each in old.games() if [each.seating[seat] for seat in each.summary.seats] != [twin.id])
        with replacing(path, mode=0o600) as draft:
            write_backup(replace(old, manifest=manifest, games=lambda: games), draft)
            file.close()  # Windows cannot replace a file that is open


def _erase_rows(connection: sqlite3.Connection, child: Child) -> None:
    """Delete her row, her seats, the games that she played alone, and what the family has heard."""
    hers = connection.execute("SELECT summary FROM seats JOIN games USING (game_id) WHERE child_id = ?", (child.id,))
    summaries = [unpack(summary, Summary) for (summary,) in hers]
    alone = {summary.game_id for summary in summaries if len(summary.seats) == 1}
    for game_id in alone:
        game_rows.delete(connection, game_id, "games", "open_games", "open_turns")
    connection.execute("DELETE FROM seats WHERE child_id = ?", (child.id,))
    documents = Documents(connection)
    documents.values.pop(f"child/{child.id}", None)
    bookmark = documents.bookmark
    saved_id, shelved_id = (None if each in alone else each for each in (bookmark.saved_id, bookmark.shelved_id))
    documents.values["bookmark"] = replace(bookmark, saved_id=saved_id, shelved_id=shelved_id)
    documents.values["seating"] = documents.seating
    documents.values.pop("memory", None)
    documents.write(connection)


def _blank(path: Path, child: Child) -> None:
    """Overwrite her name and birthday with zeros, in a file that SQLite cannot be trusted with. Raises OSError."""
    child_id, name = (re.escape(msgspec.json.encode(text)) for text in (child.id, child.name))
    row = rb'(?:"id":%b,"name":"(?:[^"\\]|\\.){0,400}"|"name":%b)(?:,"birthday":[^}]{0,80}\})?' % (child_id, name)
    with path.open("r+b") as file:
        for match in re.finditer(row, file.read()):
            file.seek(match.start())
            file.write(bytes(len(match[0])))
        file.flush()
        os.fsync(file.fileno())
