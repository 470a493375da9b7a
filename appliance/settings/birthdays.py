"""Birthdays as people type them. The year is checked and then dropped: only the day is needed."""

import calendar
import re
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

from appliance.errors import BadInput, phrase
from appliance.settings.typed import plain

MONTHS = tuple(calendar.month_name)[1:]  # in English, since the locale is never set
_WEEKDAY = r"(?:mon|tue|tues|wed|wednes|thu|thur|thurs|fri|sat|satur|sun)(?:day)?"
_FILLER = rf"(?<=[0-9]) ?(?:st|nd|rd|th)\b|\b(?:of|the|{_WEEKDAY})\b|[t ]00:00(?::00)?$"
_PART = r"[0-9]+|[^\s0-9.,/\\'\u2010-\u2015-]+"
_FORMATS_BY_SHAPE = {
    r"\d\d? \d\d? \d{4}": ("%d %m %Y", "%m %d %Y"),
    r"\d\d? \d\d? \d\d": ("%d %m %y", "%m %d %y"),
    r"\d{4} \d\d? \d\d?": ("%Y %m %d",),
    r"\d{8}": ("%d%m%Y", "%m%d%Y", "%Y%m%d"),
    r"[A-Z]\w+ \d\d? \d\d(\d\d)?": ("%B %d %Y", "%B %d %y"),
    r"[A-Z]\w+ \d{4} \d\d?": ("%B %Y %d",),
}
_LEAP_YEAR = "2000"


class Birthday(NamedTuple):
    month: int
    day: int

    def __str__(self) -> str:
        return f"{self.day} {MONTHS[self.month - 1]}"

    def next_on_or_after(self, today: date) -> date:
        this_year = self._in(today.year)
        return this_year if this_year >= today else self._in(today.year + 1)

    def _in(self, year: int) -> date:
        return date(year, 3, 1) if self == (2, 29) and not calendar.isleap(year) else date(year, *self)


def parse_birthday(typed: str) -> Birthday:
    """Takes 14 March, Mar 14th 2021, 2021-03-14, 14/3 and the like. Raises BadInput, and never guesses."""
    parts = sorted(map(_spelled_out, re.findall(_PART, re.sub(_FILLER, " ", plain(typed)))), key=str.isdigit)
    text = " ".join([*parts, _LEAP_YEAR] if len(parts) == 2 else parts)
    formats = next((forms for shape, forms in _FORMATS_BY_SHAPE.items() if re.fullmatch(shape, text, re.ASCII)), ())
    if "-" in plain(typed) and re.fullmatch(r"\d\d \d\d? \d\d", text, re.ASCII):
        formats += ("%y %m %d",)  # 21-03-14 may have its year in front
    birthdays = set()
    for form in formats:
        with suppress(ValueError):
            if 1900 <= (day := datetime.strptime(text, form)).year < 2100:
                birthdays.add(Birthday(day.month, day.day))
    if len(birthdays) == 1:
        return birthdays.pop()
    if birthdays:
        raise BadInput(phrase("birthday-doubtful"))
    raise BadInput(phrase("no-such-day") if formats else phrase("birthday-unread"))


def _spelled_out(part: str) -> str:
    return next((month for month in MONTHS if len(part) >= 3 and month.lower().startswith(part)), part)
