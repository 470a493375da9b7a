"""Giving a board away: as a zip file with its pictures and sounds, or on paper."""

from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from appliance.errors import BadInput, Refused, phrase
from appliance.files.toml import MAX_BYTES, parse_toml_bytes
from appliance.games.board import Board
from appliance.games.layout import OWN_SOUND
from appliance.household.backup_reader import ZIP_ERRORS, Archive
from appliance.household.boards import BoardSaved, save_board
from appliance.household.household import Household
from appliance.household.media import delete_unused, media_files, media_of, run_module, save_picture, save_sound
from appliance.household.transfers import OfferedFile
from appliance.locales.files import language_named
from appliance.mqtt.requests import MAX_GAME_FILE_BYTES, MAX_RECORDING_BYTES, Id
from appliance.settings.preferences import LanguageCode


def export_board(home: Household, key: Id) -> OfferedFile:
    entry, file = home.shelf.entry(key), home.transfers.scratch_file()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("board.toml", entry.path.read_bytes())
        for name, path in media_files(home.state_dir).items():
            if name in media_of(entry.board.layout):
                archive.writestr(f"{path.parent.name}/{path.name}", path.read_bytes())
    return home.transfers.offer(file, f"{_file_name(entry.board)}.slipperboard.zip", "application/zip")


def import_board(home: Household, file: Id) -> BoardSaved:
    """Each picture and sound is stored as if it had been uploaded, and so may get another name."""
    had = media_files(home.state_dir).keys()
    with home.transfers.take(file) as upload:
        try:
            tables = parse_toml_bytes(_read_part(upload, "board"))
            text = msgspec.json.encode(tables)
            for name in sorted(media_of(home.shelf.parse(tables).layout) - had):
                save = save_sound if OWN_SOUND.fullmatch(name) else save_picture
                text = text.replace(f'"{name}"'.encode(), f'"{save(home, _read_part(upload, name))}"'.encode())
            return save_board(home, msgspec.json.decode(text))
        except BadInput as error:
            delete_unused(home, media_files(home.state_dir).keys() - had)
            raise BadInput(f"{phrase('not-a-game')} {error}") from None


def print_board(
    home: Household, key: Id | None = None, paper: Literal["a3", "a4", "letter"] = "a4", language: LanguageCode = "en"
) -> OfferedFile:
    """With no `key`, a blank sheet with a dot over each sensor."""
    if key:
        entry = home.shelf.entry(key)
        name, what = _file_name(entry.board), [str(entry.path.absolute())]
    else:
        wiring = home.shelf.wiring
        without = (f"--without={cell}" for cell in wiring.grid.cells if cell not in wiring.sensor_cells)
        name, what = "blank", ["blank", "--grid", f"{wiring.columns}x{wiring.rows}", *without]
    with TemporaryDirectory() as folder:
        pdf = Path(folder, "print.pdf")
        options = ("--paper", paper, "--language", language_named(language), "--out", pdf)
        if run_module("appliance", "print", *what, *options).returncode:
            raise Refused(phrase("not-printed"))
        return home.transfers.offer(BytesIO(pdf.read_bytes()), f"{name}.pdf", "application/pdf")


def _read_part(upload: IO[bytes], name: str) -> bytes:
    """Read the `board`, or a picture or sound, from an export (also one zipped again) or from a plain board file."""
    upload.seek(0)
    start = upload.read(MAX_BYTES + 1)
    if start.startswith(b"PK"):
        try:
            archive = Archive(upload)
            if sum(entry.file_size for entry in archive.entries.values()) > MAX_GAME_FILE_BYTES:
                raise BadInput(f"holds more than the limit of {MAX_GAME_FILE_BYTES // 1024**2} MiB.")
            for path in archive.entries:
                if PurePosixPath(path).stem == name and not path.endswith("/"):
                    with archive.open(path) as content:
                        return content.read(MAX_RECORDING_BYTES + 1)
        except ZIP_ERRORS:
            raise BadInput("is damaged or cut off.") from None
    elif name == "board":
        return start
    if name == "board":
        raise BadInput("has no board.toml in it. Is it a backup?")
    raise BadInput(f'lacks the picture or sound "{name}". Export the game again.')


def _file_name(board: Board) -> str:
    return "-".join("".join(each if each.isalnum() else " " for each in board.layout.name).split()) or "game"
