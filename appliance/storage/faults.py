"""What can go wrong with the disk and the saved games, and what the parent is told."""

import errno
import logging
import re
import shutil
import sqlite3
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from appliance.errors import BadInput, phrase
from appliance.files.atomic import replacing
from appliance.storage.schema import FromNewerRelease

PLENTY_BYTES = 256 * 1024 * 1024
TRIAL_BYTES = 256 * 1024

log = logging.getLogger(__name__)


class Fault(NamedTuple):
    message: str
    advice: str = ""
    ok: bool = False
    """True for news that needs nobody to act."""


class TooManyDamagedFiles(Exception):
    pass


DISK_FULL = Fault(phrase("disk-full"), phrase("free-space", "saving-resumes"))
DISK_UNWRITABLE = Fault(phrase("disk-read-only"), phrase("back-up-and-restart", "check-owner"))
NEARLY_FULL = Fault(phrase("disk-nearly-full"), phrase("free-space"))
FILES_REFUSED = Fault(phrase("disk-refused-file"), phrase("restart-board", "check-owner"))
NEWER_FILE = Fault(phrase("newer-games"), phrase("install-newer"))
KEEPS_FAILING = Fault(phrase("often-damaged"), phrase("replace-card"))
WAS_DAMAGED = Fault(phrase("damaged"), phrase("restore-backup"))

# Damaged bytes can come back from SQLite as any type and any text, hence the broad ones.
_DAMAGE = (sqlite3.Error, zlib.error, msgspec.DecodeError, BadInput, ValueError, TypeError, LookupError)
STORAGE_ERRORS = (*_DAMAGE, OSError, MemoryError, FromNewerRelease, TooManyDamagedFiles)
_DISK_CODES = re.compile("SQLITE_(BUSY|CANTOPEN|FULL|IOERR|LOCKED|PERM|READONLY)")
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)


def is_damage(error: BaseException) -> bool:
    """Whether the file itself is wrong, so that trying again will not help."""
    return isinstance(error, _DAMAGE) and not _DISK_CODES.match(getattr(error, "sqlite_errorname", ""))


def is_disk_full(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorname", "") == "SQLITE_FULL" or getattr(error, "errno", 0) in _NO_ROOM


def fault_of(error: BaseException) -> Fault:
    if isinstance(error, FromNewerRelease):
        return NEWER_FILE
    if isinstance(error, TooManyDamagedFiles):
        return KEEPS_FAILING
    return DISK_FULL if is_disk_full(error) else DISK_UNWRITABLE


class DiskMonitor:
    """Remembers that the disk refused a file other than the database, until it has room again."""

    def __init__(self, state_dir: Path) -> None:
        self.fault: Fault | None = None
        self._state_dir = state_dir
        self._wanted_bytes = 0

    def note(self, error: BaseException) -> None:
        if not self.fault:
            log.warning("%s: %s", self._state_dir, error)
        self.fault = NEARLY_FULL if is_disk_full(error) else FILES_REFUSED
        with suppress(OSError):  # a small trial may fit where the file did not, so room must have been made too
            free_bytes = shutil.disk_usage(self._state_dir).free
            self._wanted_bytes = min(free_bytes + TRIAL_BYTES, PLENTY_BYTES) if is_disk_full(error) else 0

    def check_again(self) -> None:
        with suppress(OSError):
            if self.fault and shutil.disk_usage(self._state_dir).free >= self._wanted_bytes:
                with replacing(self._state_dir / ".trial") as file:
                    file.write(bytes(TRIAL_BYTES))
                (self._state_dir / ".trial").unlink()
                self.fault = None
