"""Whatever is typed gives a result or a Refusal, and leaves a table that can still be shown."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.commands import COMMANDS, command_of, completions, parse
from core.outcomes import Played
from core.refusal import Refusal
from tests.conftest import SOAK
from tests.properties.lines import mangled, scenes, varied

GAMES = 400 if SOAK else 40
NOISE = st.text(max_size=30)
NOISY_ARGUMENTS = st.builds("{} {}".format, st.sampled_from([*COMMANDS, "mike", "search"]), NOISE)


def played(table, line):
    completions(table.state, line)
    try:
        writes = parse(table.state, line).writes
        table.type(line)
    except Refusal as refusal:
        assert str(refusal), line
        return False
    except Exception as fault:
        fault.add_note(line)
        raise
    if isinstance(table.last, Played):
        assert table.text and writes, line
    return True


def assert_it_can_be_shown(table):
    assert json.loads(json.dumps(table.ask("status"), allow_nan=False)) == table.status


def games(make, lines=20):
    """Yields the command of each line that is played, and None for each that is refused."""
    for seed in range(GAMES):
        rng, table = random.Random(seed), scenes()[seed % len(scenes())].copy()
        table.rolls = lambda die, seed=seed: random.Random(f"{seed}{die.key}").randint(1, die.sides)
        for _ in range(lines):
            line = make(rng, table)
            command = command_of(line, table.state)
            yield command.name if played(table, line) else None
        assert_it_can_be_shown(table)


def test_fair_lines_of_every_command_are_mostly_played():
    names = list(games(varied))
    assert names.count(None) < len(names) / 3
    assert len(set(names)) > 0.85 * len(COMMANDS)


def test_real_words_in_any_order_give_a_result_or_a_refusal():
    names = list(games(mangled))
    assert len(names) / 10 < names.count(None) < len(names) * 0.9


@pytest.mark.parametrize("scene", [1, 3])
@given(lines=st.lists(NOISE | NOISY_ARGUMENTS, min_size=10, max_size=10))
def test_random_text_gives_a_result_or_a_refusal(scene, lines):
    table = scenes()[scene].copy()
    for line in lines:
        played(table, line)
    assert_it_can_be_shown(table)
