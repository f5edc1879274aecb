"""A campaign as format 2 wrote it. Every later Winded must open it."""

import json
import shutil
from pathlib import Path

import pytest

from campaign_data.campaign import Campaign
from campaign_data.exchange.export import FORMATS
from core.refusal import Refusal
from tests.campaign.playing import contents, logged, play, state, winded
from tests.formats.test_v1 import holds

KEPT = Path(__file__).parent / "v2"


@pytest.fixture
def path(home):
    return shutil.copytree(KEPT / "campaign", home / "the-long-road")


def test_it_opens_whole_and_reading_changes_nothing(path):
    assert winded("check").status == 0
    for question, stored in json.loads((KEPT / "answers.json").read_bytes()).items():
        assert holds(play(path, question).result, stored) == stored
    assert all("Crow Ford" in winded("export", "--format", form).out for form in FORMATS)
    assert contents(path) == contents(KEPT / "campaign")


def test_it_holds_what_format_1_could_not(path):
    log = Campaign(path).journal
    entries = [log.entry(number) for number in range(1, log.next_number)]
    assert any(entry.mending for entry in entries)
    assert any(entry.pinned for entry in Campaign(path).timeline.entries())
    assert any(event.fact for entry in entries for event in entry.events)
    assert log.sky == log.state.sky is not None


def test_it_undoes_to_its_start_and_redoes(path):
    before, undone = state(path), 0
    with Campaign(path) as campaign:
        with pytest.raises(Refusal, match="nothing to undo"):
            while True:
                campaign.run("undo")
                undone += 1
        assert campaign.state.party == []
        for _ in range(undone):
            campaign.run("redo")
    assert state(path) == before


def test_it_plays_on(path):
    before = logged(path)
    play(path, "t", "session new", "note on")
    assert logged(path) == [*before, "t", "session new", "note on"]
    assert winded("check").status == 0
