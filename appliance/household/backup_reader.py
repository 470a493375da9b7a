"""Reads and checks an uploaded backup. It could be any file at all, so memory is bounded whatever it claims to hold."""

import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from appliance.errors import BadInput, phrase
from appliance.files.toml import MAX_BYTES as MAX_BOARD_BYTES
from appliance.games.layout import SEAT_COUNT
from appliance.household.backup import (
    FORMAT,
    GAMES_NAME,
    MANIFEST_NAME,
    BackedUpGame,
    Contents,
    Manifest,
    is_family_file,
    limit_passed,
)
from appliance.household.children import tidied_child
from appliance.household.household import laid_over
from appliance.referee.game import Game
from appliance.settings.preferences import Preferences
from appliance.storage.records import GameRecord, Seating, Summary

MAX_LISTING_BYTES = 512 * 1024
MAX_BACKED_UP_CHILDREN = 100
"""More than can be added: a file that opens late joins its children to those added meanwhile."""
MAX_GAME_BYTES = 4 * 1024 * 1024
MAX_GAMES = 50_000
_ENCRYPTED = 1
ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, OverflowError, OSError, ValueError)


class _Versioned(Struct):
    format: int


class Archive:
    """An uploaded zip file. Any method may raise ZIP_ERRORS."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable
        self._zip = ZipFile(self)
        self.entries = {_path_of(entry): entry for entry in self._zip.infolist()}

    def read(self, size: int = -1) -> bytes:
        """Read for zipfile, which would otherwise take in the whole list of entries, however long."""
        if size > 2 * MAX_LISTING_BYTES:
            raise BadZipFile
        return self._file.read(size)

    def entry(self, path: str) -> ZipInfo:
        entry = self.entries.get(unicodedata.normalize("NFC", path))
        if entry is None:
            raise BadInput(f"{path[:100]} is missing from it.")
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or entry.flag_bits & _ENCRYPTED:
            raise BadInput("it was zipped with a password or an unusual method. Zip it plainly.")
        return entry

    def open(self, path: str) -> IO[bytes]:
        return self._zip.open(self.entry(path))


def read_backup(file: IO[bytes]) -> tuple[Contents, set[str]]:
    """Check all of it, and return its contents and its games' ids. Raises BadInput."""
    try:
        archive = Archive(file)
        archive.entries = _beside_manifest(archive.entries)
        manifest = _read_manifest(archive)
        _check_files(archive, manifest.files)
        contents = Contents(manifest, partial(_read_games, archive, manifest), archive.open)
        game_ids = [record.game.game_id for record in contents.games()]
        if not len(game_ids) == len(set(game_ids)) == manifest.games:
            raise BadInput("its games are not those that it lists.")
    except (BadInput, msgspec.DecodeError) as error:
        raise BadInput(f"{phrase('nothing-changed', 'backup-unusable')} {str(error)[:400].rstrip('.')}.") from None
    except ZIP_ERRORS:
        raise BadInput(phrase("nothing-changed", "not-a-backup")) from None
    return contents, set(game_ids)


def _read_manifest(archive: Archive) -> Manifest:
    with archive.open(MANIFEST_NAME) as entry:
        text = entry.read(MAX_LISTING_BYTES)
    if (found := msgspec.json.decode(text, type=_Versioned).format) != FORMAT:
        raise BadInput(f"it has format {found}, and this release reads {FORMAT}. Upgrade the board first.")
    manifest = msgspec.json.decode(text, type=Manifest)
    if len(manifest.children) > MAX_BACKED_UP_CHILDREN:
        raise BadInput(f"it has more than the limit of {MAX_BACKED_UP_CHILDREN} children.")
    children = tuple(map(tidied_child, manifest.children))
    if len({child.id for child in children if re.fullmatch("[0-9a-z]{1,32}", child.id)}) < len(children):
        raise BadInput("its children do not each have an id of their own.")
    _check_seating(manifest.seating, manifest)
    tidied = msgspec.to_builtins(laid_over(Preferences(), manifest.settings))
    return replace(
        manifest, children=children, settings={key: tidied[key] for key in tidied if key in manifest.settings}
    )


def _check_files(archive: Archive, names: list[str]) -> None:
    if not all(map(is_family_file, names)) or len(set(names)) < len(names):
        raise BadInput("it lists a file that is neither a recording nor a board.")
    if problem := limit_passed({name: archive.entry(name).file_size for name in (*names, GAMES_NAME)}):
        raise BadInput(problem)
    for name in names:
        with archive.open(name) as entry:
            while entry.read(64 * 1024):  # its checksum is compared at the end
                pass


def _read_games(archive: Archive, manifest: Manifest) -> Iterator[GameRecord]:
    with archive.open(GAMES_NAME) as lines:
        for number, line in enumerate(iter(lambda: lines.readline(MAX_GAME_BYTES), b""), start=1):
            if number > MAX_GAMES:
                raise BadInput(f"it has more than the limit of {MAX_GAMES:,} games.")
            try:
                yield _record_of(line, manifest)
            except (BadInput, ValueError, msgspec.DecodeError) as error:
                raise BadInput(f"game {number}: {error}") from None


def _record_of(line: bytes, manifest: Manifest) -> GameRecord:
    if not line.endswith(b"\n"):
        raise BadInput(f"is cut short, or larger than the limit of {MAX_GAME_BYTES // 1024**2} MiB")
    entry = msgspec.json.decode(line, type=BackedUpGame)
    _check_game(entry.game)
    _check_seating(entry.seating, manifest)
    started_at = datetime.fromisoformat(entry.started_at).isoformat() if entry.started_at else None
    summary = replace(Summary.begun(entry.game), length_s=entry.length_s, started_at=started_at)
    return GameRecord(summary.up_to(entry.game), entry.game, entry.seating)


def _check_seating(seating: Seating, manifest: Manifest) -> None:
    seated = [child for child in seating if child is not None]
    if len({child.id for child in manifest.children}.intersection(seated)) < len(seated):
        raise BadInput("a piece is given to an unknown child, or two to one child.")


def _beside_manifest(entries: dict[str, ZipInfo]) -> dict[str, ZipInfo]:
    """Return the entries by path from the manifest's folder, which is deeper if the backup was zipped again."""
    roots = [path.removesuffix(MANIFEST_NAME) for path in entries if path.endswith(f"/{MANIFEST_NAME}")]
    if not roots:
        raise BadZipFile
    if len(roots) > 1 and "/" not in roots:
        raise BadInput("it holds more than one backup. Zip only one of their folders.")
    root = min(roots, key=len)
    return {path.removeprefix(root): entry for path, entry in entries.items() if path.startswith(root)}


def _path_of(entry: ZipInfo) -> str:
    """Normalize an entry's name. Windows may write backslashes, and a Mac unmarked, decomposed UTF-8."""
    name = entry.filename
    with suppress(UnicodeError):
        name = name.encode("cp437").decode()
    return "/" + unicodedata.normalize("NFC", name).replace("\\", "/")


def _check_game(game: Game) -> None:
    """Raise BadInput unless a screen can draw the game. Moves are not checked, as a parent may place any piece."""
    if len(msgspec.json.encode(game.source)) > 2 * MAX_BOARD_BYTES:
        raise BadInput("its board is too large")
    layout = game.board.layout
    if not game.turns or not 0 <= game.seed < 2**64:
        raise BadInput("has no turns, or an impossible seed")
    places = {*range(len(layout.track) + 1), *layout.areas}
    cards, all_seats = set(layout.cards), set(range(SEAT_COUNT))
    for position in (game.position, *(turn.position for turn in game.turns)):
        seats = all_seats.intersection(player.seat for player in position.everyone)
        if len(seats) < len(position.everyone) or not seats.issuperset(position.finished):
            raise BadInput("has an impossible seat")
        for player in position.everyone:
            if player.at not in places or not cards.issuperset(player.cards + player.transformed):
                raise BadInput("has a piece or a card that is not on its board")
    if not all_seats.issuperset(turn.seat for turn in game.turns):
        raise BadInput("has an impossible seat")
