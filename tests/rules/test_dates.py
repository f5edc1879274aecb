import pytest

from core.calendar.phrases.dates import read_past_days
from core.grammar.reader import Reader
from tests.table import Table


@pytest.mark.parametrize(
    ("typed", "date"),
    [
        ("harptos 3 Ches 1489DR", "3 Ches 1489"),
        ("harptos the 3rd of Ches, 1489 D.R.", "3 Ches 1489"),
        ("harptos 3rd day of Ches DR 1489", "3 Ches 1489"),
        ("harptos Ches 3rd, 1489", "3 Ches 1489"),
        ("harptos Ches the 3rd", "3 Ches 1372"),
        ("harptos Ches 1489", "1 Ches 1489"),
        ("harptos Ches 12 DR", "1 Ches 12"),
        ("harptos 1 eleasias -339 DR", "1 Eleasis -339"),
        ("harptos the feast of the moon 10000", "Feast of the Moon 10000"),
        ("forgotten realms", "1 Hammer 1372"),
        ("greyhawk Godsday, 4 Readyreat 576 CY", "Godsday, 4 Ready'reat 576"),
        ("greyhawk Godsday the 4th of Ready’reat CY576", "Godsday, 4 Ready'reat 576"),
        ("greyhawk Fireseek 591", "Starday, 1 Fireseek 591"),
    ],
)
def test_a_date_is_read_as_people_write_it(typed, date):
    assert Table(f"calendar {typed}").date == date


def test_a_weekday_that_the_date_does_not_have_is_refused():
    assert "is a Godsday" in Table().refusal("calendar greyhawk Freeday, 4 Fireseek 576")


@pytest.mark.parametrize(
    ("line", "date"),
    [
        ("rest until 5 Ches", "5 Ches 1373"),
        ("rest until 5 Hammer", "5 Hammer 1374"),
        ("rest until 30 Alturiak", "30 Alturiak 1374"),
        ("rest until 30 Alturiak at noon", "30 Alturiak 1373"),
        ("rest until Shieldmeet", "Shieldmeet 1376"),
        ("spend until day 5 Ches", "5 Ches 1373"),
        ("rest until the new moon", "15 Ches 1373"),
    ],
)
def test_with_no_year_an_action_means_the_next_such_date(line, date):
    assert Table("calendar harptos 30 Alturiak 1373", line).date == date


@pytest.mark.parametrize(
    ("typed", "date"),
    [
        ("28 Nightal", "28 Nightal 1372"),
        ("5 Ches", "5 Ches 1373"),
        ("Midwinter 1380", "Midwinter 1380"),
    ],
)
def test_set_date_moves_the_clock_to_the_nearest(typed, date):
    table = Table("calendar harptos 1 Nightal 1372", "set day 40 9:30", f"set date {typed}")
    assert (table.date, table.time) == (date, "09:30:00")


def test_set_date_goes_no_further_back_than_the_start():
    assert "before the campaign began" in Table("calendar harptos 9 Ches").refusal(
        "set date 5 Ches"
    )
    assert "no calendar" in Table().refusal("set date 5 Ches")


@pytest.mark.parametrize(
    ("typed", "days"),
    [
        ("29 Hammer", range(367, 368)),
        ("2 Alturiak", range(5, 6)),
        ("29 Hammer 1372", range(1, 2)),
        ("Hammer 1372", range(1, 3)),
        ("Alturiak 1372", range(4, 34)),
        ("Hammer", None),
        ("2 orcs", None),
    ],
)
def test_a_question_means_the_latest_such_date(typed, days):
    reader = Reader(typed, Table("calendar harptos 29 Hammer 1372", "set day 368").state)
    assert read_past_days(reader) == days
    assert reader.left == ("" if days else typed)


@pytest.mark.parametrize(
    ("start", "length", "date"),
    [
        ("harptos 10 Hammer 1372", "1 month", "10 Alturiak 1372"),
        ("harptos Midwinter 1372", "1 month", "30 Alturiak 1372"),
        ("harptos 10 Hammer 1372", "1 year", "10 Hammer 1373"),
        ("harptos Shieldmeet 1372", "1 year", "1 Eleasis 1373"),
        ("harptos 10 Hammer 1372", "10 years", "10 Hammer 1382"),
        ("greyhawk 8 Sunsebb 576", "2 months", "Starday, 8 Readying 577"),
        ("plain", "1 month", "Day 31"),
    ],
)
def test_a_month_and_a_year_are_the_calendars_own(start, length, date):
    assert Table(f"calendar {start}", f"rest {length}").date == date


def test_only_a_second_calendar_warns_that_the_past_has_new_dates():
    table = Table()
    assert "set date" not in table.type(
        "calendar harptos 1 Hammer", "rest 2d", "calendar harptos 3 Hammer"
    )
    told = table.type("calendar harptos 9 Hammer")
    assert "day 1 was 1 Hammer 1372, and is now 7 Hammer 1372" in told
    assert "set date" in told


def test_a_calendar_can_be_given_only_its_year():
    assert Table("calendar harptos 1489DR").date == "1 Hammer 1489"
