"""Each word of an accepted line has an effect, is kept as text, or is named in a remark."""

import random
import re
from functools import cache

import pytest

from core.commands import COMMANDS, command_of
from core.refusal import Refusal
from tests.conftest import SOAK
from tests.properties.lines import accepts, examples, scenes, varied

STRAYS = ("zyx", "7", "900ft", "1d6")


def outcome(table, line):
    """All that came of a line, or None if it was refused."""
    table = table.copy()
    try:
        table.type(line)
    except Refusal:
        return None
    waiting = getattr(getattr(table.last, "take", None), "__closure__", None) or ()  # For a file.
    return re.sub(r" at 0x\w+", "", repr([table.last, *(each.cell_contents for each in waiting)]))


@cache
def accepted():
    rng = random.Random(1)
    tables = rng.choices(scenes(), k=3_000 if SOAK else 100)
    made = [(varied(rng, table), table) for table in tables]
    lines = [*examples(), *((line, table) for line, table in made if accepts(table, line))]
    return [(command_of(line, table.state).name, line, table) for line, table in lines]


def lines_of(name):
    found = [(line, table) for each, line, table in accepted() if each == name]
    assert found, f"No scene takes a line of {name}."
    return found


@pytest.mark.parametrize("name", COMMANDS)
def test_a_stray_word_is_never_dropped(name):
    for line, table in lines_of(name):
        words, usual = line.split(), outcome(table, line)
        for place in range(1, len(words) + 1):
            for stray in STRAYS:
                longer = " ".join([*words[:place], stray, *words[place:]])
                assert outcome(table, longer) != usual, longer


@pytest.mark.parametrize("name", COMMANDS)
def test_a_figure_given_twice_is_never_dropped(name):
    """Whichever of the two is kept, the line must not come out as if it had only that one."""
    for line, table in lines_of(name):
        for pair in re.finditer(r" [a-z]+ (\d+)[a-z]*(?= |$)", line.partition(" dice ")[0]):
            other = pair[0].replace(pair[1], str(int(pair[1]) + 1))
            before, after = line[: pair.start()], line[pair.end() :]
            both = outcome(table, before + pair[0] + other + after)
            alone = (outcome(table, line), outcome(table, before + other + after))
            assert both is None or both not in alone, before + pair[0] + other + after
