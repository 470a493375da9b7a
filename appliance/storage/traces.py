"""Each game's raw trace, in `<state>/traces/<number>-<game id>.jsonl`. When the folder is full, simulated games go
first, and then the oldest.

A file holds a segment for each time that the game was taken up, and each segment keeps the clock of the daemon
that wrote it. A line with only `t` marks how far that clock had run.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from appliance.errors import Failure
from appliance.files.traces import encode_line
from appliance.referee.inputs import Opening, TraceLine
from appliance.storage.faults import DiskMonitor

MAX_GAME_BYTES = 4 * 1024 * 1024
MAX_TOTAL_BYTES = 32 * 1024 * 1024
MAX_GAMES = 500
_NAME = re.compile(r"(\d+)-([0-9a-f]+)(\.simulated)?\.jsonl")


class KeptTrace(NamedTuple):
    number: int
    game_id: str
    path: Path

    @property
    def is_real(self) -> bool:
        return ".simulated" not in self.path.suffixes


def kept_traces(state_dir: Path) -> list[KeptTrace]:
    """List the traces, oldest first. They are numbered, since a Pi's clock cannot be trusted."""
    names = ((_NAME.fullmatch(path.name), path) for path in (state_dir / "traces").glob("*.jsonl"))
    return sorted(KeptTrace(int(name[1]), name[2], path) for name, path in names if name)


def export_trace(trace: KeptTrace) -> Iterator[bytes]:
    """Yield the lines for `replay`, with each segment shifted to begin where the last ended, so `t` never falls."""
    try:
        lines = trace.path.read_bytes().split(b"\n")
    except OSError as error:
        raise Failure(f"{trace.path}: cannot be read: {error.strerror}.") from None
    end_s: float | None = None
    shift_s = 0.0
    for text in lines:
        with suppress(ValueError, TypeError, KeyError, msgspec.DecodeError):  # a power cut can tear a line
            fields = msgspec.json.decode(text)
            if "boards" in fields and end_s is not None:
                shift_s = end_s - fields["t"]
            end_s = max(end_s or 0.0, round(fields["t"] + shift_s, 3))
            if len(fields) > 1:
                yield msgspec.json.encode(fields | {"t": end_s}) + b"\n"


class TraceWriter:
    """Appends lines to the current game's trace, once something has happened in it. It never raises."""

    def __init__(self, state_dir: Path, disk: DiskMonitor) -> None:
        self._state_dir, self._disk = state_dir, disk
        self._game_id: str | None = None
        self._trace: KeptTrace | None = None
        self._unwritten = bytearray()
        self._has_news = False

    def add(self, line: TraceLine) -> None:
        if isinstance(line, Opening):
            self.mark(line.t)
            self.break_off()
            # The line break ends whatever a power cut left half written.
            self._game_id, self._unwritten = line.game_id, bytearray(b"\n" + encode_line(line))
        elif self._game_id:
            self._unwritten += encode_line(line)
            self._has_news = True

    def mark(self, t: float) -> None:
        """Record that the game's clock has reached `t`."""
        if self._game_id and (self._has_news or not self._unwritten):
            self._unwritten += b'{"t":%.3f}\n' % t
            self._has_news = True

    def break_off(self) -> None:
        """Stop tracing until the next opening."""
        self.flush()
        self._game_id = self._trace = None

    def mark_simulated(self) -> None:
        self.flush()
        if (trace := self._trace) and trace.is_real:
            with suppress(OSError):
                self._trace = trace._replace(path=trace.path.rename(trace.path.with_suffix(".simulated.jsonl")))

    def flush(self) -> None:
        if not self._game_id or not self._has_news:
            return
        try:
            self._trace = self._trace or self._make_room_for(self._game_id)
            with self._trace.path.open("ab") as file:
                if file.tell() + len(self._unwritten) <= MAX_GAME_BYTES:
                    file.write(self._unwritten)
                else:
                    self._game_id = None
        except OSError as error:
            self._disk.note(error)
            self._game_id = None
        self._unwritten.clear()
        self._has_news = False

    def _make_room_for(self, game_id: str) -> KeptTrace:
        """Return the game's trace, after deleting others until it has room to grow to its limit."""
        folder, kept = self._state_dir / "traces", kept_traces(self._state_dir)
        folder.mkdir(exist_ok=True)
        others = sorted((trace for trace in kept if trace.game_id != game_id), key=lambda trace: trace.is_real)
        total_bytes = MAX_GAME_BYTES
        for count, trace in enumerate(reversed(others), start=2):
            total_bytes += trace.path.stat().st_size
            if count > MAX_GAMES or total_bytes > MAX_TOTAL_BYTES:
                trace.path.unlink()
        number = kept[-1].number + 1 if kept else 1
        new = KeptTrace(number, game_id, folder / f"{number:06}-{game_id}.jsonl")
        return next((trace for trace in kept if trace.game_id == game_id), new)
