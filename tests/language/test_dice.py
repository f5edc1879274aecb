"""Dice where an amount goes, and `roll`."""

import pytest
from msgspec.structs import replace

from core.commands import completions, parse
from core.dice import Cup
from core.engine import decide
from tests.table import Table


@pytest.fixture
def table():
    return Table("add Ann hp99", "add Bo hp99", rolls=3)


def faces(table):
    return [roll.face for roll in table.last.rolls]


@pytest.mark.parametrize(
    ("rolled", "plain"),
    [
        ("timer fog 1d4+4 turns", "timer fog 7t"),
        ("timer fog 1d4 + 4 turns dice 1", "timer fog 5t"),
        ("timer fog 1d4hours", "timer fog 3h"),
        ("timer fog 1d4 h", "timer fog 3h"),
        ("timer fog 2d6r", "timer fog 6r"),
        ("timer fog (1d30) minutes", "timer fog 3min"),
        ("timer fog 1d4h", "timer fog 28h"),
        ("timer fog 2d6hr", "timer fog 54h"),
        ("timer fog 1d5hours", "timer fog 29h"),
        ("timer fog 1d30min", "timer fog 1470min"),
        ("secret timer fog 1d4 turns dice 2", "secret timer fog 2t"),
        ("light lantern ann 1d6 turns", "lantern ann 3t"),
        ("walk 2d6x10 ft", "walk 60"),
        ("walk (1d6+1)×10 ann", "walk ann 40"),
        ("walk d% dice 00", "walk 100"),
        ("d6 turns", "3t"),
        ("march 2d6 miles plains dice 6 6", "march 12mi plains"),
        ("hurt ann 2d6+1d4-1", "hurt ann 8"),
        ("hurt ann 1d1000 dice 37", "hurt ann 37"),
        ("hurt ann 1d4-3", "hurt ann 1"),
        ("hurt ann 1d6 bo 1d6 dice 2 5", "hurt ann 2 bo 5"),
        ("add Cy con 3d6 hp 2d8", "add Cy con 9 hp 6"),
    ],
)
def test_dice_stand_for_their_sum(table, rolled, plain):
    other = table.copy()
    table.type(rolled)
    other.type(plain)
    timers = {id_: replace(each, rolled=False) for id_, each in table.state.timers.items()}
    assert replace(table.state, timers=timers) == other.state


def test_the_faces_are_shown_and_logged_and_never_asked_for(table):
    assert table.dice_asked("hurt ann 2d6+1") == ()
    assert "Rolled 2d6+1: 9 (dice 5 3)." in table.type("hurt ann 2d6+1 dice 5")
    assert [(roll.face, roll.by) for roll in table.last.rolls] == [(5, "table"), (3, "winded")]


def test_typed_faces_go_to_the_amount_before_any_save(table):
    table.type("sprint ann 1d6+10 s dice 2 19")
    assert [(r.die.kind, r.face) for r in table.last.rolls] == [("amount", 2), ("wisdom save", 19)]


def test_each_die_of_a_line_has_a_seed_of_its_own(table):
    table.type("hurt ann 2d6 bo 2d6")
    assert len({roll.die.key for roll in table.last.rolls}) == 4


@pytest.mark.parametrize(
    "line", ["walk 1d6x10 ann dice 4", "light lantern ann 1d6 turns dice 4", "search 1d6t dice 4"]
)
def test_a_line_that_is_read_twice_rolls_once(table, line):
    assert "ignored" not in table.type(line)
    assert faces(table) == [4]


def test_completion_rolls_nothing(table):
    assert completions(table.state, "hurt ann 2d6 b") == ["hurt ann 2d6 Bo"]


def test_days_and_hours_that_look_like_dice_say_how_to_mean_dice(table):
    for typed in ("1d4h", "1d30min"):
        dice = table.type(f"timer fog {typed}").partition("For dice, type: ")[2]
        table.type(f"timer mist {dice}")
        assert faces(table) == [3]


def test_a_question_shows_its_dice(table):
    assert table.type("convert 2d6 turns to h").splitlines()[0] == "Rolled 2d6: 6 (dice 3 3)."


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("roll 2d6+1 dice 3 4", {"total": 8, "hit": None}),
        ("2d6x10", {"total": 60, "hit": None}),
        ("roll 1d4-5", {"total": -2, "hit": None}),
        ("roll 100d1000", {"total": 300, "hit": None}),
        ("roll 2 in 6 dice 2", {"total": 2, "hit": True}),
        ("roll 2-in-6 secret door", {"total": 3, "hit": False}),
        ("roll 30% dice 31", {"total": 31, "hit": False}),
    ],
)
def test_a_roll_is_logged_for_the_dm_alone(table, line, result):
    assert table.ask(line) == result
    assert {event.audience for event in table.last.events} == {"dm"}


def test_a_roll_for_a_character_is_the_players(table):
    assert [(die.who, die.sides) for die in table.dice_asked("ann rolls d20")] == [("Ann", 20)]
    assert table.dice_asked("roll d20 for luck") == ()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("roll 101d6", "100 dice of 1,000 sides"),
        ("roll 1d1001", "100 dice of 1,000 sides"),
        ("hurt ann 60d6 bo 41d6", "100 dice of 1,000 sides"),
        (f"walk {'9' * 900}d{'9' * 900}", "100 dice of 1,000 sides"),
        ("roll 0d6", "at least one die"),
        ("roll 2d6 dice 7 1", "d6 cannot show 7"),
        ("hurt ann 1d6 dice pass", "needs a number"),
        ("roll 7 in 6", "1 to 6"),
        ("timer sleep 2-8 rounds", "2d4"),
        ("hurt ann 2-7", "1d6+1"),
        ("day 1d4", "plain number"),
    ],
    ids=lambda text: text[:24],
)
def test_dice_that_will_not_do(table, line, said):
    assert said in table.refusal(line)


def test_a_character_may_be_named_like_a_die():
    table = Table("add D6 hp9")
    decide(table.state, parse(table.state, "walk d6 30"), Cup(None))
    table.type("hurt d6 2")
    assert table.d6.hp == 7
