"""Lines that could be taken for something else. They do what was meant, or change nothing."""

import random

import pytest

from core.commands import COMMANDS
from core.outcomes import Played
from core.refusal import Refusal
from tests.properties.lines import examples
from tests.table import Table

ASKING = ("can {}", "should {}", "what if {}", "how long would {} take", "did {}", "{}?", "{} ??")
COUNTED = ("gp", "gold", "xp", "levels", "torches", "minutes", "rounds", "feet", "lb", "str")
WOUNDS = (
    *("hurt thorin {}", "heal thorin {}", "thorin -{}", "thorin +{}", "thorin takes {}"),
    *("thorin loses {}", "thorin gains {}", "thorin heals {}", "hurt party {}", "thorin took {}"),
)
OWN_WORDS = (
    *("hurt thorin 3 {}", "spend 2 turns {}", "2 turns digging {}", "search the room {}"),
    *("here Mill {}", "march 3mi plains to Mill {}"),
)
SECOND_THINGS = ("and elara searches", "then rest 1 hour", ", elara lights a torch")


@pytest.fixture
def table():
    return Table("add Thorin con16 hp20/28", "add Elara hp14", "stock torches 10", "here Keep")


def changes(table, line):
    table = table.copy()
    try:
        table.type(line)
    except Refusal:
        return False
    return isinstance(table.last, Played)


@pytest.mark.parametrize(
    ("line", "first_offer"),
    [
        ("Thorin takes 10 minutes", "spend 10 minutes"),
        ("Thorin loses 10 gp", "note Thorin loses 10 gp"),
        ("3t at the inn", "spend 3t at the inn"),
        ("3 days of bed rest at the temple", "rest 3 days in bed"),
        ("hurt thorin 4 and elara lights a torch", "hurt thorin 4"),
    ],
)
def test_a_line_that_is_not_what_it_looks_like_offers_what_it_is(table, line, first_offer):
    table.refusal(line)
    assert table.offers[0] == first_offer


@pytest.mark.parametrize(
    ("line", "walk", "march"),
    [
        ("walk 3h through the hills", "walk 3h", "march 3 hours rolling hills"),
        ("walk 3 miles to the Keep", "walk 3 miles", "march 3 miles plains to Keep"),
    ],
)
def test_a_long_walk_across_country_offers_both_the_walk_and_the_march(table, line, walk, march):
    table.refusal(line)
    assert table.offers[:2] == [walk, march]


def test_a_few_steps_into_the_forest_are_still_a_walk(table):
    assert "walked 60 ft" in table.type("walk 60 ft into the forest")


def test_con_that_is_lost_is_drained(table):
    table.type("Thorin loses 2 con")
    assert (table.thorin.con, table.thorin.con_full) == (14, 16)


@pytest.mark.parametrize(
    ("line", "value"), [("3 turns in minutes", 30), ("90 rounds = ? turns", 9)]
)
def test_a_sum_passes_no_time(table, line, value):
    assert table.ask(line).value == value
    assert table.elapsed_s == 0


def test_time_spent_resting_in_town_is_rest_in_town(table):
    meant = table.copy()
    meant.type("town", "rest 3 days")
    table.type("spend 3 days in town resting")
    assert table.status == meant.status


@pytest.mark.parametrize("wound", WOUNDS)
def test_what_follows_a_number_says_what_is_counted(table, wound):
    rng = random.Random(wound)
    assert changes(table, wound.format(3))
    for noun in COUNTED:
        spelt = rng.choice((str.lower, str.upper, str.title))(noun)
        line = wound.format(f"{rng.randint(2, 500)} {spelt}")
        assert not changes(table, line), line


@pytest.mark.parametrize("opening", OWN_WORDS)
def test_a_second_thing_to_do_is_never_swallowed_by_the_dms_own_words(table, opening):
    assert changes(table, opening.format(""))
    for more in (*SECOND_THINGS, "how long is left"):
        assert not changes(table, opening.format(more)), opening.format(more)


def test_no_command_changes_the_game_when_it_is_put_as_a_question():
    """A note or a title may well end in a question mark, and is kept as it was typed."""
    asked = set()
    for line, table in examples():
        if not changes(table, line):
            continue
        for question in (form.format(line) for form in ASKING):
            asked.add(line)
            if changes(table, question):
                assert question.split()[-1] in table.copy().type(question), question
                assert question.split()[0] in ("note", "secret", "session", "on"), question
    assert len(asked) > len(COMMANDS) / 2
