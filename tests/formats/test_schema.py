import re
from pathlib import Path

import pytest

from campaign_data.records import FORMAT
from campaign_data.storage.upgrade import UPGRADERS
from tests.formats import schema


def pinned(form):
    return (Path(__file__).parent / f"v{form}" / "schema.txt").read_text("utf-8").splitlines()


def test_the_stored_schema_is_the_pinned_one():
    assert schema.lines() == pinned(FORMAT), "If that is meant: python -m tests.formats schema"


RESHAPED = re.compile(
    r"Character|Benighted|Event\.(place|travel)|Entry\.decided_in|Calendar\.name may be '"
    r"|\.(who|by|caught|awake|bearer) may be (str|\[str)|\.(timer|place|pieces) is required"
)
"""What the upgraders see to. The kept campaigns show that they do."""


@pytest.mark.parametrize("form", range(1, FORMAT))
def test_whatever_an_older_format_could_hold_can_still_be_read(form):
    then, now = set(pinned(form)), set(schema.lines())
    assert form in UPGRADERS
    lost = {line for line in then - now if not line.endswith("is required")}
    structs = {line.partition(".")[0] for line in then}
    newly_required = {
        line
        for line in now - then
        if line.endswith("is required") and line.partition(".")[0] in structs
    }
    assert [line for line in lost | newly_required if not RESHAPED.search(line)] == []
