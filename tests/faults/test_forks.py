"""One campaign played on two machines, whose folders are then mixed."""

import json
import shutil
from itertools import product

import pytest

from campaign_data import library
from campaign_data.campaign import Campaign
from campaign_data.repair.check import findings
from campaign_data.repair.rebuild import repair
from campaign_data.storage.documents import as_file, as_lines
from campaign_data.storage.files import Forked
from campaign_data.storage.folder import Folder
from campaign_data.storage.sealing import sealed
from core.refusal import Refusal
from tests.campaign.playing import contents, logged, new, play, winded
from tests.faults.stopping import laid_out
from tests.formats import test_upgrade

SHARED = ["add Ann hp9", "session new Two", "torch ann"]
DESK = ["add Bo hp8", "torch bo", "hurt bo 2"]
LAPTOP = ["march plains", "here Ford"]
SPELLINGS = {
    "Dropbox": "0002 (Ann's conflicted copy 2026-03-07).json",
    "Dropbox in German": "0002 (In Konflikt stehende Kopie von Ann 2026-03-07).json",
    "Syncthing": "0002.sync-conflict-20260307-201500-ABCDEFG.json",
    "OneDrive": "0002-DESKTOP-4F7K2.json",
    "Google Drive": "0002 (1).json",
    "Google Drive, of old": "0002[Conflict].json",
    "iCloud": "0002 2.json",
    "Nextcloud": "0002 (conflicted copy 2026-03-07 201500).json",
    "ownCloud": "0002_conflict-20260307-201500.json",
    "rclone": "0002.json.conflict1",
    "a doubled folder": "../log 2/0002.json",
}


def two_machines(path, desk, laptop):
    other = shutil.copytree(path, path.parent.with_name("laptop"))
    play(path, *desk)
    play(other, *laptop)
    return contents(path), contents(other)


def with_conflicted_copies(ours, theirs):
    differ = {name: data for name, data in theirs.items() if ours.get(name, data) != data}
    return theirs | ours | {name.replace(".", " (1)."): data for name, data in differ.items()}


def sides():
    """Each campaign's log, once it is known to be sound and to undo as far as it may."""
    logs = []
    for _, path in library.campaigns():
        assert findings(Folder(path)) == []
        logs.append([line for line in logged(path) if line != "check --repair"])
        with (
            Campaign(path) as campaign,
            pytest.raises(Refusal, match=r"to undo|log before this was"),
        ):
            while True:
                campaign.run("undo")
                campaign.run("status")
    return logs


@pytest.mark.parametrize("name", SPELLINGS.values(), ids=SPELLINGS)
def test_a_conflicted_copy_is_named_and_becomes_a_campaign(name):
    path = new(*SHARED)
    _, theirs = two_machines(path, DESK, LAPTOP)
    copy = (path / "log" / name).resolve()
    copy.parent.mkdir(exist_ok=True)
    copy.write_bytes(theirs["log/0002.json"])
    ran = winded("check")
    assert ran.status == 1
    assert f"{copy} is a conflicted copy" in ran.err
    assert winded("check", "--repair").status == 0
    assert sides() == [SHARED + DESK, SHARED + LAPTOP]


def test_a_repair_says_what_each_side_holds():
    path = new(*SHARED)
    laid_out(path, with_conflicted_copies(*two_machines(path, DESK, LAPTOP)))
    assert "conflicted copy" in Campaign(path).notices[0]
    told = winded("check", "--repair").out
    assert f'Barrow, in {path}, has 3 entries of its own: from entry 4 ("add Bo hp8"' in told
    assert f"Barrow side 2, in {path}-side-2, has 2 entries of its own" in told
    assert 'to entry 5 ("here Ford"' in told
    assert "Gone" not in told


def test_a_log_from_one_machine_with_a_backup_from_the_other():
    path = new(*SHARED)
    ours, theirs = two_machines(path, DESK, LAPTOP)
    mixed = ours | {"backups/0002.bak": theirs["backups/0002.bak"]}
    with pytest.raises(Forked, match="two different histories"):
        Campaign(laid_out(path, mixed))
    assert contents(path) == mixed
    assert winded("check", "--repair").status == 0
    assert sides() == [SHARED + DESK, SHARED + LAPTOP]


PLAYS = {
    "both go on to a new session": ([*DESK, "session new A", "t"], [*LAPTOP, "session new B", "r"]),
    "one goes on, as long": (["note desk"], ["note laptop", "session new B", "r"]),
    "one goes on, shorter": (DESK, [*LAPTOP, "session new B", "r"]),
    "one goes on, longer": (LAPTOP, [*DESK, "session new B", "hurt bo 1"]),
    "one begins a session at once": (DESK, ["session new B", "r"]),
    "both do": (["session new A", *DESK], ["session new B", *LAPTOP]),
}


@pytest.mark.parametrize(("desk", "laptop"), PLAYS.values(), ids=PLAYS)
def test_with_conflicted_copies_both_sides_come_back_whole(desk, laptop):
    path = new(*SHARED)
    laid_out(path, with_conflicted_copies(*two_machines(path, desk, laptop)))
    assert winded("check", "--repair").status == 0
    assert sorted(sides()) == sorted([SHARED + desk, SHARED + laptop])


@pytest.mark.parametrize(("desk", "laptop"), PLAYS.values(), ids=PLAYS)
def test_no_mixture_is_spliced_and_no_entry_in_it_is_dropped(desk, laptop, home):
    path = new(*SHARED)
    ours, theirs = two_machines(path, desk, laptop)
    names = [name for name in theirs | ours if name != "campaign.json"]
    either = [{ours.get(name) or theirs[name], theirs.get(name) or ours[name]} for name in names]
    for chosen in product(*either):
        shutil.rmtree(home)
        laid_out(path, ours | dict(zip(names, chosen, strict=True)))
        held = {line for line in desk + laptop if any(line.encode() in data for data in chosen)}
        list(repair(Folder(path)))
        logs = sides()
        assert held - {"t", "r"} <= {line for log in logs for line in log}
        for log in logs:
            assert log[:3] == SHARED
            assert set(log[3:]) <= set(desk) or set(log[3:]) <= set(laptop)


def test_a_copy_that_is_only_further_on_is_taken_in():
    path = new(*SHARED)
    laid_out(path, with_conflicted_copies(*two_machines(path, [], LAPTOP)))
    assert winded("check", "--repair").status == 0
    assert sides() == [SHARED + LAPTOP]


def test_a_conflicted_manifest_is_named_but_an_export_is_not():
    path = new(*SHARED)
    shutil.copy(path / "campaign.json", path / "campaign-LAPTOP.json")
    winded("export", "-o", path / "campaign-log.json")
    (fault,) = findings(Folder(path))
    assert "campaign-LAPTOP.json is a conflicted copy" in fault
    assert winded("check", "--repair").status == 0
    assert (path / "campaign-log.json").exists()


def as_format_1(documents):
    """Forged, since no release but 1.0 writes it."""
    trees = [{key: value for key, value in each.items() if key != "crc"} for each in documents]
    return as_file(as_lines(map(sealed, trees)), [each["number"] for each in trees[1:]])


@pytest.fixture
def spliced(home):
    """Format 1, where the first file is from a game in which Bo never joined."""
    folder = Folder(shutil.copytree(test_upgrade.KEPT / "campaign", home / "crow-ford"))
    tables = json.loads(folder.log(1).read_bytes())
    header, entries = tables["header"]["1"], list(tables["entries"].values())
    for entry in entries[1:]:
        entry.update(line="note elsewhere", kind="note", changes=[])
    folder.log(1).write_bytes(as_format_1([header, *entries]))
    folder.backup(1).unlink()
    return folder


def test_undo_stops_at_a_splice_in_format_1(spliced):
    with Campaign(spliced.path) as campaign, pytest.raises(Refusal, match="Undo stops here"):
        while True:
            campaign.run("undo")


def test_format_1_histories_are_told_apart_by_their_states(spliced):
    assert "two different histories" in winded("check").err
    assert winded("check", "--repair").status == 0
    ours, theirs = sides()
    assert ours == test_upgrade.LINES[test_upgrade.LINES.index("session new The Moor") :]
    assert set(theirs[1:]) == {"note elsewhere"}
