"""A campaign as format 2 wrote it. Every later Winded must open it."""

import shutil
from pathlib import Path

import pytest

from campaign_data.campaign import Campaign
from campaign_data.repair.check import findings
from campaign_data.storage.folder import Folder
from core.facts.base import Who
from core.facts.party import Joined
from core.facts.timers import TimerBegan, TimerEnded
from tests.campaign.playing import contents, logged, play, state, winded
from tests.faults.stopping import every_stop

KEPT = Path(__file__).parent / "v2"


@pytest.fixture
def path(home):
    return shutil.copytree(KEPT / "campaign", home / "the-long-road")


def test_it_holds_what_format_1_could_not(path):
    log = Campaign(path).timeline.log
    entries = [log.entry(number) for number in range(1, log.next_number)]
    assert any(entry.mending for entry in entries)
    assert any(entry.pinned for entry in Campaign(path).timeline.entries())
    assert any(event.fact for entry in entries for event in entry.events)
    assert log.sky == log.state.sky is not None


def test_it_plays_on(path):
    before = logged(path)
    play(path, "t", "session new", "note on")
    assert logged(path) == [*before, "t", "session new", "note on"]
    assert winded("check").status == 0


@pytest.mark.parametrize("line", ["note since", "undo", "insert 7 note since"])
def test_a_kill_at_any_point_of_the_first_save(path, line):
    before, found = logged(path), []
    for left in every_stop(path, line):
        found.append(logged(left))
        play(left, "note again")
        assert logged(left) == [*found[-1], "note again"]
        assert findings(Folder(left)) == []
        now = contents(left)
        old = contents(KEPT / "campaign")
        assert [name for name in old if now[name] != old[name]] == ["campaign.json"]
    assert before != logged(path)
    assert set(map(tuple, found)) == {tuple(before), tuple(logged(path))}


def test_its_facts_gain_the_ids_of_the_people_and_the_timers(path):
    game = Campaign(path)
    facts = [event.fact for entry in game.timeline.entries() for event in entry.events]
    assert {fact.who for fact in facts if isinstance(fact, Joined)} == set(
        Who.all_of(game.state.party)
    )
    begun = {fact.timer: fact.name for fact in facts if isinstance(fact, TimerBegan)}
    assert 0 not in begun and len(begun) > 3
    assert all(begun[fact.timer] == fact.name for fact in facts if isinstance(fact, TimerEnded))


def test_a_mending_at_its_start_leaves_the_game_as_it_was(path):
    before = play(path, "status").result
    play(path, "amend 7 secret The ferryman tells the truth.")
    assert play(path, "status").result == before


@pytest.fixture
def hidden(home):
    """Release 2.0 played the lines that are kept beside it."""
    return shutil.copytree(KEPT / "hidden/campaign", home / "hidden")


def test_what_release_2_hid_is_kept_from_the_players(hidden):
    seen = winded("export", "--players").out + winded("status", "--players").out
    assert ("Lair" in seen, "8 turns" in seen, "fly" in seen) == (False, False, True)


def test_a_numbered_place_keeps_its_ways_and_is_not_taken_for_another(hidden):
    play(hidden, "march 1mi road to 112", "march 2mi road to 11.2", "march to 1.12")
    assert "passed 112" in play(hidden, "log").text
    assert "1.12 to Mill: 30 miles" in play(hidden, "ways 1.12").text


def test_rations_that_fed_nobody_can_be_moved_to_the_food(hidden):
    play(hidden, "unstock standard rations", "stock standard rations 7")
    assert state(hidden).group.stock == {"food": 7}
