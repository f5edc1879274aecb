import pytest

from core.state import DAY, day_of
from core.wording import time_of
from tests.table import Table

GREYHAWK = "calendar greyhawk 10 Fireseek 576"


def rings(table, count):
    """The days and hours at which a long rest is stopped."""
    stops = []
    for line in ("rest 9 years", *["resume"] * (count - 1)):
        table.type(line)
        stops.append(f"{table.day} {table.time[:5]}")
    return stops


def set_for(table):
    (timer,) = table.state.timers.values()
    return timer.name, day_of(timer.ends), time_of(timer.ends)[:5]


@pytest.mark.parametrize(
    ("when", "stops"),
    [
        ("every day at 9:00", ["1 09:00", "2 09:00"]),
        ("at 9:00 every day", ["1 09:00", "2 09:00"]),
        ("daily at dawn", ["2 07:21", "3 07:21"]),
        ("every dusk from 28 Fireseek", ["19 17:01", "20 17:36"]),
        ("every 7d", ["8 08:00", "15 08:00"]),
        ("every 7d at noon", ["8 12:00", "15 12:00"]),
        ("in 2d every tenday", ["3 08:00", "13 08:00"]),
        ("every other day", ["3 08:00", "5 08:00"]),
        ("every 4h at noon", ["1 12:00", "1 16:00"]),
        ("every month", ["29 08:00", "57 08:00", "92 08:00"]),
        ("on 1 Readying every two months", ["20 08:00", "83 08:00"]),
        ("every year", ["365 08:00", "729 08:00"]),
        ("every 4 Growfest at dusk", ["79 18:39", "443 18:39"]),
        ("every Godsday", ["2 08:00", "9 08:00"]),
        ("every full moon", ["2 17:01", "30 17:36"]),
        ("every new moon of Celene at midnight", ["34 00:00", "125 00:00"]),
    ],
)
def test_an_alarm_repeats(when, stops):
    assert rings(Table(GREYHAWK, f"alarm bell {when}"), len(stops)) == stops


def test_a_leap_day_rings_only_in_leap_years():
    table = Table("calendar harptos 1 Eleasis 1372", "alarm games every Shieldmeet")
    assert rings(table, 2) == ["1461 08:00", "2922 08:00"]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("wolves at full moon", ("wolves", 2, "17:01")),
        ("wolves at Celene's full moon", ("wolves", 79, "18:39")),
        ("wolves at the new moon at 21:00", ("wolves", 16, "21:00")),
        ("moot 5 Readying 12:00", ("moot", 24, "12:00")),
        ("moot Readying 5", ("moot", 24, "08:00")),
        ("moot Growfest", ("moot", 76, "08:00")),
        ("market on Godsday at noon", ("market", 2, "12:00")),
        ("new moon day 12 21:00", ("new moon", 12, "21:00")),
        ("howl at full moon in 3d", ("howl at full moon", 4, "08:00")),
        ("finish reaping 9:00", ("finish reaping", 1, "09:00")),
        ("at 9:00 all quiet", ("all quiet", 1, "09:00")),
    ],
)
def test_a_name_ends_where_the_rest_reads_as_a_time(line, meant):
    assert set_for(Table(GREYHAWK, f"alarm {line}")) == meant


def test_the_full_moon_is_tonights_only_until_dusk():
    table = Table("calendar greyhawk 11 Fireseek 576", "set time 17:00")
    assert set_for(_after(table, "alarm w at full moon"))[1] == 1
    assert set_for(_after(table, "set time 17:01", "alarm w at full moon"))[1] == 29
    assert "no moon" in Table().refusal("alarm w at full moon")


def _after(table, *lines):
    other = table.copy()
    other.type(*lines)
    return other


def test_daily_in_a_name_rings_once_and_says_so():
    table = Table()
    assert "rings once" in table.type("alarm daily prayers at 6:00")
    table.type("rest 2d")
    assert table.timers == []


def test_a_quiet_alarm_stops_nothing():
    table = Table("alarm bell in 1t quiet")
    assert "Alarm: bell." in table.type("3t")
    assert table.time == "08:30:00"


@pytest.mark.parametrize("action", ["rest 15d", "march plains 15d"])
def test_the_repeats_of_one_line_are_one_sentence(action):
    told = Table("add Ann", "alarm tithe every 3d at 7:00 quiet").type(action)
    assert told.count("tithe") == 1
    assert f"{5 if 'rest' in action else 4} times from day 4 at 07:00" in told


def test_a_repeating_effect_stops_a_search_but_not_a_rest():
    table = Table("timer poison every 1t", "spend 25min")
    assert (table.time, table.timer("poison").left_s) == ("08:10:00", 600)
    assert "52,560 times" in table.type("rest 365d")


def test_a_repeat_may_have_an_end():
    table = Table("timer acid every 1r for 3r")
    assert "3 times" in table.type("rest 1h")
    assert table.timers == []


def test_an_alarm_for_an_hour_keeps_to_it_and_an_effect_keeps_its_time():
    table = Table("alarm guards at 14:00", "timer ward until 14:00", "set time 12:00")
    assert (table.timer("guards").left_s, table.timer("ward").left_s) == (7200, 21600)
    assert "Alarm: guards." in table.type("set time 15:00")
    assert [timer["name"] for timer in table.timers] == ["ward"]


def test_a_repeat_that_is_jumped_over_rings_once_and_keeps_its_hour():
    table = Table("alarm pay every day at 9:00", "alarm bell every 5h at noon")
    told = table.type("set day 6")
    assert (told.count("Alarm: pay."), told.count("Alarm: bell.")) == (1, 1)
    assert (table.timer("pay").left_s, table.timer("bell").left_s) == (3600, 4 * 3600)
    table.type("set day 2")
    assert table.timer("pay").left_s == 3600


def test_setting_the_clock_back_does_not_bring_a_months_wages_early():
    table = Table("t", "alarm wages every month", "set time 8:00")
    assert table.timer("wages").left_s == 30 * DAY + 600


def test_an_alarm_keeps_its_date_when_today_is_given_another():
    table = Table(
        GREYHAWK, "alarm moot on 20 Fireseek", "alarm duel day 11", "alarm mass every Godsday"
    )
    table.type("calendar greyhawk 15 Fireseek 576")
    left = {timer["name"]: timer["left_s"] // DAY for timer in table.timers}
    assert left == {"moot": 5, "duel": 10, "mass": 3}
    assert "comes once more" in table.type("calendar harptos")


def test_every_sentence_about_an_alarm_or_a_hidden_timer_is_for_the_dm():
    table = Table("add Ann")
    lines = (
        "alarm a every 1t quiet",
        "secret timer light 2t on ann",
        "set a 1r",
        "rest 1h",
        "cancel all",
    )
    for line in lines:
        table.type(line)
        seen = [event.text for event in table.last.events if event.audience == "all"]
        assert seen == (["The party rested for 1 h."] if line == "rest 1h" else []), line


def test_a_secret_that_is_not_a_whole_timer_is_a_note():
    table = Table("secret alarm bells are trapped", "secret timer poison 3r")
    assert [(timer.name, timer.hidden) for timer in table.state.timers.values()] == [
        ("poison", True)
    ]


def test_a_moon_may_be_named_before_its_phase():
    before = Table("calendar greyhawk", "alarm wolves at Celene full moon")
    assert before.timers == Table("calendar greyhawk", "alarm wolves at full moon of Celene").timers


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("timer 6r every man for himself", ("every man for himself", 1, "08:06")),
        ("timer 1d12r every man for himself", ("every man for himself", 1, "08:10")),
        ("alarm day 9 Needfest feast", ("Needfest feast", 9, "08:00")),
        ("alarm 14:00 today", ("today", 1, "14:00")),
    ],
)
def test_a_name_after_the_time_may_open_like_more_of_it(line, meant):
    table = Table(GREYHAWK, line)
    assert set_for(table) == meant
    assert "none of it is part of the time" in table.text


@pytest.mark.parametrize("when", ["14:00 every Godsday", "6r every turn", "in 2h every 0t"])
def test_a_repeat_is_never_taken_for_a_name(when):
    assert Table(GREYHAWK).refusal(f"alarm {when}")
