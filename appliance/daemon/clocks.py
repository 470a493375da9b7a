"""The game's clock, which Watch can speed up, and the time of day, which a Pi may not know."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec
from msgspec.structs import replace

from appliance.files.atomic import replacing
from appliance.referee.state import BedtimeStage
from appliance.settings.preferences import QuietHours
from appliance.settings.time_zones import zone_named

LONGEST_FAST_STEP_S = 0.05
MORNING_HOUR = 6
NIGHT_WITHOUT_A_CLOCK_S = 10 * 3600
_TIMESYNCD = Path("/run/systemd/timesync")
_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")


class GameClock:
    """Counts seconds since the daemon started, rounded to milliseconds as in a trace."""

    def __init__(self, now_s: float) -> None:
        self.speed = 1.0
        self.t = 0.0
        self._exact_s = 0.0
        self.now_s = now_s
        """The real time at which it was `t`."""

    def run_until(self, now_s: float) -> float:
        passed_s, self.now_s = now_s - self.now_s, now_s
        if self.speed > 1:
            # A computer that cannot keep up plays more slowly, and does not fall ever further behind.
            passed_s = min(passed_s, LONGEST_FAST_STEP_S)
        self._exact_s += passed_s * self.speed
        self.t = round(self._exact_s, 3)
        return self.t

    def seconds_until(self, t: float) -> float:
        return (t - self._exact_s) / self.speed


def system_time(timesyncd: Path = _TIMESYNCD) -> datetime | None:
    """Return the time, or None until systemd-timesyncd has set it. Before that a Pi has the time of its last run."""
    is_waiting = timesyncd.exists() and not (timesyncd / "synchronized").exists()
    return None if is_waiting else datetime.now(UTC)


class _Remembered(msgspec.Struct, frozen=True):
    boot_id: str = ""
    phone_ahead_s: float | None = None
    """A phone's time less the monotonic clock, which runs on for as long as `boot_id` stays the same."""
    quiet_at: datetime | None = None
    """A moment of the quiet hours that were under way when the time was last known."""


class WallClock:
    """Call it for the local time: the system's, or else a phone's, or None if neither is known."""

    def __init__(self, system: Callable[[], datetime | None], monotonic: Callable[[], float], state_dir: Path) -> None:
        self.zone = ""
        """The `time_zone` preference."""
        self._system = system
        self._monotonic = monotonic
        self._file = state_dir / "clock" / "remembered.json"
        self._writing = threading.Lock()
        self._remembered, boot_id = _Remembered(), ""
        with suppress(OSError):
            boot_id = _BOOT_ID.read_text()
        with suppress(OSError, ValueError, msgspec.DecodeError):
            self._remembered = msgspec.json.decode(self._file.read_bytes(), type=_Remembered)
        if self._remembered.boot_id != boot_id:
            self._remembered = _Remembered(boot_id, None, self._remembered.quiet_at)

    def __call__(self) -> datetime | None:
        now, phone_ahead_s = self._system(), self._remembered.phone_ahead_s
        if now is None and phone_ahead_s is not None:
            now = datetime.fromtimestamp(self._monotonic() + phone_ahead_s, UTC)
        if sys.platform != "win32":
            time.tzset()  # or the C library would keep the system's zone as it was at the start
        return now and now.astimezone(zone_named(self.zone))

    def set_by_phone(self, epoch_s: float) -> None:
        if self._system() is None:
            self._remember(phone_ahead_s=epoch_s - self._monotonic())

    def is_quiet(self, hours: QuietHours | None) -> bool:
        """Whether it is quiet hours. If the time was lost in them, they go on until it is known again."""
        now = self()
        was_quiet, is_quiet = (bool(hours and at and at.time() in hours) for at in (self._remembered.quiet_at, now))
        if now and is_quiet != was_quiet:
            self._remember(quiet_at=now if is_quiet else None)
        return is_quiet if now else was_quiet

    def _remember(self, **changes: object) -> None:
        self._remembered = replace(self._remembered, **changes)
        threading.Thread(target=self._write, name="clock").start()  # the loop must not wait for the disk

    def _write(self) -> None:
        with self._writing, suppress(OSError), replacing(self._file) as file:  # health reports a bad disk already
            file.write(msgspec.json.encode(self._remembered))


class Morning:
    """Ends bedtime at 06:00 or, on a board that does not know the time, after ten hours."""

    def __init__(self, bedtime_since: datetime | None) -> None:
        self._since = bedtime_since
        self._since_s: float | None = None

    def has_come(self, stage: BedtimeStage, local_time: datetime | None, now_s: float) -> bool:
        if stage == "off":
            self._since = self._since_s = None
            return False
        self._since_s = now_s if self._since_s is None else self._since_s
        if local_time is None:
            return now_s - self._since_s >= NIGHT_WITHOUT_A_CLOCK_S
        since = self._since = self._since or local_time - timedelta(seconds=now_s - self._since_s)
        day = since.date() + timedelta(days=since.hour >= MORNING_HOUR)
        return (local_time.date(), local_time.hour) >= (day, MORNING_HOUR)
