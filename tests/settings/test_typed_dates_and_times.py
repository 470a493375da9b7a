from contextlib import suppress
from datetime import date, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.errors import BadInput
from appliance.settings.birthdays import Birthday, parse_birthday
from appliance.settings.preferences import Preferences, QuietHours, parse_time_of_day
from tests.support.repeatable import examples

MARCH_14 = (
    "14 March|march 14| 14TH  of MARCH |the 14th of March|Mar. 14th, 2021|14-Mar-21|14mar|14 March '21|2021-03-14|"
    "2021/3/14|20210314|2021 March 14|14/3|3/14|14.03.|14.03.2021|03/14/21|--03-14|\uff11\uff14/\uff13|14\u00a0March|"
    "Sunday, March 14, 2021|Sun 14 Mar|14032021|03142021|2021-03-14T00:00:00|14 th March|\u200e14/\u200e03/\u200e2021"
)


@pytest.mark.parametrize("typed", MARCH_14.split("|"))
def test_a_birthday_is_taken_as_people_type_it(typed):
    assert parse_birthday(typed) == Birthday(3, 14)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3/4", "more than one day"),
        ("03.04.2021", "more than one day"),
        ("21-03-14", "more than one day"),
        ("31 April", "no such day"),
        ("29 Feb 2021", "no such day"),
        ("13/13", "no such day"),
        ("0 May", "no such day"),
        ("March 2021", "cannot be read"),
        ("3 Ju", "cannot be read"),
        ("soon", "cannot be read"),
        ("14", "cannot be read"),
    ],
)
def test_a_doubtful_birthday_is_refused_with_the_cause(typed, cause):
    with pytest.raises(BadInput, match=cause):
        parse_birthday(typed)


def test_a_birthday_without_separators_may_begin_with_the_19th_or_20th():
    assert (parse_birthday("20122019"), parse_birthday("20191220")) == (Birthday(12, 20), Birthday(12, 20))


def test_every_birthday_reads_back_as_it_is_shown():
    for day in (date(2020, 1, 1) + timedelta(days) for days in range(366)):
        birthday = parse_birthday(day.isoformat())
        assert parse_birthday(str(birthday)) == birthday == (day.month, day.day)


@pytest.mark.parametrize(
    ("today", "falls_on"),
    [("2027-02-28", "2027-03-01"), ("2027-03-01", "2027-03-01"), ("2027-03-02", "2028-02-29")],
)
def test_29_february_falls_on_1_march_in_other_years(today, falls_on):
    assert Birthday(2, 29).next_on_or_after(date.fromisoformat(today)).isoformat() == falls_on


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, time(19, 30)) for typed in ("19:30", " 7:30 PM", "7.30pm", "7:30\u202fp.m.", "19h30", "1930")),
        *((typed, time(19)) for typed in ("7pm", "19", "19h", "19:00:00", "7 o\u2019clock pm", "19:00 pm")),
        *((typed, time(0)) for typed in ("12am", "Midnight", "24:00", "0:00")),
        *((typed, time(12)) for typed in ("12pm", "noon")),
        *((typed, time(19, 30)) for typed in ("19:30h", "1930 hrs", "19:30.", "7:30 in the evening", "\u200e7:30 PM")),
        ("12:00 midnight", time(0)),
        ("630 am", time(6, 30)),
    ],
)
def test_a_time_is_taken_as_people_type_it(typed, meant):
    assert parse_time_of_day(typed) == meant


@pytest.mark.parametrize("typed", ["", "25:00", "7:60", "19:30 am", "7:3", "24:01", "bedtime", "7.5"])
def test_what_is_no_time_is_refused(typed):
    with pytest.raises(BadInput, match="not a time of day"):
        parse_time_of_day(typed)


@pytest.mark.parametrize(("start", "end"), [("12:30", "2:30"), ("1pm", "3 o'clock"), ("8pm", "11"), ("7pm", "12")])
def test_a_nap_or_an_evening_is_not_taken_to_last_all_night(start, end):
    with pytest.raises(BadInput, match="could be by day or by night"):
        Preferences(quiet_hours=QuietHours(start, end)).tidied()


@pytest.mark.parametrize(
    ("start", "end"), [("\uff17:30", "7"), ("7:30", "7"), ("7", "7:30"), ("8", "6:30"), ("10:00", "7:00"), ("1", "3")]
)
def test_quiet_hours_that_could_begin_morning_or_evening_are_refused(start, end):
    with pytest.raises(BadInput, match="could be by day or by night"):
        Preferences(quiet_hours=QuietHours(start, end)).tidied()


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("7pm", "7"),
        ("7pm", "8"),
        ("20:00", "11:00"),
        ("1pm", "3am"),
        ("13", "15"),
        ("10am", "7am"),
        ("10:00", "07:00"),
        ("06:00", "08:00"),
        ("12:30", "14:00"),
    ],
)
def test_clear_quiet_hours_read_back_as_they_are_shown(start, end):
    tidied = Preferences(quiet_hours=QuietHours(start, end)).tidied()
    assert tidied.tidied() == tidied
    assert tidied.quiet_hours.start_time == parse_time_of_day(start)


@examples(300)
@given(st.lists(st.sampled_from([*"0123456789/.-: \u00b2\u0663", "may", "pm", "th", "2020", "00"]), max_size=9))
def test_whatever_is_typed_is_read_or_refused(pieces):
    with suppress(BadInput):
        birthday = parse_birthday("".join(pieces))
        assert parse_birthday(str(birthday)) == birthday
    with suppress(BadInput):
        time_of_day = parse_time_of_day("".join(pieces))
        assert parse_time_of_day(f"{time_of_day:%H:%M}") == time_of_day


@pytest.mark.parametrize(
    ("start", "end", "quiet"), [("19:00", "07:00", [*range(7), *range(19, 24)]), ("13:00", "15:00", [13, 14])]
)
def test_quiet_hours_run_from_their_start_up_to_their_end(start, end, quiet):
    assert [hour for hour in range(24) if time(hour) in QuietHours(start, end)] == quiet
