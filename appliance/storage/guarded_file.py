"""The fault boundary round the database: it opens, recovers and copies the file, and says what is wrong with it."""

import logging
import os
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from appliance.errors import Failure, Refused, phrase
from appliance.files.atomic import drop_drafts
from appliance.storage import database, history, recovery
from appliance.storage.faults import STORAGE_ERRORS, WAS_DAMAGED, DiskMonitor, Fault, fault_of, is_damage

_log = logging.getLogger(__name__)
_Result = TypeVar("_Result")


class GuardedFile:
    """The database file. `on_open` is called at each opening, and raises if what it reads is damaged."""

    def __init__(self, state_dir: Path, on_open: Callable[[Connection], None]) -> None:
        self.write_fault: Fault | None = None
        """Why the last write failed, until one succeeds."""
        self.has_recovered = False
        """Whether damage has been repaired since the start."""
        self.disk = DiskMonitor(state_dir)
        self._state_dir = state_dir
        self._path, self._copy = state_dir / database.FILE_NAME, state_dir / recovery.COPY_NAME
        self._on_open = on_open
        self._unlock: Callable[[], None] | None = None
        self._connection: Connection | None = None
        self._snapshot: Connection | None = None
        """The file's contents in memory, for reading while the disk has no room to create or migrate it."""
        self._copied_fingerprint: object = None
        self._was_damaged = self._has_written = False
        self._open()

    @property
    def fault(self) -> Fault | None:
        return self.write_fault or (WAS_DAMAGED if self._was_damaged else self.disk.fault)

    @property
    def is_readable(self) -> bool:
        return bool(self._connection or self._snapshot)

    def refusal(self, what: str) -> Refused:
        """Return an error that goes on to say what is wrong with the disk."""
        return Refused(f"{what} {fault.message} {fault.advice}" if (fault := self.fault) else what)

    def read(self, query: Callable[[Connection], _Result]) -> _Result:
        """Run the query, once more after a recovery if need be. Raises Refused if the file cannot be read."""
        for _ in range(2):
            if connection := self._connection or self._snapshot:
                try:
                    return query(connection)
                except STORAGE_ERRORS as error:
                    self._reopen(error)
        raise self.refusal(phrase("games-unread"))

    def write(self, change: Callable[[Connection], None]) -> bool:
        """Run `change` as one transaction. If that fails, nothing of it is kept and `write_fault` says why."""
        if self.write_fault:
            self._reopen()
        for _ in range(2):
            if self._connection:
                try:
                    with database.transaction(self._connection):
                        change(self._connection)
                except STORAGE_ERRORS as error:
                    self._reopen(error)
                else:
                    self.write_fault, self._has_written = None, True
                    return True
        return False

    def keep_copy(self, *, of_every_turn: bool = False) -> None:
        """Renew the last good copy if it is out of date. One that the disk refuses waits for the next change."""
        if self._connection is None or self.write_fault:
            return
        try:
            fingerprint = history.read_fingerprint(self._connection)
            is_due = fingerprint != (self._copied_fingerprint or self._fingerprint_of_copy())
            self._copied_fingerprint = fingerprint
            if is_due or (of_every_turn and self._has_written):
                self._has_written = False
                recovery.check_every_row(self._connection)
                database.write_whole(self._connection, self._copy)
        except STORAGE_ERRORS as error:
            (self._reopen if is_damage(error) else self.disk.note)(error)

    def replace_copy(self) -> None:
        """Make a new last good copy. The old one is deleted even if the disk has no room for the new."""
        with suppress(OSError):
            self._copy.unlink()
        self._copied_fingerprint = None
        self.keep_copy()

    def forget_damage(self) -> None:
        self._was_damaged = False
        with suppress(OSError):
            (self._state_dir / recovery.MARK_NAME).unlink()

    def close(self) -> None:
        self._disconnect()
        if self._unlock:
            self._unlock()
        self._unlock = self._snapshot = None

    def _fingerprint_of_copy(self) -> object:
        with suppress(*STORAGE_ERRORS), closing(database.connect(self._copy)) as copy:
            return history.read_fingerprint(copy)
        return None

    def _reopen(self, after: BaseException | None = None) -> None:
        """Connect afresh, recovering from any damage. A connection that met a read-only disk stays read-only."""
        if after:
            self._note(after)
        try:
            self._open(damaged=after is not None and is_damage(after))
        except Failure as error:  # the folder has appeared at last, and another daemon got there first
            self._note(error)

    def _open(self, *, damaged: bool = False) -> None:
        self._disconnect()
        try:
            if self._unlock is None:
                self._unlock = lock_folder(self._state_dir)
                drop_drafts(self._state_dir)
            if damaged:
                recovery.recover(self._state_dir)
                _log.warning("The saved games were damaged, and have been recovered")
                self.has_recovered, self.write_fault, self._copied_fingerprint, self._snapshot = True, None, None, None
            elif self._is_first_start():
                with closing(database.connect(None)) as empty:
                    database.write_whole(empty, self._path)
            self._was_damaged |= damaged or (self._state_dir / recovery.MARK_NAME).exists()
            self._connection = database.connect(self._path)
            self._on_open(self._connection)
            self._snapshot = None
        except STORAGE_ERRORS as error:
            self._disconnect()
            self._note(error)
            if is_damage(error) and not damaged:
                self._open(damaged=True)
            elif not self._snapshot:
                with suppress(*STORAGE_ERRORS):
                    snapshot = database.connect(None if self._is_first_start() else self._path, in_memory=True)
                    self._on_open(snapshot)
                    self._snapshot = snapshot

    def _is_first_start(self) -> bool:
        return not (self._path.exists() or self._copy.exists())

    def _note(self, error: BaseException) -> None:
        if self.write_fault != fault_of(error):
            _log.warning("%s: %s: %s", self._path, type(error).__name__, error)
        self.write_fault = fault_of(error)

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


def lock_folder(folder: Path) -> Callable[[], None]:
    """Lock the folder until the returned function is called or the process dies. Raises OSError or Failure."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if sys.platform == "win32":
        from filelock import FileLock

        lock = FileLock(folder / ".lock", thread_local=False)
        with suppress(TimeoutError):
            lock.acquire(timeout=0)
            return lock.release
    else:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)  # a lock file could not be made on a full or read-only card
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return partial(os.close, descriptor)
        except OSError as error:
            os.close(descriptor)
            if not isinstance(error, BlockingIOError):
                raise
    raise Failure(f"{folder}: another Slipperboard is using this state folder. Stop it, or give another --state-dir.")
