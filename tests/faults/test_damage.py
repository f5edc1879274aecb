import gzip
import json
import random
import shutil

import pytest

from campaign_data.campaign import Campaign
from campaign_data.storage import backups
from campaign_data.storage.files import Damage
from campaign_data.storage.folder import Folder
from campaign_data.timeline.sessions import sessions
from core.refusal import Refusal
from tests.campaign.playing import Watch, contents, logged, new, play, say, state, winded
from tests.conftest import SOAK

SESSIONS = [
    ["add Ann hp20", "add Bo hp9", "torch ann", "note marker one", "march plains", "here Ford"],
    ["session new Two", "add Cy hp8", "note marker two", "split bo cy", "t", "undo", "join"],
    ["session new Three", "add Di hp7", "note marker three", "hurt di 2", "camp", "torch di", "r"],
]
LINES = [line for session in SESSIONS for line in session]


def cut(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])


def text_of(path):
    return gzip.decompress(path.read_bytes()) if path.suffix == ".bak" else path.read_bytes()


def edit(path):
    path.write_bytes(backups.unpacked(path.read_bytes()).text.replace(b"marker", b"MARKER"))


def drop_a_line(path):
    lines = backups.unpacked(path.read_bytes()).text.splitlines(keepends=True)
    path.write_bytes(b"".join(line for line in lines if b"marker" not in line))


HARMS = {
    "cut": cut,
    "emptied": lambda path: path.write_bytes(b""),
    "deleted": lambda path: path.unlink(),
    "edited": edit,
    "line dropped": drop_a_line,
    "zeroed": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "other json": lambda path: path.write_bytes(b'{"_default": {}}'),
}
harms = pytest.mark.parametrize("harm", HARMS.values(), ids=HARMS)
files = pytest.mark.parametrize("index", [1, 2, 3], ids=["first", "middle", "last"])


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WINDED_HOME", str(tmp_path_factory.mktemp("played")))
        return new(*LINES)


@pytest.fixture
def folder(played, home):
    return Folder(shutil.copytree(played, home / "barrow"))


def assert_named_and_untouched(folder, path):
    before = contents(folder.path)
    for arguments in (["status"], ["do", "t"], ["log"], ["check"]):
        ran = winded(*arguments)
        assert (ran.status, ran.out) == (1, "")
        assert str(path) in ran.err
        assert "winded check --repair" in ran.err
    assert contents(folder.path) == before


def assert_named_but_open(folder, path):
    """A copy made in play can look the same, and that must open."""
    before = contents(folder.path)
    (notice,) = Campaign(folder.path).notices
    ran = winded("check")
    assert ran.status == 1
    for told in (notice, ran.err):
        assert str(path) in told
        assert "winded check --repair" in told
    assert contents(folder.path) == before


def repaired(folder, *damaged):
    remains = [path.read_bytes() for path in damaged if path.exists()]
    ran = winded("check", "--repair")
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.endswith("is sound.\n")
    kept = contents(folder.path / "damaged").values()
    assert all(data in kept for data in remains)
    return ran.out


def assert_plays_and_undoes(path):
    with Campaign(path, seed=1) as campaign:
        before = campaign.state
        for line in ("add Zed", "t", "log", "recap", "day 1", "why", "status"):
            say(campaign, line)
        assert campaign.state.group.clock > before.group.clock
        say(campaign, "undo")
        say(campaign, "undo")
        assert campaign.state == before
        with pytest.raises(Refusal, match=r"nothing to undo|Undo stops here"):
            for _ in range(50):
                say(campaign, "undo")
                say(campaign, "status")
        assert campaign.state == state(path)
    assert winded("check").status == 0


@files
@harms
def test_a_damaged_log_file_comes_back_whole_from_its_backup(folder, played, index, harm):
    harm(folder.log(index))
    if index > 1 and harm in (cut, HARMS["deleted"]):
        assert_named_but_open(folder, folder.log(index))
        assert logged(folder.path) == logged(played)
    else:
        assert_named_and_untouched(folder, folder.log(index))
    assert "Gone" not in repaired(folder, folder.log(index))
    assert folder.log(index).read_bytes() == Folder(played).log(index).read_bytes()
    assert play(folder.path, "undo").result["line"] == "r"


@files
@harms
def test_without_a_backup_repair_says_what_is_gone(folder, played, index, harm):
    harm(folder.log(index))
    folder.backup(index).unlink()
    if index == 3 and harm is HARMS["deleted"]:
        assert_named_but_open(folder, folder.log(index))
    else:
        assert_named_and_untouched(folder, folder.log(index))
    assert "Gone for good" in repaired(folder, folder.log(index))
    for session in {1, 2, 3} - {index}:
        assert set(logged(played, f"session {session}")) <= set(logged(folder.path))
    if index < 3:
        assert state(folder.path) == state(played)
    assert_plays_and_undoes(folder.path)


@files
@harms
def test_a_damaged_backup_is_named_by_check_and_stops_no_game(folder, played, index, harm):
    harm(folder.backup(index))
    assert state(folder.path) == state(played)
    ran = winded("check")
    assert ran.status == 1
    assert ran.err.startswith(str(folder.backup(index)))
    assert "Gone" not in repaired(folder, folder.backup(index))
    assert text_of(folder.backup(index)) == text_of(Folder(played).backup(index))


def test_play_sets_an_altered_backup_aside_before_writing_it_anew(folder):
    edit(folder.backup(3))
    altered = folder.backup(3).read_bytes()
    play(folder.path, "t")
    assert list(contents(folder.path / "damaged").values()) == [altered]
    assert winded("check").status == 0


def test_a_file_and_its_backup_damaged_in_different_places_lose_nothing(folder, played):
    edit(folder.log(3))
    cut(folder.backup(3))
    assert "Gone" not in repaired(folder, folder.log(3))
    assert logged(folder.path) == logged(played)


def test_one_lost_entry_costs_only_what_depended_on_it(folder, played):
    folder.backup(3).unlink()
    log = folder.log(3)
    log.write_bytes(log.read_bytes().replace(b"add Di", b"add Do"))
    told = repaired(folder, log)
    assert [line for line in told.splitlines() if "Gone" in line] == ["Gone for good: entry 15."]
    now = state(folder.path)
    assert [who.name for who in now.party] == ["Ann", "Bo", "Cy"]
    assert now.group.clock == state(played).group.clock
    assert "note marker three" in logged(folder.path)


def test_a_lost_ruling_leaves_no_character_that_the_rules_cannot_read():
    lines = [
        "add Ann con 4",
        "set ann con 25",
        "sprint ann max dice pass",
        "torch ann 1t",
        "t",
        "r",
    ]
    folder = Folder(new(*lines))
    folder.backup(1).unlink()
    data = folder.log(1).read_bytes()
    folder.log(1).write_bytes(data.replace(b"set ann", b"").replace(b'"line":"t"', b""))
    assert "entries 2 and 5" in repaired(folder)
    assert play(folder.path, "status").result["timers"] == []
    assert_plays_and_undoes(folder.path)


def test_a_lost_session_line_does_not_lose_the_session(folder):
    folder.backup(3).unlink()
    log = folder.log(3)
    log.write_bytes(log.read_bytes().replace(b"session new", b"session old"))
    repaired(folder, log)
    assert state(folder.path).session == 3


def test_the_game_after_a_repair_is_still_a_new_session():
    watch = Watch()
    folder = Folder(new("add Ann", "note marker", "t", now=watch))
    folder.backup(1).unlink()
    edit(folder.log(1))
    repaired(folder)
    watch.wait(days=7)
    assert play(folder.path, "t", "status", now=watch).result["session"] == 2


@pytest.mark.parametrize(("source", "target"), [(1, 3), (3, 1), (3, 2)])
@pytest.mark.parametrize("backed_up", [True, False])
def test_one_file_copied_over_another_costs_no_third(folder, played, source, target, backed_up):
    shutil.copyfile(folder.log(source), folder.log(target))
    if not backed_up:
        folder.backup(target).unlink()
    assert_named_and_untouched(folder, folder.log(target))
    assert ("Gone" not in repaired(folder, folder.log(target))) == backed_up
    for index in {1, 2, 3} - {target}:
        assert (
            folder.log(index).read_bytes().startswith(Folder(played).log(index).read_bytes()[:-5])
        )


def test_an_older_copy_of_the_last_file_is_made_good_from_its_backup(folder):
    older = folder.log(3).read_bytes()
    play(folder.path, "note since then")
    folder.log(3).write_bytes(older)
    assert logged(folder.path)[-1] == "note since then"
    play(folder.path, "t")
    assert b"since then" in folder.log(3).read_bytes()
    assert winded("check").status == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("sort_keys", [False, True])
def test_a_file_saved_again_by_an_editor_loses_nothing(folder, played, encoding, sort_keys):
    text = json.dumps(json.loads(folder.log(2).read_bytes()), indent=2, sort_keys=sort_keys)
    folder.log(2).write_text(text, encoding, newline="\r\n")
    folder.backup(2).unlink()
    assert "Gone" not in repaired(folder)
    assert logged(folder.path) == logged(played)


@pytest.mark.parametrize("harm", ["cut", "emptied", "deleted", "zeroed", "other json"])
def test_a_damaged_manifest_is_named_and_rebuilt(folder, played, harm):
    HARMS[harm](folder.manifest)
    assert_named_and_untouched(folder, folder.manifest)
    assert "Gone" not in repaired(folder, folder.manifest)
    assert folder.manifest.read_bytes() == Folder(played).manifest.read_bytes()


def test_a_manifest_that_counts_too_many_files_does_not_conjure_them(folder, played):
    folder.write_manifest("Barrow", 90_000)
    assert_named_but_open(folder, folder.log(90_000))
    repaired(folder)
    assert folder.last_index() == 3
    assert state(folder.path) == state(played)


def test_a_manifest_that_counts_too_few_files_hides_none(folder):
    folder.write_manifest("Barrow", 1)
    folder.log(2).unlink()
    folder.backup(2).unlink()
    assert_named_and_untouched(folder, folder.log(2))


def test_losing_the_whole_log_folder_and_the_manifest(folder, played):
    shutil.rmtree(folder.path / "log")
    folder.manifest.unlink()
    assert "Gone" not in repaired(folder)
    for name in contents(played):
        assert text_of(folder.path / name) == text_of(played / name)


def test_the_advice_names_the_damaged_campaign_not_the_current_one(folder):
    new(name="Other")
    edit(folder.log(3))
    assert f'winded check --repair -c "{folder.path}"' in winded("-c", "barrow", "status").err


@pytest.mark.parametrize("index", [1, 3])
def test_damage_while_the_campaign_is_open_is_named(folder, index):
    with Campaign(folder.path) as campaign:
        campaign.run("t")
        drop_a_line(folder.log(index))
        before = contents(folder.path)
        with pytest.raises(Damage, match=folder.log(index).name):
            say(campaign, "log" if index == 1 else "t")
        assert contents(folder.path) == before


def test_a_file_that_cannot_be_read_is_a_plain_refusal(folder):
    folder.log(3).unlink()
    folder.log(3).mkdir()
    with pytest.raises(Refusal, match=r"Cannot read .*0003\.json"):
        Campaign(folder.path)


def test_repairing_a_sound_campaign_changes_nothing(folder, played):
    assert repaired(folder) == f"{folder.path} is sound.\n"
    assert contents(folder.path) == contents(played)


@pytest.mark.parametrize("seed", range(500 if SOAK else 12))
def test_any_mixture_of_damage_repairs_to_a_campaign_that_plays(folder, seed):
    chance = random.Random(seed)
    for index in chance.sample([1, 2, 3], chance.randint(1, 3)):
        for path in (folder.log(index), folder.backup(index)):
            data = bytearray(path.read_bytes())
            for _ in range(chance.randint(0, 6)):
                at = chance.randrange(len(data))
                data[at : at + chance.choice([1, 1, 300])] = chance.choice(
                    [b"7", b"", b"\xff", b'"']
                )
            path.write_bytes(data)
            if chance.random() < 0.3:
                chance.choice(list(HARMS.values()))(path)
    repaired(folder)
    assert_plays_and_undoes(folder.path)


@pytest.mark.parametrize("harm", ["cut", "emptied", "deleted", "zeroed", "other json"])
def test_a_damaged_snapshot_is_rebuilt_quietly(folder, harm):
    expected = winded("log")
    whole = folder.snapshot.read_bytes()
    HARMS[harm](folder.snapshot)
    assert winded("log") == expected
    assert folder.snapshot.read_bytes() == whole


def test_an_edited_snapshot_is_not_believed(folder):
    expected = winded("recap", "2")
    folder.snapshot.write_bytes(folder.snapshot.read_bytes().replace(b"Two", b"Owt"))
    assert winded("recap", "2") == expected


def test_a_stale_snapshot_is_not_believed(folder):
    Campaign(folder.path)
    stale = folder.snapshot.read_bytes()
    play(folder.path, *["undo"] * 14, "session new Other", "t", "session new Last")
    expected = sessions(Campaign(folder.path).timeline)
    assert [(each.title, each.miles) for each in expected] == [("", 0), ("Other", 0), ("Last", 0)]
    folder.snapshot.write_bytes(stale)
    assert sessions(Campaign(folder.path).timeline) == expected


def test_a_mending_outlasts_a_repair_that_lost_a_later_entry():
    folder = Folder(new("add Ann", "note one", "t", "amend 2 note two", "note marker", "r"))
    folder.backup(1).unlink()
    edit(folder.log(1))
    assert "Gone for good: entry 5." in repaired(folder)
    assert logged(folder.path)[:3] == ["add Ann", "note two", "t"]
    assert Campaign(folder.path).timeline.log.entry(5).mend == 4


def test_the_sky_comes_back_with_a_lost_manifest():
    folder = Folder(new("add Ann", "rule weather on"))
    sky = folder.read_manifest().sky
    folder.manifest.unlink()
    repaired(folder)
    assert folder.read_manifest().sky == sky is not None


def test_one_bad_byte_in_a_backup_costs_it_only_one_member(monkeypatch):
    monkeypatch.setattr(backups, "FOLD", 4)
    lines = ["note marker", *(f"note {n}" for n in range(14)), "note last marker"]
    folder = Folder(new(*lines))
    data = bytearray(folder.backup(1).read_bytes())
    data[data.index(b"\x1f\x8b\x08", data.index(b"\x1f\x8b\x08", 1) + 1) + 50] ^= 0xFF
    folder.backup(1).write_bytes(data)
    edit(folder.log(1))
    assert "Gone" not in repaired(folder)
    assert logged(folder.path) == lines
