"""A campaign as format 1 wrote it. Every later Winded must open it, so never build it again."""

import json
import shutil
from pathlib import Path

import pytest

from campaign_data.campaign import Campaign
from campaign_data.exports.export import FORMATS
from core.refusal import Refusal
from tests.campaign.playing import contents, logged, play, say, state, winded

KEPT = Path(__file__).parent / "v1"
LINES = (KEPT / "lines.txt").read_text("utf-8").splitlines()


@pytest.fixture
def path(home):
    return shutil.copytree(KEPT / "campaign", home / "harrow-moor")


def holds(found, stored):
    """A later Winded may add keys to the status."""
    if isinstance(stored, dict):
        return {key: holds(found[key], value) for key, value in stored.items()}
    if isinstance(stored, list):
        return [holds(*pair) for pair in zip(found, stored, strict=True)]
    return found


def test_it_opens_whole_and_reading_changes_nothing(path):
    assert winded("check").status == 0
    assert logged(path) == LINES
    stored = json.loads((KEPT / "status.json").read_bytes())
    assert holds(play(path, "status").result, stored) == stored
    assert all("Crow Ford" in winded("export", "--format", form).out for form in FORMATS)
    assert contents(path) == contents(KEPT / "campaign")


def test_it_covers_every_kind_of_state(path):
    journal = Campaign(path).timeline.log
    states = [journal.state_after(number) for number in range(1, journal.next_number)]
    parts = [each.chase for each in states]
    parts += [group.remainder for each in states for group in each.all_groups]
    parts += [part for each in states for who in each.party for part in (who.mount, who.vessel)]
    assert {type(part).__name__ for part in parts if part} == {
        *("StaminaChase", "InitiativeChase", "Mount", "Vessel"),
        *("Spending", "Walking", "Running", "Resting", "Marching"),
    }
    assert {timer.kind for timer in journal.state.timers.values()} == {"light", "effect", "alarm"}
    assert {each.calendar.name for each in states if each.calendar} == {"harptos", "greyhawk"}
    assert {"undo", "redo", "repair"} <= {journal.entry(n + 1).kind for n in range(len(states))}


def test_it_undoes_as_far_as_its_repair_and_redoes(path):
    with Campaign(path) as campaign:
        before, since_repair = campaign.state, LINES[LINES.index("import docs/party.csv") :]
        assert [say(campaign, "undo").result["line"] for _ in since_repair] == since_repair[::-1]
        assert campaign.state.party == []
        with pytest.raises(Refusal, match="Undo stops here"):
            say(campaign, "undo")
        for _ in since_repair:
            say(campaign, "redo")
    assert state(path) == before


def test_it_plays_on(path):
    more = ["go", "end", "light lantern", "join", "dismount", "camp", "march 3mi plains"]
    play(path, "redo", *more)
    assert logged(path) == [*LINES, "go", *more]
    assert winded("check").status == 0
