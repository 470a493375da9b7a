"""The settings that a parent changes from the phone. The settings file gives their starting values."""

import re
from datetime import time
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from appliance.errors import BadInput
from appliance.games.layout import MAX_CELLS
from appliance.locales.files import ENGLISH, language_named
from appliance.referee.inputs import DiceMode, SlipsMode
from appliance.referee.way_definitions import Way
from appliance.settings.time_zones import zone_named
from appliance.settings.typed import plain

Narration = Literal["full", "brief", "effects"]
Percent = Annotated[int, Meta(ge=0, le=100)]
MagicChance = Annotated[float, Meta(ge=0.05, le=1)]  # with no magic at all, nobody could win
Cell = Annotated[int, Meta(ge=0, lt=MAX_CELLS)]
Cells = Annotated[tuple[Cell, ...], Meta(max_length=MAX_CELLS)]
ZoneName = Annotated[str, Meta(max_length=64)]
LanguageCode = Annotated[str, Meta(max_length=40)]
TimeOfDay = Annotated[str, Meta(max_length=40)]

_TIME = re.compile(
    r"(\d{1,2})(?:(?: ?[:.h] ?| )?(\d\d)(?::00)?)?(?: ?(?:h|hrs?|o'?clock))? ?(?:([ap])\.? ?m?)?\.?", re.ASCII
)
_SPOKEN_TIMES = {
    r"^(12(:00)? ?)?(noon|mid-?day)$": "12 pm",
    r"^(12(:00)? ?)?midnight$": "12 am",
    r"in the morning$": "am",
    r"in the (afternoon|evening)$": "pm",
}
_SHORT_TIME = re.compile(r"[1-9][:. ]?[0-9]{2}|([1-9]|1[0-2])( ?o'?clock)?")
_LATEST_NAP = time(17)


class QuietHours(Struct, frozen=True, forbid_unknown_fields=True):
    """From `start` to `end`, local time, nothing is louder than `volume`."""

    start: TimeOfDay
    end: TimeOfDay
    volume: Percent = 15

    @property
    def start_time(self) -> time:
        return parse_time_of_day(self.start)

    @property
    def end_time(self) -> time:
        return parse_time_of_day(self.end)

    def __contains__(self, now: time) -> bool:
        start, end = self.start_time, self.end_time
        return start <= now < end if start <= end else not end <= now < start


class Preferences(Struct, frozen=True):
    volume: Percent = 50
    brightness: Percent = 60
    narration: Narration = "full"
    quiet_hours: QuietHours | None = None
    magic_chance: MagicChance = 2 / 3
    dice_mode: DiceMode = "either"
    ignored_cells: Cells = ()
    slips: SlipsMode = "follow"
    time_zone: ZoneName = ""
    """Such as "Europe/London". Empty is the system's."""
    way: Way = "classic"
    counting: bool = True
    language: LanguageCode = ENGLISH

    def tidied(self) -> "Preferences":
        """Return them with times as HH:MM and each cell once. Raises BadInput for a bad time, zone or language."""
        quiet_hours = self.quiet_hours and _tidied_hours(self.quiet_hours)
        cells, zone = tuple(sorted(set(self.ignored_cells))), str(zone_named(self.time_zone) or "")
        language = self.language if self.language == ENGLISH else language_named(self.language)
        return replace(self, quiet_hours=quiet_hours, ignored_cells=cells, time_zone=zone, language=language)


def _tidied_hours(hours: QuietHours) -> QuietHours:
    try:
        start, end = hours.start_time, hours.end_time
    except BadInput as error:
        raise BadInput(f"quiet_hours: {error}") from None
    if doubtful := _doubtful_time(hours):
        raise BadInput(f'quiet_hours: "{doubtful.strip()}" could be by day or by night. Add am or pm, or write HH:MM.')
    if start == end:
        raise BadInput(f"quiet_hours: begin and end at {start:%H:%M}. Give two different times.")
    return replace(hours, start=f"{start:%H:%M}", end=f"{end:%H:%M}")


def _doubtful_time(hours: QuietHours) -> str | None:
    """Return a time that may have been meant as pm. It is refused: without am or pm, the clock has 24 hours.

    The end of a night ("19:30" to "7") has always been taken, and families' files have it.
    """
    start, end = hours.start_time, hours.end_time
    start_is_short, end_is_short = (_SHORT_TIME.fullmatch(plain(typed)) for typed in (hours.start, hours.end))
    if 1 <= start.hour < 12 and not re.search("^0|[apm]", plain(hours.start)):
        return hours.start if start.hour < 10 or (end <= start and (start_is_short or end_is_short)) else None
    if not end_is_short or start.hour < 12:
        return None
    ends_the_same_day = end.hour == 12 or end.replace(hour=end.hour + 12) > start
    return hours.end if ends_the_same_day and (start <= _LATEST_NAP or end.hour >= 10) else None


def parse_time_of_day(typed: str) -> time:
    """Takes 19:30, 7:30 pm, 7.30PM, 7pm, 19h30, 1930, noon and the like."""
    text = plain(typed)
    for spoken, written in _SPOKEN_TIMES.items():
        text = re.sub(spoken, written, text)
    if match := _TIME.fullmatch(text):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if half and 1 <= hour <= 12:
            hour, half = hour % 12 + (12 if half == "p" else 0), None
        is_consistent = half is None or (half == "p") == (12 <= hour < 24)
        if is_consistent and minute < 60 and (hour < 24 or (hour, minute) == (24, 0)):
            return time(hour % 24, minute)
    raise BadInput(f'"{typed.strip()}" is not a time of day. Write it like 19:30 or 7:30 pm.')
