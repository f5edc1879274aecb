"""A sync that is half done, an older folder copied over an open one, and a power cut."""

import shutil

import pytest

from campaign_data.campaign import Campaign
from campaign_data.storage.folder import Folder
from core.refusal import Refusal
from tests.campaign.playing import contents, finish, logged, new, play, start, tell, winded
from tests.screens.dm import opening

FIRST, REST_OF_IT = ["add Ann", "t"], ["note the rest of the evening", "r"]
SECOND = ["session new Two", "note a week later"]
WHOLE = [*FIRST, *REST_OF_IT, *SECOND]


def copy_over(path, files):
    for name, data in files.items():
        (path / name).parent.mkdir(exist_ok=True)
        (path / name).write_bytes(data)


def first_session(files):
    return {name: data for name, data in files.items() if "0001" in name}


@pytest.fixture
def synced():
    """The folder, its files after the first lines, and its files at the end."""
    path = new(*FIRST)
    older = contents(path)
    play(path, *REST_OF_IT, *SECOND)
    return path, older, contents(path)


@pytest.mark.parametrize("still_to_come", ["the first file's end", "the second file"])
@pytest.mark.parametrize("line", ["t", "undo", "strike 2", "rule weather on"])
def test_nobody_plays_across_a_gap_and_the_sync_can_finish(synced, still_to_come, line):
    path, older, newer = synced
    if "first" in still_to_come:
        copy_over(path, first_session(older))
    else:
        Folder(path).log(2).unlink()
        Folder(path).backup(2).unlink()
    half_done = contents(path)
    with Campaign(path) as campaign:
        with pytest.raises(Refusal, match="let that finish"):
            campaign.run(line)
        assert contents(path) == half_done
        assert campaign.run("status").result["party"]
        copy_over(path, {name: newer[name] for name in newer if newer[name] != half_done.get(name)})
        campaign.run("note on")
    assert logged(path) == [*WHOLE, "note on"]


def test_a_repair_keeps_the_session_beyond_a_gap_that_never_closes(synced):
    path, older, _ = synced
    copy_over(path, first_session(older))
    assert "entries 3-4" in winded("check", "--repair").out
    assert set(SECOND) <= set(logged(path))


def stranded(path, older, played):
    """As release 2.0 left a campaign in which one line was played across the gap."""
    folder = Folder(path)
    folder.move_aside(folder.log(2))
    folder.move_aside(folder.backup(2))
    copy_over(path, older)
    play(path, played)


@pytest.mark.parametrize("played", ["note across the gap", "session new Other"])
@pytest.mark.parametrize("sync_finished", [False, True])
def test_a_session_left_in_damaged_is_found_and_brought_back(synced, home, played, sync_finished):
    path, older, newer = synced
    stranded(path, older, played)
    if sync_finished:
        (path / "log/0001 (1).json").write_bytes(newer["log/0001.json"])
    assert "0002.json.1 holds entries that are not in the campaign" in winded("check").err
    assert winded("check", "--repair").status == 0
    (side,) = home.glob("*-side-*")
    assert logged(path) == [*FIRST, played]
    assert logged(side) == WHOLE if sync_finished else set(SECOND) <= set(logged(side))
    shutil.rmtree(side)
    assert winded("check").status == 0


def test_a_stranded_session_that_now_follows_on_rejoins_the_campaign(synced, home):
    path, older, newer = synced
    stranded(path, older, "r")
    copy_over(path, first_session(newer))
    assert winded("check", "--repair").status == 0
    assert (logged(path), list(home.glob("*-side-*"))) == (WHOLE, [])
    assert play(path, "undo").result["line"] == WHOLE[-1]


@pytest.mark.parametrize("later", [REST_OF_IT, REST_OF_IT + SECOND], ids=["one file", "two"])
@pytest.mark.parametrize("opened", ["before", "after", "only to read"])
@pytest.mark.parametrize("emptied_first", [False, True])
def test_older_files_copied_over_an_open_campaign_cost_nothing(later, opened, emptied_first):
    if opened == "only to read" and later != REST_OF_IT:
        later = REST_OF_IT[:1]  # A reader holds only the file that is open.
    path = new(*FIRST)
    older = contents(path)
    if opened != "before":
        play(path, *later)
    with Campaign(path) as campaign:
        for line in {"before": later, "after": ["t", "undo"]}.get(opened, ()):
            campaign.run(line)
        if emptied_first:
            shutil.rmtree(path / "log")
            shutil.rmtree(path / "backups")
        copy_over(path, older)
        with pytest.raises(Refusal, match=r"Older files were copied over.* put \d newer"):
            campaign.run("note on")
        campaign.run("note on")
    assert logged(path) == [*FIRST, *later, "note on"]
    assert winded("check").status == 0


def test_they_are_put_back_though_no_line_follows():
    path = new(*FIRST)
    older, writer = contents(path), start("do", "--json", "-")
    tell(writer, "note newer")
    copy_over(path, older)
    assert "Older files were copied over" in finish(writer).err
    assert logged(path) == [*FIRST, "note newer"]


async def test_the_dashboard_says_so_by_itself():
    path = new(*FIRST)
    older = contents(path)
    async with opening(path) as dm:
        await dm.types("note newer")
        copy_over(path, older)
        dm.app.screen.watcher._follow()
        await dm.settles()
        dm.sees("Older files were copied over", "newer")


def test_another_game_copied_over_an_open_one_leaves_both(tmp_path, home):
    path = new(*FIRST)
    elsewhere = shutil.copytree(path, tmp_path / "laptop")
    play(elsewhere, "note on the laptop")
    with Campaign(path) as campaign:
        campaign.run("note at the desk")
        copy_over(path, contents(elsewhere))
        with pytest.raises(Refusal, match="another game"):
            campaign.run("t")
    assert winded("check", "--repair").status == 0
    ends = {logged(each)[-1] for each in (path, *home.glob("*-side-*"))}
    assert ends == {"note on the laptop", "note at the desk"}


@pytest.mark.parametrize("torn", [b',\n"7": {"number":7,"sess', b',\n"7": {"nu' + bytes(90)])
@pytest.mark.parametrize("backup_loses", [9, 400])
def test_a_torn_save_and_a_torn_backup_lose_nothing_and_bar_nothing(synced, torn, backup_loses):
    folder = Folder(synced[0])
    folder.log(2).write_bytes(folder.log(2).read_bytes().removesuffix(b"\n}}\n") + torn)
    folder.backup(2).write_bytes(folder.backup(2).read_bytes()[:-backup_loses] + bytes(20))
    repair = winded("check", "--repair")
    assert (repair.status, "Gone" in repair.out) == (0, False)
    assert f'last whole entry is 6, "{WHOLE[-1]}"' in repair.out
    assert logged(folder.path) == WHOLE
    play(folder.path, "amend 2 3t", *["undo"] * 7)
    assert logged(folder.path) == []


def test_losing_only_the_end_of_the_log_leaves_undo_and_mending(synced):
    folder = Folder(synced[0])
    folder.log(2).unlink()
    folder.backup(2).unlink()
    assert "Gone for good" in winded("check", "--repair").out
    play(folder.path, "strike 2", "undo", "undo")
    assert logged(folder.path) == WHOLE[:3]
