"""All that a family has stored, as a value and as one zip file. docs/stored-data.md describes the file."""

import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from typing import IO, Annotated, Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from appliance.discovery.memory import Memory
from appliance.errors import Refused, phrase
from appliance.files.pictures import picture_files
from appliance.files.toml import MAX_BYTES as MAX_BOARD_BYTES
from appliance.games.layout import OWN_PICTURE
from appliance.household.household import Household, recording_files
from appliance.household.media import MAX_PICTURES_BYTES
from appliance.household.recordings import MAX_TOTAL_BYTES
from appliance.household.transfers import OfferedFile
from appliance.mqtt.requests import MAX_BACKUP_BYTES
from appliance.referee.game import Game
from appliance.storage.records import NOBODY_SEATED, Child, GameRecord, Seating
from appliance.storage.store import Store

FORMAT = 1
MANIFEST_NAME = "slipperboard.json"
GAMES_NAME = "games.jsonl"
MAX_FILES = 4000
LIMITS_BYTES = {
    "recordings": MAX_TOTAL_BYTES,
    "boards": 128 * MAX_BOARD_BYTES,
    "pictures": MAX_PICTURES_BYTES,
    "games": 1024 * 1024 * 1024,
}


class Manifest(Struct, frozen=True):
    format: int
    games: int
    files: list[str]
    """With `games`, it shows whether anything is missing."""
    settings: dict[str, Any] = {}
    children: tuple[Child, ...] = ()
    seating: Seating = NOBODY_SEATED
    memory: Memory | None = None


class BackedUpGame(Struct, frozen=True):
    game: Game
    seating: Seating
    length_s: Annotated[float, Meta(ge=0, le=1e9)]
    started_at: Annotated[str, Meta(max_length=40)] | None


class Contents(Struct, frozen=True):
    """Games and files are read only when asked for, so that they are never in memory all at once."""

    manifest: Manifest
    games: Callable[[], Iterable[GameRecord]]
    open: Callable[[str], IO[bytes]]
    """Opens one of the manifest's files."""


def backup(home: Household) -> OfferedFile:
    def written_to(file: IO[bytes]) -> IO[bytes]:
        with ExitStack() as on_error:
            write_backup(contents_of(home.store), on_error.enter_context(file))
            on_error.pop_all()
        return file

    try:
        file = written_to(home.transfers.scratch_file())
    except OSError:  # a failing disk is when a backup matters most
        file = written_to(BytesIO())
    date = f"-{now:%Y-%m-%d}" if (now := home.store.clock()) else ""
    return home.transfers.offer(file, f"slipperboard-backup{date}.zip", "application/zip")


def contents_of(store: Store) -> Contents:
    """Return what the board holds now, apart from simulated games. Raises Refused if it is too much to back up."""

    def real_games() -> Iterator[GameRecord]:
        return (record for record in store.all_games() if any(record.seating) or not record.summary.simulated)

    documents, files = store.documents, family_files(store.state_dir)
    _refuse_if(limit_passed({name: path.stat().st_size for name, path in files.items()}))
    children = tuple(documents.children.values())
    manifest = Manifest(FORMAT, 0, list(files), documents.settings, children, documents.seating, documents.memory)
    return Contents(manifest, real_games, lambda name: files[name].open("rb"))


def write_backup(contents: Contents, file: IO[bytes]) -> None:
    """Write the zip file, and count its games. Raises Refused if it would be incomplete, or too large to restore."""
    manifest, count = contents.manifest, 0
    child_ids = {child.id for child in manifest.children}

    def known(seating: Seating) -> Seating:  # damage can cost a child's row and leave her seats
        return tuple(child if child in child_ids else None for child in seating)

    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        with archive.open(GAMES_NAME, "w") as games:
            for record in contents.games():
                summary, count = record.summary, count + 1
                line = BackedUpGame(record.game, known(record.seating), summary.length_s, summary.started_at)
                games.write(msgspec.json.encode(line) + b"\n")
        for name in manifest.files:
            with contents.open(name) as source, archive.open(name, "w") as entry:
                shutil.copyfileobj(source, entry)
        manifest = replace(manifest, games=count, seating=known(manifest.seating))
        with archive.open(MANIFEST_NAME, "w") as entry:
            entry.write(msgspec.json.format(msgspec.json.encode(manifest)))
        _refuse_if(limit_passed({GAMES_NAME: archive.getinfo(GAMES_NAME).file_size}))
    file.flush()
    if file.tell() > MAX_BACKUP_BYTES:
        _refuse_if(f"it would pass the limit of {MAX_BACKUP_BYTES // 1024**2} MiB")


def family_files(state_dir: Path) -> dict[str, Path]:
    """Return the recordings, boards and pictures, by their names in a backup."""
    paths = [*recording_files(state_dir), *filter(Path.is_file, sorted((state_dir / "boards").glob("*")))]
    paths += picture_files(state_dir).values()
    return {name: path for path in paths if is_family_file(name := f"{path.parent.name}/{path.name}")}


def is_family_file(name: str) -> bool:
    """Whether a backup may hold this path. None of these can lead out of the state folder."""
    folder, _, file = name.partition("/")
    is_plain = file.isprintable() and not file.startswith(".") and not {"/", "\\"} & set(file)
    is_in_place = folder == "recordings" or (folder == "boards" and file.lower().endswith(".toml"))
    is_in_place |= folder == "pictures" and bool(OWN_PICTURE.fullmatch(Path(file).stem))
    return is_plain and is_in_place and 0 < len(file.encode()) <= 200


def limit_passed(sizes_bytes: dict[str, int]) -> str | None:
    """Say which limit a backup with these entries would pass, if any."""
    if len(sizes_bytes.keys() - {GAMES_NAME}) > MAX_FILES:
        return f"there are more than {MAX_FILES} recordings, boards and pictures"
    for kind, limit in LIMITS_BYTES.items():
        if sum(size for name, size in sizes_bytes.items() if name.startswith(kind)) > limit:
            return f"the {kind} take more than the limit of {limit // 1024**2} MiB"
    return None


def _refuse_if(problem: str | None) -> None:
    if problem:
        raise Refused(phrase("nothing-changed", "no-backup", why=problem))
