"""A folder that a sync or backup tool copies while the game goes on."""

import shutil
from contextlib import suppress
from itertools import product

import pytest

from campaign_data.campaign import Campaign
from campaign_data.repair.check import findings
from campaign_data.storage import backups
from campaign_data.storage.folder import Folder
from campaign_data.storage.log import Log
from tests.campaign.playing import contents, finish, logged, new, play, start, state, tell, winded
from tests.conftest import SOAK
from tests.faults.stopping import laid_out
from tests.faults.test_kills import SMALL_FILES, whole_log
from tests.formats import test_upgrade

EARLIER = ["add Ann", "session new Two", "t"]


def assert_opens_and_plays_on(copy, lines, at_least):
    found = logged(copy)
    assert found == lines[: len(found)]
    assert len(found) >= at_least
    if "not play on" in " ".join(Campaign(copy).notices):
        assert winded("-c", copy, "check", "--repair").status == 0
        found = logged(copy)
    play(copy, "note in the copy")
    assert logged(copy) == [*found, "note in the copy"]
    assert Campaign(copy).notices == []
    assert findings(Folder(copy)) == []


def test_each_file_copied_at_any_moment_of_a_change_of_session(tmp_path):
    path, later = new(*EARLIER), ["r", "session new Three", "note last"]
    moments = [contents(path)]
    for line in later:
        play(path, line)
        moments.append(contents(path))
    names = list(moments[-1])
    versions = [dict.fromkeys(moment.get(name) for moment in moments) for name in names]
    for chosen in product(*versions):
        files = {name: data for name, data in zip(names, chosen, strict=True) if data}
        copy = laid_out(tmp_path / "copy", files)
        assert_opens_and_plays_on(copy, EARLIER + later, len(EARLIER))


@pytest.mark.parametrize("behind", ["log/0002.json", "backups/0002.bak"])
def test_either_copy_may_be_behind_and_that_is_no_fault(behind):
    path = new(*EARLIER)
    older = (path / behind).read_bytes()
    play(path, "r", "note last")
    (path / behind).write_bytes(older)
    assert logged(path) == [*EARLIER, "r", "note last"]
    assert (winded("check").status, Campaign(path).notices) == (0, [])


@pytest.mark.parametrize("saves", [1, 2])
@pytest.mark.parametrize("torn", ["read on past its old end", "cut at its old length"])
@pytest.mark.parametrize("backed_up", [True, False])
def test_a_log_file_read_across_a_save(torn, saves, backed_up):
    folder = Folder(new(*EARLIER))
    old = folder.log(2).read_bytes()
    play(folder.path, *["r"] * saves)
    now = folder.log(2).read_bytes()
    folder.log(2).write_bytes(old + now[len(old) :] if "past" in torn else now[: len(old)])
    if not backed_up:
        folder.backup(2).unlink()
    assert_opens_and_plays_on(folder.path, EARLIER + ["r"] * saves, 3 + saves * backed_up)


def test_a_copy_of_a_format_1_campaign_whose_backup_is_ahead(home):
    folder = Folder(shutil.copytree(test_upgrade.KEPT / "campaign", home / "copy"))
    cut_short = folder.log(2).read_bytes().rpartition(b',\n"')[0] + b"\n}}\n"
    folder.log(2).write_bytes(cut_short)
    assert winded("check").status == 0
    assert_opens_and_plays_on(folder.path, test_upgrade.LINES, len(test_upgrade.LINES))
    assert folder.log(2).read_bytes() == cut_short


def test_copies_of_a_real_game_in_full_flow(tmp_path):
    path, lines = new("add Ann"), ["add Ann"]
    writer = start("do", "--json", "-", program=SMALL_FILES)
    for round_ in range(200 if SOAK else 12):
        batch, saved = [f"note {round_} {n}" for n in range(10)], len(lines)
        lines += batch
        tell(writer, "\n".join(batch))
        with suppress(shutil.Error):  # A temporary file may be gone by the time it is reached.
            shutil.copytree(path, tmp_path / str(round_))
        for _ in batch[1:]:
            writer.stdout.readline()
        found = whole_log(tmp_path / str(round_))
        assert found == lines[: len(found)]
        assert len(found) > saved
    finish(writer)


def test_a_reader_follows_each_save_and_writes_nothing(monkeypatch):
    monkeypatch.setattr(backups, "FOLD", 3)
    path = new(*EARLIER)
    (path / "snapshot.json").unlink()
    reader = Log(Folder(path), read_only=True)
    assert not (path / "snapshot.json").exists()
    for lines in (["t"], ["undo", "undo"], ["redo"], ["add Bo", "torch bo", "3t"]):
        play(path, *lines)
        assert reader.changed_on_disk()
        assert reader.catch_up()
        assert not reader.changed_on_disk()
        anew = Log(Folder(path))
        assert (reader.state, reader.digests) == (state(path), anew.digests)
        assert reader.open_file.entries == anew.open_file.entries
    play(path, "session new")
    assert not reader.catch_up()
