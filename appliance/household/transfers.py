"""Files on their way to or from a phone, a part at a time, so that none is ever whole in memory or in one message.

They are temporary files with no name, so a crash or a power cut leaves nothing behind.
"""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from appliance.errors import BadInput, Refused, phrase
from appliance.mqtt.requests import CHUNK_BYTES, MAX_BACKUP_BYTES, Count, Id

if TYPE_CHECKING:
    from appliance.household.household import Household

MAX_OPEN_FILES = 4
KEPT_FOR_S = 300.0


class OfferedFile(Struct, frozen=True):
    """Fetch it with `download`."""

    file: str
    name: str
    media_type: str
    size_bytes: int


class Chunk(Struct, frozen=True):
    data: bytes
    next: int | None
    """The offset to ask for next; null at the end."""


class Uploaded(Struct, frozen=True):
    file: str
    next: int


def download(home: "Household", file: Id, offset: Count = 0) -> Chunk:
    offered = home.transfers.find(file, "offer")
    size = offered.seek(0, os.SEEK_END)
    if offset > size:
        raise BadInput(f"offset: is past the end of the file, which has {size} bytes.")
    offered.seek(offset)
    return Chunk(offered.read(CHUNK_BYTES), offered.tell() if offered.tell() < size else None)


def upload(
    home: "Household", data: Annotated[bytes, Meta(max_length=CHUNK_BYTES)], file: Id | None = None, offset: Count = 0
) -> Uploaded:
    """One part of a file, in base64. The first has no `file`; each answer gives the next one's `file` and `offset`."""
    transfers = home.transfers
    size = transfers.find(file, "upload").seek(0, os.SEEK_END) if file else 0
    if offset > size:
        raise BadInput(f"offset: a part is missing. The next one begins at {size}.")
    file = file or transfers.add(transfers.scratch_file(), "upload")
    try:
        _check_size(offset + len(data), MAX_BACKUP_BYTES)
        target = transfers.find(file, "upload")
        target.seek(offset)  # so a part that is sent twice does no harm
        target.write(data)
        target.flush()
    except (BadInput, OSError):
        transfers.drop(file)
        raise
    return Uploaded(file, offset + len(data))


class Transfers:
    """Each file's id begins with its kind, `upload` or `offer`, so that one cannot pass for the other."""

    def __init__(self, state_dir: Path) -> None:
        self._state_dir = state_dir
        self._open: dict[str, tuple[IO[bytes], float]] = {}
        """Each with when it was last used, in that order."""

    def scratch_file(self) -> IO[bytes]:
        from tempfile import TemporaryFile

        return TemporaryFile(dir=self._state_dir)

    def add(self, file: IO[bytes], kind: str) -> str:
        """Only a file of the same kind gives way, so that a tablet fetching sounds costs a parent nothing."""
        if len(alike := [each for each in self._open if each.rpartition("-")[0] == kind]) >= MAX_OPEN_FILES:
            self.drop(alike[0])
        self._open[file_id := f"{kind}-{os.urandom(8).hex()}"] = file, time.monotonic()
        return file_id

    def offer(self, file: IO[bytes], name: str, media_type: str, kind: str = "offer") -> OfferedFile:
        """Make an open file available to `download`. It is closed when it goes stale."""
        return OfferedFile(self.add(file, kind), name, media_type, file.seek(0, os.SEEK_END))

    def find(self, file_id: str, kind: str) -> IO[bytes]:
        self._open[file_id] = (file := self.take(file_id, kind)), time.monotonic()
        return file

    def take(self, file_id: str, kind: str = "upload") -> IO[bytes]:
        """Return a file and forget it. The caller closes it."""
        if file_id not in self._open or not file_id.startswith(kind):
            raise Refused(phrase("file-gone"))
        file, _ = self._open.pop(file_id)
        file.seek(0)
        return file

    def read(self, file_id: str, limit_bytes: int) -> bytes:
        """Return the whole of an upload, and forget it."""
        with self.take(file_id) as file:
            content = file.read(limit_bytes + 1)
        _check_size(len(content), limit_bytes)
        return content

    def drop(self, file_id: str) -> None:
        with suppress(OSError):  # closing tries once more to write what a full disk refused
            self._open.pop(file_id)[0].close()

    def drop_idle(self, for_s: float = KEPT_FOR_S) -> None:
        for file_id, (_, used_at_s) in list(self._open.items()):
            if time.monotonic() - used_at_s >= for_s:
                self.drop(file_id)


def _check_size(size: int, limit_bytes: int) -> None:
    if size > limit_bytes:
        raise BadInput(phrase("file-large", size=limit_bytes // 1024**2))
