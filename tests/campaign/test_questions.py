import pytest

from core.refusal import Refusal
from tests.campaign.playing import logged, new, play

PARTY = ["add Ann hp20", "add Bo hp9", "add Cy"]


def day(path, number):
    result = play(path, f"day {number}").result
    return result["place"], result["miles"], result["miles_total"]


def groups(path, number):
    return [tuple(each.values()) for each in play(path, f"day {number}").result["groups"]]


FILTERED = [
    *PARTY,
    "note We planned to meet at the Große Straße with Zoë",
    "note The ﬁrst key is Ann's",
    "session new Two",
    "rest 3d",
    "hurt bo 2",
    "secret the ferryman lies",
    "session new Three",
    "split cy as scouts",
    "march 3mi plains",
]


@pytest.mark.parametrize(
    ("words", "numbers"),
    [
        ("ann session 1", [0, 4]),
        ("bo ruling", []),
        ("bo party", [1, 7]),
        ("notes", [3, 4]),
        ("note secret", [3, 4, 8]),
        ("day 2", [6]),
        ("day 2-9 session 2", [6, 7, 8]),
        ("sessions 2-3 march", [11]),
        ("group scouts", [10, 11]),
        ("FERRYMAN lies", [8]),
        ('"lies ferryman"', []),
        ("straße", [3]),
        ("zoë", [3]),
        ("first", [4]),
        ("written", []),
        ("day 99", []),
    ],
)
def test_log_filters(words, numbers):
    assert logged(new(*FILTERED), words) == [FILTERED[number] for number in numbers]


def test_a_search_that_finds_nothing_says_so():
    path = new()
    assert play(path, "log").text == "Nothing is logged yet."
    assert play(path, "log dragon").text == "Nothing in the log matches that."


def test_the_log_of_a_split_party_is_in_game_order():
    path = new(*PARTY, "split cy as scouts", "3t", "note late", "switch main", "note early")
    text = play(path, "log note").text
    assert text == "Day 1\n  8  08:00:00  [main] early\n  6  08:30:00  [scouts] late"


def test_each_day_of_a_long_march():
    path = new(*PARTY, "here Home", "march plains 3d to Ford", "session new", "rest 3d", "t")
    assert [day(path, n) for n in range(1, 6)] == [
        ("Home", 24, 24),
        ("Home", 24, 48),
        ("Ford", 24, 72),
        ("Ford", 0, 72),
        ("Ford", 0, 72),
    ]
    assert play(path, "day 2").text.count("marched") == 1


def test_a_march_begun_at_dusk_does_not_pour_its_other_days_into_that_one():
    path = new(*PARTY, "march plains", "march hills 30d")
    assert len(play(path, "day 1").text.splitlines()) < 10


def test_undone_entries_are_no_part_of_a_day():
    path = new(
        *PARTY, "march 5mi plains to Wrong", "session new", "undo", "undo", "march 2mi plains"
    )
    assert day(path, 1) == (None, 2, 2)
    assert "Wrong" not in play(path, "day 1").text


def test_a_day_not_yet_reached_and_the_first_day_of_an_empty_log():
    path = new()
    assert day(path, 1) == (None, 0, 0)
    with pytest.raises(Refusal, match="Day 2 has not come yet: it is day 1"):
        play(path, "day 2")


def test_groups_apart_and_after_they_join():
    path = new(*PARTY, "march 4mi plains to Fork", "split cy as scouts", "march 2mi plains to Hill")
    play(path, "switch main", "march 68mi plains to City", "join", "camp")
    assert groups(path, 1) == [("main", "Fork", 24, 24), ("scouts", "Hill", 6, 6)]
    assert groups(path, 2) == [("main", "Fork", 24, 48), ("scouts", "Hill", 0, 6)]
    assert groups(path, 3) == [("main", "City", 24, 72)]


def test_miles_marched_together_add_to_those_marched_apart():
    path = new(*PARTY, "march 4mi plains", "split cy", "march 6mi plains", "join", "camp")
    assert day(path, 1) == (None, 10, 10)


def test_a_group_is_absent_from_days_before_it_split_off():
    path = new(*PARTY, "split cy as scouts", "switch main", "march plains 3d", "split bo as rear")
    play(path, "switch scouts", "t")
    assert [each[0] for each in groups(path, 1)] == ["main", "scouts"]
    assert [each[0] for each in groups(path, 3)] == ["main", "scouts", "rear"]


def test_days_skipped_or_miles_overruled_by_the_dm():
    path = new(*PARTY, "march plains to Ford", "set day 5", "set miles 100", "march 3mi plains")
    assert day(path, 3) == ("Ford", 0, 24)
    assert day(path, 5) == ("Ford", 3, 103)


@pytest.mark.parametrize(
    ("lines", "question", "refusal"),
    [
        ([], "recap", "Nothing is logged yet"),
        (["t"], "recap 2", "no session 2 yet"),
        (["session new"], "recap 1", "Nothing is logged in session 1"),
        (["t"], "log session 1 session 2", "gives the session twice"),
        (["t"], "journal day 1 players day 2", "gives the day twice"),
        ([], "why", "Nothing is logged yet"),
        (["t"], "why 2", "no entry 2"),
    ],
)
def test_asking_after_what_is_not_there(lines, question, refusal):
    with pytest.raises(Refusal, match=refusal):
        play(new(*lines), question)


def test_why_looks_back_past_entries_that_have_no_sum():
    path = new("add Ann", "march 6mi hills", "t", "undo", "here Crow Ford", "note rain")
    text = play(path, "why").text
    assert "Entry 2: march 6mi hills" in text and "12 points" in text


def test_why_explains_the_last_entry_that_stands_with_its_dice():
    path = new("add Mike con14 wis11", "sprint mike 20s dice 7", "session new", "undo")
    text = play(path, "why").text
    assert text.startswith("Entry 2: sprint mike 20s dice 7\n")
    assert "[house]" in text
    assert "d20 7 (typed)" in text
    assert play(path, "why 3").text.endswith("It has been undone.")


HARPTOS = ["add Ann", "calendar harptos 28 Hammer 1372", "march plains 6d", "note 2 hammers"]


@pytest.mark.parametrize(
    ("words", "days"),
    [
        ("29 Hammer", [2]),
        ("day 29 Hammer 1372 DR", [2]),
        ("the 1st of Alturiak", [5]),
        ("Midwinter 1372", [4]),
        ("Hammer 1372", [1, 2, 3]),
        ("29-30 Hammer", [2, 3]),
        ("30 Hammer to 1 Alturiak", [3, 4, 5]),
        ("day 2-3", [2, 3]),
        ("hammers", [6]),
    ],
)
def test_a_date_will_do_for_a_day(words, days):
    path = new(*HARPTOS)
    assert [each["day"] for each in play(path, f"journal {words}").result["days"]] == days
    headings = [row for row in play(path, f"log {words}").text.splitlines() if row[0] != " "]
    assert [int(row.split()[1].rstrip(",")) for row in headings] == days


def test_day_takes_one_date():
    path = new(*HARPTOS)
    assert day(path, "29 Hammer") == day(path, 2) == (None, 24, 48)
    assert day(path, "Midwinter") == (None, 24, 96)
    assert logged(path, "hammer") == [HARPTOS[1], HARPTOS[3]]
    with pytest.raises(Refusal, match="more than one day"):
        play(path, "day Hammer 1372")


def test_a_new_kind_of_entry_does_not_hide_the_word():
    path = new("add Ann", "note foul weather ahead", "weather snow", "note rolled in", "roll 1d6")
    assert logged(path, "weather") == ["note foul weather ahead", "weather snow"]
    assert logged(path, "weather note") == ["note foul weather ahead"]
    assert logged(path, "roll") == ["note rolled in", "roll 1d6"]


def test_what_is_pinned_stands_at_its_day():
    path = new("add Ann", "march plains 4d", "camp", "march plains to Ford", "rest 2d")
    play(path, "on day 2 here Old Oak", "on day 2 note an owl")
    assert [day(path, n)[0] for n in range(1, 8)] == [None, *["Old Oak"] * 3, *["Ford"] * 3]
    assert [day(path, n)[2] for n in (2, 3, 7)] == [48, 72, 120]
    assert logged(path)[2:4] == ["on day 2 here Old Oak", "on day 2 note an owl"]
    rows = play(path, "log").text.splitlines()
    assert rows[rows.index("Day 3") - 1].endswith("18:00:00  an owl")
    assert "an owl" not in play(path, "day 7").text


def test_a_day_after_an_entry_was_inserted():
    path = new("add Ann", "march plains", "march plains 3d", "insert 2 here Inn")
    assert day(path, 3) == ("Inn", 24, 72)


def test_the_log_lists_mendings_only_when_asked_and_why_has_the_earlier_lines():
    path = new("add Ann", "march 1mi plains", "note amend the treaty", "t")
    play(path, "amend 2 march 2mi plains", "amend 2 march 3mi plains", "strike 4")
    assert logged(path) == ["add Ann", "march 3mi plains", "note amend the treaty"]
    assert logged(path, "amend") == [
        "note amend the treaty",
        "amend 2 march 2mi plains",
        "amend 2 march 3mi plains",
        "strike 4",
    ]
    assert play(path, "why 2").text.splitlines()[:3] == [
        "Entry 2: march 3mi plains",
        "Amended from: march 2mi plains",
        "Amended from: march 1mi plains",
    ]
    assert play(path, "why 4").text.endswith("It has been struck.")


def test_show_takes_an_animal():
    path = new("add Ann", "animal Bessie mule load 300")
    assert play(path, "show bes").text.startswith("Bessie")
