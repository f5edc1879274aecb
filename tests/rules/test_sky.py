import pytest

from tests.table import Table


def phases(table, moon, days):
    return [
        next(each["phase"] for each in table.ask(f"sky day {day}").moons if each["name"] == moon)
        for day in range(1, days + 1)
    ]


def test_with_no_calendar_the_sun_keeps_to_six_and_the_season_is_a_rule():
    table = Table()
    assert (table.sky.sunrise, table.sky.sunset, table.sky.moons) == ("06:00", "18:00", [])
    assert table.sky.season == "spring"
    table.type("rule season winter", "rest until dusk")
    assert (table.sky.season, table.time, table.sky.daylight) == ("winter", "18:00:00", False)


@pytest.mark.parametrize(
    ("date", "season", "sunrise", "sunset"),
    [
        ("greyhawk 1 Needfest", "winter", "07:21", "17:01"),
        ("greyhawk 28 Coldeven", "spring", "06:12", "18:09"),
        ("greyhawk 1 Growfest", "spring", "05:24", "18:39"),
        ("greyhawk 7 Richfest", "summer", "04:45", "19:29"),
        ("greyhawk 1 Harvester", "autumn", "05:42", "18:10"),
        ("greyhawk 28 Sunsebb", "winter", "07:19", "16:36"),
        ("harptos Midwinter", "winter", "06:55", "17:36"),
        ("harptos 1 Kythorn", "summer", "04:32", "19:32"),
        ("harptos Shieldmeet", "summer", "05:13", "18:57"),
        ("harptos 30 Uktar", "autumn", "06:46", "16:45"),
        ("harptos Feast of the Moon", "winter", "07:19", "16:36"),
    ],
)
def test_a_festival_has_the_sun_of_the_month_after_it(date, season, sunrise, sunset):
    sky = Table(f"calendar {date}").sky
    assert (sky.season, sky.sunrise, sky.sunset) == (season, sunrise, sunset)


def test_dawn_is_that_of_the_day_it_falls_on():
    table = Table("calendar harptos 30 Hammer", "rest until dawn")
    assert (table.time, table.sky.daylight) == ("06:55:00", True)
    table.type("spend until dusk on 1 Kythorn")
    assert table.time == "19:32:00"
    table.type("set time dawn")
    assert table.time == "04:32:00"


def test_a_moon_is_full_or_new_for_just_the_day_that_holds_the_moment():
    luna = phases(Table("calendar greyhawk 11 Fireseek 591"), "Luna", 29)
    assert luna == ["full", *["waning"] * 13, "new", *["waxing"] * 13, "full"]


def test_celene_is_full_in_the_middle_of_each_festival():
    celene = phases(Table("calendar greyhawk 1 Needfest 100"), "Celene", 364)
    assert [day for day, phase in enumerate(celene, 1) if phase == "full"] == [4, 95, 186, 277]


@pytest.mark.parametrize("year", [1368, 1372, 1492])
def test_selune_is_full_as_each_leap_year_begins(year):
    table = Table(f"calendar harptos 30 Nightal {year - 1}")
    assert phases(table, "Selûne", 3) == ["waxing", "full", "waning"]


def test_sky_tells_what_is_coming():
    told = Table("calendar greyhawk 10 Fireseek 576").type("sky")
    assert "9 h 1 min until dusk" in told
    assert "Luna is waxing: full on Godsday, 11 Fireseek 576 (day 2); new on" in told


def test_nobody_lacks_light_outdoors_until_the_sun_sets():
    table = Table("add Ann", "march 1mi plains", "torch ann")
    assert "no light" not in table.type("3t")
    assert "no light" in table.type("set time 20:00", "torch ann", "3t")
