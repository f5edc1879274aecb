import pytest

from core.commands import completions
from tests.table import Table

NAMES = ("Mike", "Max", "Miles", "Conan", "Wolf", "Bard", "Hill", "Zoë", "Old Tom", "[/b] O'Neil")


@pytest.fixture
def table():
    return Table(*(f'add "{name}" hp20' for name in NAMES))


def changed_by(table, line):
    before = table.state.characters
    table.type(line)
    return [who.name for who in table.state.party if who != before[who.id]]


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("walk MIK 30", ["Mike"]),
        ("walk zoe 30", ["Zoë"]),
        ("walk old tom 30", ["Old Tom"]),
        ("walk [/b] 30", ["[/b] O'Neil"]),
        ("walk “[/b] O’Neil” 30", ["[/b] O'Neil"]),
        ("walk wolf, mike and old 30", ["Mike", "Wolf", "Old Tom"]),
        ("walk miles 2 miles", ["Miles"]),
        ("walk max 30", ["Max"]),
        ('sprint "Max" max', ["Max"]),
        ("sprint max", list(NAMES)),
        ("hurt max 3", ["Max"]),
        ("set conan con 15", ["Conan"]),
        ("set con con 15", ["Conan"]),
        ("set miles con 15", ["Miles"]),
        ("set miles 15", []),
        ("set bard bard", ["Bard"]),
        ("set mike bard", ["Mike"]),
        ("set mike's con to 15", ["Mike"]),
        ("mount wolf pony", ["Wolf"]),
        ("mount mike wolf", ["Mike"]),
        ('mount "Wolf" wolf', ["Wolf"]),
        ("mount old tom on a mule", ["Old Tom"]),
        ("mount mike, zoe giant lizard move 9", ["Mike", "Zoë"]),
        ("mount wolf", list(NAMES)),
        ("march hill", list(NAMES)),
    ],
)
def test_a_line_touches_just_those_it_names(table, line, names):
    assert changed_by(table, line) == names


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("walk mi 30", "Mike or Miles"),
        ("walk mkie 30", "Did you mean Mike?"),
        ("set mike conna con 12", "Did you mean Conan?"),
        ("mount mike conna pony", "Did you mean Conan?"),
        ("mount bob yak move 9", 'no character "bob"'),
        ("timer bless on mkie 6r", "Did you mean Mike?"),
        ("sprint max 5s", 'type "Max"'),
        ("set con 15", "Say whose"),
        ("march mike plains", "split"),
        ('walk "Old Tom 30', "never closed"),
        ("add MIKE", "already in the party"),
    ],
)
def test_a_doubtful_name_is_refused_with_the_cause(table, line, said):
    assert said in table.refusal(line)


def test_a_whole_name_beats_the_start_of_a_longer_one():
    assert changed_by(Table("add Annabel", "add Ann"), "walk ann 30") == ["Ann"]


def test_a_counted_pack_takes_orders_with_or_without_its_number():
    table = Table("add Ann", "chase 6 orcs gap 90ft", "sprint orcs")
    assert table.lane("orcs").order == "sprint"
    table.type("jog 6 orcs")
    assert table.lane("orcs").order == "jog"
    table.type('walk "6 orcs"')
    assert table.lane("orcs").order == "walk"


def test_free_text_is_kept_as_typed():
    assert Table().type("note [/b] Zoë owes dice 3 4") == "[/b] Zoë owes dice 3 4"


def test_a_character_that_a_terminal_would_obey_is_refused():
    assert "U+001B" in Table().refusal("note \x1b[2J")


@pytest.mark.parametrize(
    ("half", "whole"),
    [("spr", "sprint"), ("walk ol", 'walk "Old Tom"'), ("march heavy j", "march heavy jungle")],
)
def test_completion_finishes_the_last_word_or_phrase(table, half, whole):
    assert completions(table.state, half) == [whole]
