"""A campaign that release 1.0 played and never repaired, with its answers to some questions."""

import json
import shutil
from pathlib import Path

import pytest

from campaign_data.campaign import Campaign
from campaign_data.records import FORMAT
from campaign_data.repair.check import findings
from campaign_data.storage.folder import Folder
from core.facts import party, timers, travel
from core.facts.base import Who
from core.refusal import Refusal
from core.state import PRESETS
from tests.campaign.playing import contents, logged, play, state, winded
from tests.faults.stopping import every_stop
from tests.formats.test_v1 import holds

KEPT = Path(__file__).parent / "v1" / "unrepaired"
LINES = (KEPT / "lines.txt").read_text("utf-8").replace("t\nundo\n", "").splitlines()


@pytest.fixture
def path(home):
    return shutil.copytree(KEPT / "campaign", home / "crow-ford")


def events(path):
    return [event for entry in Campaign(path).timeline.entries() for event in entry.events]


def old_files(path):
    """As they are now."""
    now = contents(path)
    return {name: now[name] for name in contents(KEPT / "campaign") if name != "campaign.json"}


@pytest.mark.parametrize("question", ["status", "log", "day 9"])
def test_it_answers_as_it_did(path, question):
    stored = json.loads((KEPT / "answers.json").read_bytes())[question]
    assert holds(play(path, question).result, stored) == stored


def test_it_can_be_undone_to_its_start_and_its_files_are_never_written(path):
    before = state(path)
    with Campaign(path) as campaign:
        assert [campaign.run("undo").result["line"] for _ in LINES] == LINES[::-1]
        assert (campaign.state.party, campaign.state.timers) == ([], {})
        with pytest.raises(Refusal, match="nothing to undo"):
            campaign.run("undo")
        for _ in LINES:
            campaign.run("redo")
    assert state(path) == before
    assert old_files(path) == old_files(KEPT / "campaign")
    assert findings(Folder(path)) == []


def test_its_rules_stay_those_of_its_day(path):
    assert (state(path).settings.death, PRESETS["standard"].death) == ("off", "ten")


def test_the_first_save_begins_a_file_that_says_its_format(path):
    assert Folder(path).read_manifest().format == 1
    play(path, "t")
    tables = json.loads(Folder(path).log(3).read_bytes())
    assert Folder(path).read_manifest().format == FORMAT
    # Release 1.0 refuses a campaign as newer if any document that it can find says so.
    assert [each["format"] for table in tables.values() for each in table.values()] == [FORMAT] * 2
    log = Campaign(path).timeline.log
    assert [log.entry(log.next_number - back).decided_in for back in (2, 1)] == [1, FORMAT]


@pytest.mark.parametrize("line", ["note since", "undo", "rule weather on"])
def test_a_kill_at_any_point_of_the_first_save(path, line):
    after = LINES[:-1] if line == "undo" else [*LINES, line]
    seen = set()
    for left in every_stop(path, line):
        found = logged(left)
        assert found in (LINES, after)
        assert findings(Folder(left)) == []
        play(left, "note again")
        assert logged(left) == [*found, "note again"]
        assert findings(Folder(left)) == []
        assert old_files(left) == old_files(KEPT / "campaign")
        assert Folder(left).read_manifest().format == FORMAT
        seen.add(found == after)
    assert seen == {False, True}


def test_the_dms_sentences_are_marked_and_few_others(path):
    hidden = [e.text for e in events(path) if e.audience == "dm" and e.tone != "remark"]
    theirs = ["Ruling on", "An alarm", "The plot", "Alarm:", "Secret:", "Rule ", "An encounter"]
    theirs += ["The pony", "The others", "The wolves"]
    for event in events(path):
        assert event.audience == "dm" or not event.text.startswith(tuple(theirs))
    # These share their second and their tone with one of the DM's, and cannot be told from it.
    assert [text for text in hidden if not text.startswith(tuple(theirs))] == ["Shield ended."]


def test_the_players_copy_has_nothing_of_the_dms(path):
    told = winded("export", "--players", "--format", "json").out
    assert "We made it." in told
    for word in (
        "ambush",
        "plot",
        "signal",
        "ferryman",
        "ncounter",
        "death",
        "The others",
        "uling",
    ):
        assert word not in told


def test_its_events_have_their_facts(path):
    facts = {event.text: event.fact for event in events(path)}
    ann, bo, cy = (Who(*each) for each in enumerate(("Ann", "Bo", "Cy"), 2))
    ids = {each.fact.name: each.fact.timer for each in events(path) if hasattr(each.fact, "timer")}
    assert 0 not in ids.values() and len(set(ids.values())) == len(ids)
    for opening, fact in {
        "Ann joined": party.Joined(ann),
        "Cy left": party.Left((cy,)),
        "Ruling on Ann": party.Laden(ann, 0, 60),
        "Alarm: ambush": timers.TimerEnded(ids["ambush"], "ambush", "alarm"),
        "Bo lit a torch": timers.TimerBegan(ids["torch"], "torch", "light", bo),
        "Bo's torch went out": timers.TimerEnded(ids["torch"], "torch", "light", bo),
        "The party was left with no light": None,
        "Stopped with 6 turns": travel.Stopped(),
        "Bo took 9": party.Wounded(bo, 9, "down"),
        "Bo was healed": party.Healed(bo, 4, rose=True),
        "The party rested in bed": travel.Rested(86_400, in_bed=True),
        "Bo recovered: hp": party.Healed(bo, 3),
        "An encounter": travel.Encounter("plains"),
        "The party camped until day 11": travel.Rested(50_400, camp=True),
        "Bo mounted": party.Mounted((bo,), "pony"),
        "Bo went back": party.Dismounted((bo,)),
        "The party was not surprised": travel.Surprised(party=False),
        "The party fled": party.ChaseBegan("wolves", party_flees=True),
        "The flight from": party.ChaseEnded(("wolves",), True, "escaped", 20),
        "Bo split": travel.Split((bo,), "scouts"),
        "Groups main and scouts": travel.Rejoined(("main", "scouts")),
    }.items():
        assert [facts[text] for text in facts if text.startswith(opening)] == [fact], opening


def test_its_dice_have_their_kinds(path):
    log = Campaign(path).timeline.log
    dice = [roll.die for number in range(1, log.next_number) for roll in log.entry(number).rolls]
    assert {(die.who, die.kind, bool(die.of)) for die in dice} == {
        ("DM", "encounter", False),
        ("Ann", "con check", True),
        ("pony", "death save", False),
        ("The party", "surprise", False),
        ("The others", "surprise", False),
        *((who, "wisdom save", True) for who in ("Ann", "Bo", "wolves")),
    }


@pytest.mark.parametrize("word", [b"", b"torch", b"alarm", b"wolves", b"ferryman", b"turn"])
def test_a_search_upgrades_what_it_finds_just_as_a_full_reading_does(path, word):
    play(path, "t")
    timeline = Campaign(path).timeline
    found = [e for e in timeline.entries(needles=[word] if word else []) if e.number <= len(LINES)]
    assert found
    assert found == [timeline.log.entry(entry.number) for entry in found]


def test_a_repair_that_loses_nothing_leaves_it_in_format_1(path):
    Folder(path).log(1).write_bytes(b"")
    Folder(path).backup(2).unlink()
    Folder(path).manifest.unlink()
    assert winded("check", "--repair").status == 0
    shutil.rmtree(path / "damaged")
    assert contents(path) == contents(KEPT / "campaign")


def test_a_repair_with_losses_keeps_the_dms_sentences_hidden(path):
    log = Folder(path).log(1)
    log.write_bytes(log.read_bytes().replace(b"add Cy", b"add Di"))
    Folder(path).backup(1).unlink()
    assert "Gone for good: entry 3." in winded("check", "--repair").out
    assert [e.audience for e in events(path) if "ambush" in e.text] == ["dm", "dm"]


def test_the_players_keep_their_snuffed_light_and_their_own_part_in_a_chase(home):
    shutil.copytree(KEPT.parent / "campaign", home / "old")
    page = winded("export", "--players").out
    assert "lantern was snuffed" in page and "Sailed 30 miles" in page
    assert "Mike: Con" in page
    assert "worgs: Con" not in page and "worgs pushed on" not in page
