"""The report, as plain text that a parent can read before she sends it."""

import platform
from collections.abc import Iterable, Iterator
from datetime import datetime
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

import msgspec

from appliance.errors import BadInput, Failure
from appliance.hardware.timings import Timing
from appliance.mqtt.messages import Health
from appliance.report import computer
from appliance.report.privacy import HIDDEN, log_line, part_message, trace_value
from appliance.settings.file import Settings
from appliance.settings.mqtt import parse_broker
from appliance.settings.preferences import Preferences
from appliance.storage.traces import export_trace, kept_traces

MAX_TRACE_BYTES = 400_000
LONGEST_LINE = 1000
"""With these, a report stays under the broker's limit of 1 MiB for a message."""
_PACKAGES = ("slipperboard", "gpiozero", "lgpio", "rpi_ws281x", "pygame-ce", "python-vlc", "paho-mqtt")


class Running(NamedTuple):
    """The parts of the report that only the running game can supply."""

    health: Health
    preferences: Preferences
    local_time: datetime | None
    strip_driver: str | None
    timings: dict[str, Timing]


def report_text(settings: Settings, state_dir: Path, running: Running | None, root: Path = Path("/")) -> str:
    absent = ["The game did not answer, so this is not known."]
    sections: dict[str, Iterable[str]] = {
        "Versions": _versions(),
        "Computer": computer.facts(root),
        "Settings and wiring": _settings(settings, running),
        "Health": _health(running) if running else absent,
        "Times since the game started": _times(running) if running else absent,
        "Kernel log: power, SPI, sound, Wi-Fi and card": map(log_line, computer.kernel_log(root)),
        "Log": map(log_line, computer.services_log(root)),
    }
    return "".join(
        [
            *(section(title, lines) for title, lines in sections.items()),
            "== Last trace. To replay it: grep '^{' THIS_FILE >trace.jsonl\n",
            *_last_trace(state_dir),
        ]
    )


def section(title: str, lines: Iterable[str]) -> str:
    """Return a titled section. It is indented, so that only the trace's lines begin with a brace."""
    body = "".join(f"  {part[:LONGEST_LINE]}\n" for line in lines for part in line.splitlines())
    return f"== {title}\n{body}\n"


def _versions() -> Iterator[str]:
    yield f"Python {platform.python_version()} on {platform.machine()}"
    for name in _PACKAGES:
        yield from (f"{name} {found.version}" for found in list(distributions(name=name))[:1])


def _settings(settings: Settings, running: Running | None) -> Iterator[str]:
    broker, sound = parse_broker(settings.mqtt.broker), settings.sound
    wiring = msgspec.to_builtins(settings.wiring)
    tables = {
        "slipper_only": settings.slipper_only,
        "games": settings.games,
        "preferences": running.preferences if running else settings.preferences,
        "wiring map": wiring.pop("map"),
        "wiring": wiring,
        "broker": {"local": broker.is_local, "port": broker.port, "tls": broker.tls},
        "sound": {"card": sound.card and HIDDEN, "buffer_ms": sound.buffer_ms},
        "dashboard port": settings.dashboard.port,
    }
    yield from (f"{key}: {msgspec.json.encode(value).decode()}" for key, value in tables.items())


def _health(running: Running) -> Iterator[str]:
    for name, part in running.health.parts.items():
        yield f"ok    {name}" if part.ok else f"FAULT {name}: {part_message(name, part.message)}"
    yield f"LED driver: {running.strip_driver or 'none is open'}"
    yield f"Local time: {running.local_time.isoformat(timespec='seconds') if running.local_time else 'unknown'}"


def _times(running: Running) -> Iterator[str]:
    yield f"{'ms, rounded up by at most 9%':30}{'count':>10}{'median':>10}{'99%':>10}{'worst':>10}"
    for job, (times, *lengths_ms) in running.timings.items():
        yield f"{job:30}{times:10}" + "".join(f"{length_ms:10.3f}" for length_ms in lengths_ms)


def _last_trace(state_dir: Path) -> Iterator[str]:
    size = 0
    try:
        for trace in kept_traces(state_dir)[-1:]:
            for line in export_trace(trace):
                if (size := size + len(line)) > MAX_TRACE_BYTES:
                    yield "  The rest is left out. For all of it: slipperboard traces last\n"
                    return
                yield msgspec.json.encode(trace_value(msgspec.json.decode(line))).decode() + "\n"
    except (BadInput, Failure, OSError):
        size = 0
    if not size:
        yield "  None can be read. On an installed board that takes sudo.\n"
