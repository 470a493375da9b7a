"""How each part is doing, in a parent's words."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from appliance.errors import phrase
from appliance.games.layout import Grid
from appliance.mqtt.messages import Health, PartHealth, SuspectCell

if TYPE_CHECKING:
    from appliance.daemon.loop import Daemon

PARTS = ("sensors", "buttons", "lights", "sound", "recordings", "storage", "settings", "boards", "broker", "clock")
_WELL = {name: PartHealth(True, phrase(f"{name}-well")) for name in PARTS}
_MOST_NAMED = 5


def health_of(daemon: "Daemon") -> Health:
    parts, preferences, suspects = dict(_WELL), daemon.storage.preferences, []
    with daemon.driver.boundaries["referee"]:
        suspects = [SuspectCell(*found) for found in sorted(daemon.driver.engine.table.suspects.items())]
    parts["sensors"] = _sensors(suspects, preferences.ignored_cells, daemon.devices.wiring.grid)
    if slipper_only := daemon.driver.scene.slipper_only:
        del parts["sensors"]
    if daemon.local_time() is None:
        # Away from the internet that is how it always is, and a fault only if something waits for the clock.
        parts["clock"] = PartHealth(preferences.quiet_hours is None, phrase("clock-unset"), phrase("set-clock"))
    if fault := daemon.storage.fault:
        parts["storage"] = PartHealth(fault.ok, fault.message, fault.advice)
    parts |= {name: PartHealth(False, message, advice) for name, message, advice in _faults(daemon) if message}
    is_well = all(part.ok for part in parts.values())
    return Health(is_well, parts, tuple(suspects), daemon.version, slipper_only, daemon.sound.narrator.needed)


def _faults(daemon: "Daemon") -> Iterator[tuple[str, str | None, str]]:
    """Yield a part, what is wrong with it if anything, and what to do."""
    sound, boundaries = daemon.sound.faults, daemon.driver.boundaries
    jammed = (phrase(f"{button}-stuck") for button in daemon.driver.engine.table.jammed_buttons)
    yield "buttons", " ".join(jammed), phrase("free-button")
    yield "lights", boundaries["lights"].fault, phrase("restart", "doctor")
    yield from ((part, fault.problem, fault.fix) for part, fault in daemon.devices.diagnosis.items())
    yield "sound", sound.get("sound"), phrase("lights-carry")
    yield "recordings", sound.get("recordings"), phrase("record-again")
    yield "settings", daemon.setup.settings_problem, phrase("last-good")
    yield "boards", " ".join(daemon.storage.household.shelf.problems), phrase("correct-board")
    yield "broker", daemon.link.fault, phrase("check-broker")
    yield "referee", boundaries["referee"].fault or boundaries["view"].fault, phrase("send-report")
    yield "power", daemon.notices.power_fault, phrase("pull-the-plug")
    if daemon.sound.narrator.needed:
        yield "voice", phrase("no-voice"), phrase("see-language")


def _sensors(suspects: Sequence[SuspectCell], ignored: Sequence[int], grid: Grid) -> PartHealth:
    troubles = []
    for suspect in (suspect for suspect in suspects if suspect.cell not in ignored):
        column, row = grid.position(suspect.cell)
        place = phrase("place", cell=suspect.cell, row=row + 1, column=column + 1)
        troubles.append(phrase(f"sensor-{suspect.fault}", place=place))
    if troubles[_MOST_NAMED:]:
        troubles[_MOST_NAMED:] = [phrase("more-sensors", count=len(troubles) - _MOST_NAMED)]
    if troubles:
        return PartHealth(False, " ".join(troubles), phrase("stray-magnet"))
    return PartHealth(True, phrase("sensors-worked-around", count=len(ignored))) if ignored else _WELL["sensors"]
