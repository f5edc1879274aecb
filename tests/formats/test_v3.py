"""A campaign as format 3 wrote it. Every later Winded must open it."""

import json
import shutil
from pathlib import Path

import pytest

from campaign_data.campaign import Campaign
from core.refusal import Refusal
from tests.campaign.playing import contents, play, state, winded
from tests.formats.test_v1 import holds

KEPT = Path(__file__).parent / "v3"


@pytest.fixture
def path(home):
    return shutil.copytree(KEPT / "campaign", home / "the-long-road")


def test_it_opens_whole_and_reading_changes_nothing(path):
    assert winded("check").status == 0
    for question, stored in json.loads((KEPT / "answers.json").read_bytes()).items():
        assert holds(play(path, question).result, stored) == stored
    assert contents(path) == contents(KEPT / "campaign")


def test_it_holds_what_format_2_could_not(path):
    log = Campaign(path).timeline.log
    mendings = [each for n in range(1, log.next_number) if (each := log.entry(n).mending)]
    assert any(piece.mend == 0 for each in mendings for piece in each.pieces)
    assert list(path.glob("parts/*.json"))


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
