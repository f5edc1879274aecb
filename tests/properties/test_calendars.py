import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.calendar import calendars
from core.calendar.phrases.dates import read_date
from core.calendar.written import day_meant
from core.grammar.reader import Reader
from core.state import DAY
from tests.rules.own_files import loaded
from tests.rules.test_calendar_import import DONJON, exported, imported
from tests.rules.test_own_tables import AERTH
from tests.table import Table

WORLDS = {
    "harptos": lambda: Table("calendar harptos 1 Uktar 1371"),
    "harptos, through year 0": lambda: Table("calendar harptos 1 Uktar -2"),
    "greyhawk": lambda: Table("calendar greyhawk 1 Reaping 9998"),
    "the DM's own": lambda: loaded(AERTH, "calendar aerth"),
    "Simple Calendar's": lambda: imported(exported()),
    "donjon's": lambda: imported(DONJON),
}


@pytest.mark.parametrize("world", WORLDS)
def test_every_day_of_several_years_goes_to_a_date_and_back(world):
    calendar = WORLDS[world]().state.calendar
    for day in range(1, 1900):
        reader = Reader(date := calendars.date(calendar, day))
        written = read_date(reader, calendar, day + 1)
        assert (day_meant(calendar, written, day + 1, "next"), reader.left) == (day, ""), date


@given(
    lengths=st.lists(st.tuples(st.integers(1, 40), st.integers(1, 40)), min_size=1, max_size=5),
    leap_from=st.integers(-30, 30),
    leap_years=st.sampled_from([[], [1], [3], [2, 6], [4, 8, 24]]),
    year=st.integers(-30, 30),
)
def test_the_arithmetic_agrees_with_counting_day_by_day(lengths, leap_years, leap_from, year):
    months = ", ".join(
        f'{{ name = "{"ABCDE"[n]}", days = {days}, leap_days = {leap} }}'
        for n, (days, leap) in enumerate(lengths)
    )
    text = f"[calendars.x]\nyear = {year}\nleap_years = {leap_years}\nmonths = [{months}]"
    text += f"\nleap_from = {leap_from}"
    calendar = loaded(text, "calendar x").state.calendar
    counted = [
        (each, month, day)
        for each in range(year, year + 9)
        for month, both in enumerate(lengths)
        for day in range(
            1, both[sum((each - leap_from) % every == 0 for every in leap_years) % 2] + 1
        )
    ]
    assert [calendars.date_of(calendar, day + 1) for day in range(len(counted))] == counted


@given(
    when=st.sampled_from(
        ["every 5h", "daily at dawn", "every month", "every Godsday", "every full moon"]
    ),
    rests=st.lists(st.integers(1, 40 * DAY), min_size=2, max_size=4),
)
def test_an_alarm_rings_as_often_in_one_rest_as_in_its_parts(when, rests):
    def rung(lengths):
        table, times = Table("calendar greyhawk", f"alarm bell {when} quiet"), 0
        for seconds in lengths:
            table.type(f"rest {seconds}s")
            times += sum(getattr(event.fact, "times", 0) for event in table.last.events)
        return times, table.timers

    assert rung(rests) == rung([sum(rests)])
