"""Keeps a prepared copy of each of a family's recordings: a WAV file that is trimmed and levelled, and its facts.

The originals are only read. A copy is named after its original's size and time, so each is decoded once. That is done
by a short-lived process, so a file that crashes or freezes the decoder costs only itself.
"""

import threading
from collections.abc import Generator, Iterable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from appliance.hardware.audio.child_process import ChildProcess, NoAnswer
from appliance.hardware.audio.messages import UNPLAYABLE, UNSAVED, Recording
from appliance.sounds.catalog import cue_of
from appliance.sounds.cues import Catalog
from appliance.sounds.names import find_cue, length_problem

MAX_BYTES = 32 * 1024 * 1024
LOOK_EVERY_S = 1.0
PREPARE_WITHIN_S = 60.0
RETRY_SAVING_EVERY_LOOKS = 60
MOST_NAMED = 10


class Original(NamedTuple):
    """One version of one of the family's files."""

    modified_ns: int
    size: int
    file: Path

    @classmethod
    def of(cls, file: Path) -> "Original":
        status = file.stat()
        return cls(status.st_mtime_ns, status.st_size, file)

    @property
    def cue(self) -> str:
        return cue_of(self.file)

    @property
    def wav(self) -> Path:
        return copies_dir(self.file.parent) / f"{self.file.name}.{self.size}.{self.modified_ns}.wav"

    def read_facts(self) -> Recording | None:
        """Return the facts of the prepared copy, or None unless that is whole. They are written last."""
        with suppress(OSError, msgspec.DecodeError):
            if self.wav.exists():
                return msgspec.json.decode(self.wav.with_suffix(".json").read_bytes(), type=Recording)
        return None

    def write_facts(self, facts: Recording) -> None:
        with suppress(OSError):  # it is then prepared again at the next start
            self.wav.with_suffix(".json").write_bytes(msgspec.json.encode(facts))


def copies_dir(folder: Path) -> Path:
    """Return where the prepared copies go: beside the folder, which may be unwritable if it was made by hand."""
    return folder.with_name(f"{folder.name}-prepared")


def list_originals(folder: Path) -> list[Original]:
    """Return the folder's files, oldest first, since the newest for a cue plays. Raises OSError."""
    originals = []
    for file in folder.iterdir() if folder.exists() else ():
        with suppress(OSError):
            originals += [] if file.name.startswith(".") else [Original.of(file)]
    return sorted(originals)


def delete_stale_copies(folder: Path) -> None:
    with suppress(OSError):
        copies = list(copies_dir(folder).glob("[!.]*"))  # listed first, so that one which is arriving is left alone
        wanted = {original.wav.stem for original in list_originals(folder)}
        for copy in copies:
            if copy.stem not in wanted:
                copy.unlink(missing_ok=True)


def prepare_each(jobs: Iterable[tuple[Path, Path]]) -> Generator[Recording | str, None, None]:
    """For each source and target, yield the facts or what is wrong. Ends early after a crash. Raises OSError."""
    with closing(ChildProcess("prepare")) as child:
        try:
            for job in jobs:
                yield msgspec.json.decode(child.ask([*map(bytes, job)], PREPARE_WITHIN_S), type=Recording | str)
        except NoAnswer:
            yield UNPLAYABLE


class RecordingWatcher:
    """Follows the folder in a thread of its own, until `closed`. Other threads may read the public attributes."""

    def __init__(self, folder: Path | None, catalog: Catalog, closed: threading.Event) -> None:
        self.playable: dict[str, Recording] = {}
        self.files: dict[str, str] = {}
        self.lengths_s: dict[str, float] = {}
        """With `playable` and `files`: by cue. The director holds this one, so it is changed in place."""
        self.fault: str | None = None
        self._folder, self._catalog, self._closed = folder, catalog, closed
        self._results: dict[Original, Recording | str | None] = {}

    def run(self) -> None:
        for look in count():
            if not self._folder or self._closed.wait(LOOK_EVERY_S if look else 0):
                return
            if look % RETRY_SAVING_EVERY_LOOKS == 0:
                self._results = {key: value for key, value in self._results.items() if UNSAVED not in str(value)}
            try:
                self._look(self._folder, is_first=not look)
            except (OSError, RuntimeError) as error:  # the next look tries again
                self.fault = f"Not in use: the recordings in {self._folder} ({getattr(error, 'strerror', error)})."

    def _look(self, folder: Path, *, is_first: bool) -> None:
        originals = list_originals(folder)
        if is_first or originals != list(self._results):
            delete_stale_copies(folder)
        self._results = {each: self._results.get(each) or self._check(each) for each in originals}
        self._publish()
        if new := [each for each, result in self._results.items() if not result]:
            copies_dir(folder).mkdir(exist_ok=True)
            self._prepare(new)

    def _check(self, original: Original) -> Recording | str | None:
        """Return the file's facts, or what is wrong with it, or None if it has yet to be prepared."""
        if not find_cue(self._catalog, original.cue):
            return "is not named after a cue"
        return f"is larger than {MAX_BYTES // 1024**2} MiB" if original.size > MAX_BYTES else original.read_facts()

    def _prepare(self, originals: list[Original]) -> None:
        with closing(prepare_each([(original.file, original.wav) for original in originals])) as results:
            for original, result in zip(originals, results, strict=False):
                if isinstance(result, Recording):
                    original.write_facts(result)
                self._results[original] = result
                self._publish()
                if self._closed.is_set():
                    break

    def _publish(self) -> None:
        in_use: dict[str, tuple[Original, Recording]] = {}
        troubles = []
        for original, result in reversed(self._results.items()):
            name = _printable(original.file)
            if why := result if isinstance(result, str) else result and length_problem(original.cue, result.length_s):
                troubles.append(f"{name} {why}")
            elif result and original.cue in in_use:
                troubles.append(f"{name} gives way to the newer {_printable(in_use[original.cue][0].file)}")
            elif isinstance(result, Recording):
                in_use[original.cue] = original, result
        self.files = {cue: str(original.wav) for cue, (original, _) in in_use.items()}
        self.playable = {cue: facts for cue, (_, facts) in in_use.items()}
        self.lengths_s.update({cue: facts.length_s for cue, facts in self.playable.items()})
        for cue in self.lengths_s.keys() - in_use.keys():
            del self.lengths_s[cue]
        if len(troubles) > MOST_NAMED:
            troubles[MOST_NAMED:] = [f"and {len(troubles) - MOST_NAMED} more"]
        self.fault = f"Not in use: {'; '.join(troubles)}." if troubles else None


def _printable(file: Path) -> str:
    return file.name.encode(errors="replace").decode()
