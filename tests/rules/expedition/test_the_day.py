import pytest

from tests.table import Table


def late_start(*lines):
    """Six hours before sunset."""
    return Table("add Ann con18", "rule daylight on", "spend 4h", *lines)


def test_sunset_halts_a_march_and_the_points_are_lost():
    table = late_start()
    assert "halted at sunset" in table.type("march plains")
    assert (table.time, table.travel.miles, table.travel.points_left) == ("18:00:00", 14.4, 0)
    table.type("rest until 07:00", "march 12mi plains")
    assert (table.day, table.time) == (2, "13:00:00")


def test_a_short_day_counts_as_one_of_a_legs_days():
    table = late_start("march plains 2d")
    assert (table.day, table.travel.miles) == (2, 38.4)


def test_sunset_ends_a_forced_day_with_its_check():
    table = late_start("force plains dice 1")
    assert (table.time, table.travel.miles, table.ann.fatigue) == ("18:00:00", 18, 1)
    table.type("force 3mi plains")
    assert (table.day, table.time) == (2, "09:00:00")


@pytest.mark.parametrize("words", ["by night", "at night", "nonstop"])
def test_a_leg_by_night_goes_on_as_darkness(words):
    table = late_start("rule obstacles on", f"march plains {words}")
    assert (table.time, table.travel.miles) == ("22:00:00", 14.4 + 6.4)


def test_vessels_halt_at_sunset_unless_they_go_nonstop():
    assert late_start("board cog", "sail").travel.miles == 18
    table = late_start("board cog", "sail 3d nonstop")
    assert (table.day, table.time, table.travel.miles) == (4, "12:00:00", 216)
    assert [event.travel.day for event in table.last.events] == [1, 2, 3, 4]


def test_a_leg_until_a_time_ends_then_or_with_the_day():
    table = Table("add Ann", "march plains until 13:00, hills until 20:00")
    assert (table.day, table.time, table.travel.miles) == (1, "18:00:00", 18)
    assert "Today's march is over" in table.refusal("march until 21:00")
    table.type("march plains until 10:30")
    assert (table.day, table.time, table.travel.miles) == (2, "10:30:00", 24)


def test_a_leg_whose_time_passed_during_a_stop_is_dropped():
    table = Table("add Ann", "alarm horn in 1h", "march plains until 10:00", "spend 2h")
    assert "until 10:00 was dropped" in table.type("resume")
    assert (table.time, table.travel.miles) == ("11:00:00", 2.4)


@pytest.mark.parametrize(
    ("leg", "time"),
    [("6mi", "11:00"), ("6mi downstream", "10:00"), ("6mi upstream current 1/2", "12:00")],
)
def test_oars_feel_the_current(leg, time):
    assert Table("add Ann", "board canoe", f"row {leg}").time[:5] == time


def test_a_current_as_fast_as_the_boat_is_refused():
    assert "no headway" in Table("add Ann", "board canoe").refusal("row 1mi upstream current 2")


def test_a_march_asks_again_for_its_speed_when_an_effect_ends():
    table = Table("add Ann", "timer limp 5h on ann x1/2")
    assert table.ask("plan 18mi plains").normal["arrive_time"] == "18:00:00"
    table.type("march plains")
    assert (table.travel.miles, table.ann.distance_ft) == (18, 18 * 5280)


def test_a_march_stops_when_it_can_no_longer_go_on():
    table = Table("add Ann", "timer wings 1h on ann fly 20")
    assert "cannot swim" in table.type("march 40mi sea")
    assert (table.time, table.travel.miles) == ("09:00:00", 4)


def test_a_led_animal_sets_the_pace():
    table = Table("add Ann", "animal Bessie mule load 300")
    assert "marched 16 miles of plains (Bessie set the pace)" in table.type("march plains")


@pytest.mark.parametrize(
    ("lines", "where"),
    [
        ([], "dungeon"),
        (["march 1mi road", "3t"], "outdoors"),
        (["march 1mi road", "walk 60"], "dungeon"),
        (["march 1mi road", "pace brisk", "walk 60"], "outdoors"),
        (["outdoors", "walk 60"], "outdoors"),
        (["town", "walk 60"], "town"),
        (["dungeon", "march 1mi road"], "outdoors"),
        (["outdoors", "march 1mi road", "walk 60"], "dungeon"),
    ],
)
def test_where_a_group_is(lines, where):
    assert Table("add Ann", *lines).where == where


@pytest.mark.parametrize(("where", "checks"), [("dungeon", 24), ("outdoors", 6), ("town", 0)])
def test_where_it_is_decides_the_checks(where, checks):
    table = Table("add Ann", "march 1mi forest", "rule encounters on", where, "spend 1d")
    assert len(table.last.rolls) == checks


@pytest.mark.parametrize(
    ("lines", "needed"),
    [([], 5), (["note wolves howl", "torch"], 5), (["pace brisk"], 5), (["r"], 4), (["camp"], 4)],
)
def test_a_party_on_the_march_is_easier_to_surprise(lines, needed):
    table = Table("add Ann", "march 3mi road", *lines)
    assert table.dice_asked("surprise")[0].at_least == needed


def encounter_at(hour):
    return lambda die: 1 if die.at % 86_400 == hour * 3_600 else die.sides


@pytest.mark.parametrize(
    ("hour", "awake"),
    [(21, "Everyone is awake"), (1, "Bo and Cy, on the second"), (5, "Di, on the third")],
)
def test_an_encounter_in_camp_names_who_is_awake(hour, awake):
    table = Table("add Ann", "add Bo", "add Cy", "add Di", rolls=encounter_at(hour))
    assert awake in table.type("watches ann, bo cy, di", "rule encounters on", "march forest 2d")


def test_the_watch_of_one_who_has_left_is_shared_out():
    table = Table("add Ann", "add Bo", "add Cy", "watches ann, bo, cy", "rest until second watch")
    assert table.time == "00:40:00"
    table.type("split cy as scouts", "switch main", "rest until second watch")
    assert table.time == "02:00:00"
    assert "only 2 watches" in table.refusal("rest until third watch")


def patient(*lines):
    return Table("add Ann fighter con17 hp 10/90", "add Bo hp 1/9", "rule healing book", *lines)


@pytest.mark.parametrize(
    ("line", "ann", "bo"),
    [
        ("march plains", 11, 2),
        ("hurt ann 2", 8, 2),
        ("sprint bo 2s", 11, 1),
        ("force 3mi plains", 10, 1),
    ],
)
def test_by_the_book_an_easy_day_heals_a_point(line, ann, bo):
    table = patient(line, "camp")
    assert (table.ann.hp, table.bo.hp) == (ann, bo)
    table.type("camp")
    assert (table.ann.hp, table.bo.hp) == (ann + 1, bo + 1)


def test_a_chase_spoils_the_day_for_all():
    table = patient("chase orcs gap 300ft", "go", "end", "camp")
    assert (table.ann.hp, table.bo.hp) == (10, 1)


def test_whole_days_in_bed_heal_three_and_each_seventh_adds_the_con_bonus():
    table = patient("rest 7d in bed")
    assert table.ann.hp == 10 + 1 + 6 * 3
    assert table.text.count("Ann") == 1
    table.type("rest 1d in bed")
    assert table.ann.hp == 10 + 1 + 7 * 3 + 3
    table.type("r", "rest 2d in bed")
    assert table.ann.hp == 35 + 1 + 3


def test_expedition_turns_its_rules_on_and_off():
    table = Table("expedition on")
    on = dict.fromkeys(("weather", "obstacles", "lost", "encounters", "daylight"), "on")
    assert table.ask("expedition") == on | {"healing": "book"}
    table.type("expedition off")
    assert table.state.settings == Table().state.settings
