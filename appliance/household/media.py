"""The pictures and sounds of a family's boards. Each is stored once, without its metadata, under a hash of it."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from appliance.errors import BadInput, Refused, phrase
from appliance.files import pictures
from appliance.files.atomic import replacing
from appliance.games.layout import OWN_PICTURE, OWN_SOUND, Layout
from appliance.household.household import Household, recording_files
from appliance.household.recordings import delete_recordings, prepared_sound, save_recordings
from appliance.mqtt.messages import PictureData
from appliance.mqtt.requests import MAX_PHOTO_BYTES, MAX_RECORDING_BYTES, Id
from appliance.sounds.catalog import cue_of

MAX_PICTURES_BYTES = 24 * 1024 * 1024
PROGRAM_WITHIN_S = 240
DRAFTS_KEPT_S = 30 * 24 * 3600


class Stored(msgspec.Struct, frozen=True):
    name: str


def store_picture(home: Household, file: Id) -> Stored:
    return Stored(save_picture(home, home.transfers.read(file, MAX_PHOTO_BYTES)))


def store_sound(home: Household, file: Id) -> Stored:
    return Stored(save_sound(home, home.transfers.read(file, MAX_RECORDING_BYTES)))


def get_picture(home: Household, name: Id) -> PictureData:
    if path := pictures.picture_files(home.state_dir).get(name):
        return PictureData(name, path.read_bytes())
    raise Refused(phrase("no-picture"))


def save_picture(home: Household, content: bytes) -> str:
    """Return its name. Raises BadInput if it is no picture, or there is no room."""
    done = run_module("appliance.household.shrink_picture", input=content)
    if done.returncode:
        why = done.stdout.decode() if done.returncode == 2 else phrase("picture-unread")
        raise BadInput(f"{phrase('nothing-changed')} {why}")
    size, _, small = done.stdout.partition(b"\n")
    stored = pictures.picture_files(home.state_dir).values()
    if sum(path.stat().st_size for path in stored) + len(small) > MAX_PICTURES_BYTES:
        raise BadInput(phrase("pictures-full", size=MAX_PICTURES_BYTES // 1024**2))
    name, suffix = f"own-{size.decode()}-{_digest(small)}", ".png" if small.startswith(b"\x89PNG") else ".jpg"
    with replacing(home.state_dir / pictures.FOLDER / (name + suffix), mode=0o600) as file:
        file.write(small)
    return name


def save_sound(home: Household, content: bytes) -> str:
    """Return its cue. Raises BadInput."""
    with prepared_sound(home, cue := f"own-sound-{_digest(content)}", content) as (_, wav):
        save_recordings(home, {f"{cue}.wav": wav.read_bytes()})
    return cue


def media_of(layout: Layout) -> set[str]:
    """Return the names of the family's pictures and sounds that a board uses."""
    return {*filter(OWN_PICTURE.fullmatch, layout.pictures), *(space.sound for space in layout.track if space.sound)}


def media_files(state_dir: Path) -> dict[str, Path]:
    sounds = {cue: path for path in recording_files(state_dir) if OWN_SOUND.fullmatch(cue := cue_of(path))}
    return pictures.picture_files(state_dir) | sounds


def delete_unused(home: Household, released: set[str]) -> None:
    """Delete what no board or past game uses, if it was `released` just now or no draft can be waiting for it."""
    if home.shelf.problems or home.shelf.only_file or not home.store.file.is_readable:
        return  # what has not been read may use anything
    files, long_ago_s = media_files(home.state_dir), time.time() - DRAFTS_KEPT_S
    unused = {name for name, path in files.items() if name in released or path.stat().st_mtime < long_ago_s}
    for layout in _layouts_in_use(home):
        if not (unused := unused - media_of(layout)):
            return  # before the whole history has been read
    for name in unused:
        if OWN_SOUND.fullmatch(name):
            delete_recordings(home.state_dir, name)
        else:
            files[name].unlink()


def run_module(module: str, *arguments: object, **streams: Any) -> "subprocess.CompletedProcess[bytes]":
    """Run one of the project's own programs, and collect its output unless `streams` sends that elsewhere."""
    command = [sys.executable, "-P", "-m", module, *map(str, arguments)]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    try:
        return subprocess.run(command, timeout=PROGRAM_WITHIN_S, check=False, **streams)
    except subprocess.TimeoutExpired:
        raise Refused(phrase("too-long", "nothing-changed")) from None


def _layouts_in_use(home: Household) -> Iterator[Layout]:
    yield from (entry.board.layout for entry in home.shelf.entries)
    for record in home.store.all_games():
        with suppress(BadInput):  # its game is no longer installed
            yield record.game.board.layout


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
