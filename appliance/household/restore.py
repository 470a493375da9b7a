"""Putting a backup in place and undoing that, so that a power cut leaves all of the old or all of the new.

The files are staged first, with a backup of what they replace. The transaction that replaces the history also names
the staging folder, and from then on the restore has happened: if need be, the next start moves the files in.
"""

import os
import shutil
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import IO

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from appliance.discovery.memory import Memory
from appliance.errors import Refused, phrase
from appliance.files.atomic import replacing, sync_folder
from appliance.household.backup import Contents, Manifest, contents_of, family_files, write_backup
from appliance.household.backup_reader import read_backup
from appliance.household.children import same_child
from appliance.household.household import FOLDERS, STAGING_PREFIX, UNDO_FOLDER, Household
from appliance.household.media import media_of
from appliance.mqtt.requests import Id
from appliance.sounds.catalog import cue_of
from appliance.sounds.names import name_cue
from appliance.storage import game_rows
from appliance.storage.documents import Documents
from appliance.storage.records import Seating
from appliance.storage.store import Store

MAX_UNDO_FILES = 5
_LIST_NAME = "files.json"


class Restored(Struct, frozen=True):
    children: int
    games: int
    recordings: int
    boards: int


class Tally(Struct, frozen=True):
    children: tuple[str, ...]
    """Their names."""
    games: int
    recordings: int
    boards: int


class RestorePreview(Struct, frozen=True):
    comes: Tally
    goes: Tally


def restore(home: Household, file: Id) -> Restored:
    finish_restore(home.store)  # if the disk failed during the last one, its undo file is still staged
    numbers = _undo_numbers(home.state_dir)
    number = max(numbers, default=0) + 1
    with home.transfers.take(file) as upload:
        return _restore(home.store, upload, number, numbers[1 - MAX_UNDO_FILES :])


def undo_restore(home: Household) -> Restored:
    """What it replaces is kept too, as the last of the restores that can be undone."""
    finish_restore(home.store)
    numbers = _undo_numbers(home.state_dir)
    with _newest_undo_file(home.state_dir).open("rb") as file:
        return _restore(home.store, file, numbers[0] - 1, numbers[:-1])


def preview_restore(home: Household, file: Id | None = None) -> RestorePreview:
    """What `restore` would do with this upload or, with none, what `undo_restore` would."""
    finish_restore(home.store)
    if file:
        return _preview(home.store, home.transfers.find(file, "upload"))
    with _newest_undo_file(home.state_dir).open("rb") as undo_file:
        return _preview(home.store, undo_file)


def undo_files(state_dir: Path) -> list[Path]:
    """Return the backups of what restores have replaced. The last is the next to be brought back."""
    files = (state_dir / UNDO_FOLDER).glob("*.zip")
    return sorted((path for path in files if path.stem.lstrip("-").isdecimal()), key=lambda path: int(path.stem))


def finish_restore(store: Store) -> None:
    """Move in the files of the restore that the database names, and drop any other. Raises OSError."""
    for staging in store.state_dir.glob(f"{STAGING_PREFIX}*") if store.file.is_readable else ():
        listing = staging / _LIST_NAME
        if staging.name == store.documents.values.get("restored_from") and listing.exists():
            _move_in(msgspec.json.decode(listing.read_bytes(), type=set[str]), staging, store.state_dir)
        shutil.rmtree(staging, ignore_errors=True)


def _undo_numbers(state_dir: Path) -> list[int]:
    return [int(path.stem) for path in undo_files(state_dir)]


def _newest_undo_file(state_dir: Path) -> Path:
    if files := undo_files(state_dir):
        return files[-1]
    raise Refused(phrase("no-restore"))


def _preview(store: Store, file: IO[bytes]) -> RestorePreview:
    (new, new_ids), old = read_backup(file), contents_of(store)
    before, (after, staying) = old.manifest, _with_open_games(new.manifest, store)
    old_ids = {record.game.game_id for record in old.games()}
    new_ids |= old_ids & store.open_games.keys()
    for name in set(before.files).intersection(after.files):
        with old.open(name) as first, new.open(name) as second:
            staying |= {name} if first.read() == second.read() else set()

    def tally(one: Manifest, other: Manifest, game_ids: set[str]) -> Tally:
        names = tuple(child.name for child in one.children if not same_child(child, other.children))
        return Tally(names, len(game_ids), *_recordings_and_boards(set(one.files) - staying))

    return RestorePreview(comes=tally(after, before, new_ids - old_ids), goes=tally(before, after, old_ids - new_ids))


def _restore(store: Store, file: IO[bytes], undo_number: int, kept_undo_numbers: list[int]) -> Restored:
    """Replace everything but the open games, and keep what was there as the undo file of that number."""
    (contents, _), state_dir = read_backup(file), store.state_dir
    listed = contents.manifest
    manifest, files_in_use = _with_open_games(listed, store)
    undo_names = [f"{UNDO_FOLDER}/{number}.zip" for number in (undo_number, *kept_undo_numbers)]
    staging = state_dir / f"{STAGING_PREFIX}-{os.urandom(4).hex()}"
    try:
        for folder in FOLDERS:
            _make_writable_folder(state_dir / folder)
        with replacing(staging / undo_names[0], mode=0o600) as undo_file:
            write_backup(contents_of(store), undo_file)
        for name in listed.files:
            with contents.open(name) as entry, replacing(staging / name) as staged:
                shutil.copyfileobj(entry, staged)
        with replacing(staging / _LIST_NAME) as listing:
            listing.write(msgspec.json.encode([*listed.files, *files_in_use, *undo_names]))
        sync_folder(state_dir)
        store.commit(partial(_replace_rows, store, replace(contents, manifest=manifest), staging.name))
    finally:
        file.close()  # Windows cannot delete an undo file that is open
        finish_restore(store)
    store.file.forget_damage()
    store.file.replace_copy()
    return Restored(len(listed.children), listed.games, *_recordings_and_boards(listed.files))


def _with_open_games(manifest: Manifest, store: Store) -> tuple[Manifest, set[str]]:
    """Return the manifest with the players of the open games added, and the files that those games use."""
    ids = {record.seating[seat] for record in store.unfinished_games.values() for seat in record.summary.seats}
    players = (child for child in store.documents.children.values() if child.id in ids)
    missing = [child for child in players if not same_child(child, manifest.children)]
    cues = {name_cue(child.id) for child in missing}
    cues.update(*(media_of(record.game.board.layout) for record in store.open_games.values()))
    in_use = {name for name, path in family_files(store.state_dir).items() if cue_of(path) in cues}
    return replace(manifest, children=(*manifest.children, *missing)), in_use


def _replace_rows(store: Store, contents: Contents, staging_name: str, connection: Connection) -> None:
    new, old = contents.manifest, store.documents
    twins = {child.id: twin.id for child in old.children.values() if (twin := same_child(child, new.children))}
    seatings = {game_id: _renamed(record.seating, twins) for game_id, record in store.open_games.items()}
    connection.execute("DELETE FROM games WHERE whole IS NOT NULL")
    for record in contents.games():
        if record.game.game_id not in seatings:
            game_rows.write_closed(connection, record)
        elif record.game.position.finished and record.game.game_id not in store.unfinished_games:
            seatings[record.game.game_id] = record.seating
    for game_id, record in store.open_games.items():
        connection.execute("UPDATE games SET number = (SELECT max(number) + 1 FROM games) WHERE game_id = ?", [game_id])
        game_rows.write_seating(connection, record.summary, seatings[game_id])
    seating = new.seating
    if (on_table := store.game_on_table) and on_table.game.turns and on_table.follows_seating:
        playing = {seat: seatings[on_table.game.game_id][seat] for seat in on_table.summary.seats}
        others = (None if child in playing.values() else child for child in seating)
        seating = tuple(playing.get(seat, child) for seat, child in enumerate(others))
    connection.execute("DELETE FROM documents WHERE name != 'bookmark'")
    documents = Documents(connection)
    documents.set_settings(new.settings)
    for child in new.children:
        documents.set_child(child)
    documents.values |= {"seating": seating, "restored_from": staging_name, "memory": new.memory or Memory()}
    documents.write(connection)


def _renamed(seating: Seating, ids: Mapping[str, str]) -> Seating:
    renamed = [ids.get(child or "") for child in seating]
    return tuple(None if child in renamed[:seat] else child for seat, child in enumerate(renamed))


def _recordings_and_boards(files: Iterable[str]) -> tuple[int, int]:
    folders = Counter(name.partition("/")[0] for name in files)
    return folders["recordings"], folders["boards"]


def _make_writable_folder(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    if not os.access(folder, os.W_OK):  # one that was made with sudo belongs to root
        command = f"sudo chown -R --reference={folder.parent} {folder}"
        raise Refused(f"{phrase('nothing-changed', 'may-not-write', folder=folder)} {command}")


def _move_in(names: set[str], staging: Path, state_dir: Path) -> None:
    """Leave exactly the files in `names`. One that is not staged is in place already."""
    staged = [name for name in sorted(names) if (staging / name).exists()]
    present = family_files(state_dir) | {f"{UNDO_FOLDER}/{path.name}": path for path in undo_files(state_dir)}
    for name, path in present.items():
        if name in names and (name not in staged or path.read_bytes() == (staging / name).read_bytes()):
            continue
        if name.startswith("boards/"):  # somebody's evening of work, so it outlasts the undo files
            aside = (Path(f"{path}.before-restore" + (f"-{number}" if number > 1 else "")) for number in count(1))
            path.replace(next(each for each in aside if not each.exists()))
        else:
            path.unlink()
    for name in staged:
        (staging / name).replace(state_dir / name)
    for folder in filter(Path.exists, (state_dir / name for name in FOLDERS)):
        sync_folder(folder)
