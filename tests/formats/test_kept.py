"""A campaign as each format since the first wrote it. Every later Winded must open them."""

import json
import shutil
from pathlib import Path

import pytest

from campaign_data.campaign import Campaign
from campaign_data.exports.export import FORMATS
from campaign_data.records import FORMAT
from core.refusal import Refusal
from tests.campaign.playing import contents, play, state, winded
from tests.formats.test_v1 import holds


@pytest.fixture(params=range(2, FORMAT + 1))
def kept(request):
    return Path(__file__).parent / f"v{request.param}"


@pytest.fixture
def path(home, kept):
    return shutil.copytree(kept / "campaign", home / "the-long-road")


def test_it_opens_whole_and_reading_changes_nothing(path, kept):
    assert winded("check").status == 0
    for question, stored in json.loads((kept / "answers.json").read_bytes()).items():
        assert holds(play(path, question).result, stored) == stored
    assert all("Crow Ford" in winded("export", "--format", form).out for form in FORMATS)
    assert contents(path) == contents(kept / "campaign")


@pytest.mark.parametrize("kept", [3], indirect=True)
def test_format_3_holds_what_format_2_could_not(path):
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
