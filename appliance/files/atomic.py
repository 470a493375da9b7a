"""Writing a file so that a power cut leaves it either old or new."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

_DRAFT_NAME = ".draft"


@contextmanager
def replacing(path: Path, mode: int = 0o644) -> Iterator[IO[bytes]]:
    """Open a draft that takes the file's place at the end. One writer at a time in a folder. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(_DRAFT_NAME)
    try:
        with draft.open("wb") as file:
            draft.chmod(mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)


def drop_drafts(folder: Path) -> None:
    """Delete what a power cut left half written."""
    with suppress(OSError):
        for draft in folder.glob(f"{_DRAFT_NAME}*"):
            draft.unlink()


def sync_folder(folder: Path) -> None:
    if sys.platform == "win32":  # it cannot open a folder
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
