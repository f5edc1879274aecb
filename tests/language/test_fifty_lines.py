"""Fifty lines that a model wrote as a DM would say them, before it had seen the grammar."""

from pathlib import Path

from core.refusal import Refusal
from tests.table import Table

LINES = Path(__file__).with_name("fifty_lines.txt").read_text(encoding="utf-8").splitlines()


def test_an_evening_of_them_is_refused_only_for_timers_that_have_run_out():
    table, refused = Table(rolls=3), {}
    for line in LINES:
        try:
            table.type(line)
        except Refusal as refusal:
            refused[line] = str(refusal), table.copy()
    assert len(LINES) == 50
    assert list(refused) == ["put out the torch", "cancel bless"]
    for line, (said, then) in refused.items():
        assert "ritual" in said  # The one timer that is left.
        assert "cancelled" in then.copy().type("cancel ritual")
        assert then.type("torch darien", "timer bless 6r", line)
