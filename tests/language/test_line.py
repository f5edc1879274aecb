"""A line is read once, into a value that can say itself and what may follow it."""

import random

import pytest

from core.commands import completions, parse
from core.dice import Cup
from core.engine import decide
from core.refusal import Refusal
from tests.properties.lines import scenes, varied
from tests.table import Table


@pytest.fixture
def table():
    party = ("add Ann hp20", "add Bo mage 5 hp9", "torch ann", "calendar harptos")
    return Table(*party, "here Oakhollow", "way Oakhollow to Mill 9mi road")


@pytest.mark.parametrize(
    ("said", "manual"),
    [
        ("ann -8 bo -3", "hurt ann 8 bo 3"),
        ("bo takes 1d6 from a dart dice 4", "hurt bo 1d6 from a dart dice 4"),
        ("ann puts out her torch", "snuff ann's torch"),
        ("bo casts haste on ann", "cast haste on ann by bo"),
        ("we make camp", "camp"),
        ("gallop 30s bo", "sprint bo 30s"),
        ("3t", "spend 3t"),
        ("how far is it to Mill?", "plan to Mill"),
    ],
)
def test_a_line_prints_itself_in_the_manuals_wording(table, said, manual):
    assert str(parse(table.state, said)) == manual


def test_a_printed_line_reads_back_as_the_same_line():
    compared = 0
    for seed in range(600):
        table = scenes()[seed % len(scenes())]
        try:
            line = parse(table.state, varied(random.Random(seed), table))
        except Refusal:
            continue
        again = parse(table.state, str(line))
        assert (again.command, again.arguments) == (line.command, line.arguments), line.text
        compared += 1
    assert compared > 400


def test_one_reading_serves_any_fall_of_its_dice(table):
    line = parse(table.state, "hurt ann 1d6 bo 1d4")
    for face in (1, 4):
        played = decide(table.state, line, Cup(lambda die, face=face: face))
        assert [who.hp for who in played.state.party] == [20 - face, 9 - face]


def test_one_reading_of_a_route_serves_wherever_the_party_stands(table):
    line = parse(table.state, "march to Mill")
    table.type("march 3mi road")
    assert decide(table.state, line, Cup(lambda die: 1)).state.group.miles == 9


@pytest.mark.parametrize(
    ("line", "writes"),
    [
        ("ways Mill", False),
        ("ways import roads.csv", True),
        ("weather", False),
        ("weather snow", True),
        ("preview t", False),
        ("undo", True),
    ],
)
def test_a_line_knows_whether_it_writes(table, line, writes):
    assert parse(table.state, line).writes == writes


@pytest.mark.parametrize(
    ("typed", "some", "none"),
    [
        ("march 10mi ", ["plains", "road", "until"], ["dusk", "Ann", "Mill"]),
        ("march 10mi plains, hills until ", ["dusk", "tomorrow"], ["plains", "road"]),
        ("march 10mi plains to ", ["Mill", "Oakhollow"], ["plains"]),
        ("rule ", ["chase", "dice"], ["initiative"]),
        ("rule chase ", ["initiative", "stamina"], ["dice"]),
        ("cast ", ["haste"], ["lvl"]),
        ("cast haste on ", ["Ann", "party"], ["haste"]),
        ("set ", ["Ann", "torch", "time"], ["elf"]),
        ("set ann ", ["con", "elf"], ["time"]),
        ("snuff ", ["torch", "all"], []),
        ("alarm pay at ", ["dawn", "full moon"], ["Ann"]),
        ("timer bless 6r on ", ["Ann", "Bo"], ["dawn"]),
        ("chase worgs ", ["gap", "goal"], ["Ann"]),
        ("mount ann ", ["pony", "Bo"], []),
        ("split ann ", ["as", "Bo"], []),
        ("session ", ["new", "title"], []),
        ("ann ", ["takes", "runs", "con"], ["march"]),
    ],
)
def test_completion_offers_only_what_can_come_next(table, typed, some, none):
    offered = {line.removeprefix(typed) for line in completions(table.state, typed)}
    assert (offered & set(some), offered & set(none)) == (set(some), set())


def test_nothing_is_offered_for_the_dms_own_text(table):
    assert completions(table.state, "note ") == completions(table.state, "note a") == []
