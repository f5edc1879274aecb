import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from campaign_data.campaign import Campaign
from campaign_data.repair.check import findings
from campaign_data.storage import files
from campaign_data.storage.folder import Folder
from core.commands import COMMANDS
from core.refusal import Refusal
from tests.campaign.playing import contents, finish, logged, new, start, state, tell, winded

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on a process")


def room(process, size):
    import resource

    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@linux
def test_a_full_disk_refuses_the_line_and_the_same_process_can_retry_it():
    path = new("add Ann", "torch ann")
    process = start("do", "--json", "--keep-going", "-")
    before = tell(process, "status")["result"]
    files_before = contents(path)
    room(process, 300)
    for line in ("t", "session new Two", "undo", "amend 2 lantern ann", "strike 2", "hide 1"):
        refused = tell(process, line)
        assert not refused["ok"]
        assert refused["text"].startswith("Not saved, so nothing changed: file too large")
        assert tell(process, "status")["result"] == before
        assert contents(path) == files_before
    room(process, -1)
    assert tell(process, "t")["ok"]
    assert finish(process).status == 1
    assert logged(path) == ["add Ann", "torch ann", "t"]
    assert findings(Folder(path)) == []


@linux
def test_room_for_only_part_of_a_mending():
    path = new("add Ann", "r", *["t"] * 20)
    process = start("do", "--json", "--keep-going", "-")
    before, files_before = tell(process, "status")["result"], contents(path)
    room(process, len(files_before["log/0001.json"]) + 1_000)
    assert tell(process, "amend 2 5r")["text"].startswith("Not saved, so nothing changed")
    assert (tell(process, "status")["result"], contents(path)) == (before, files_before)
    room(process, -1)
    assert tell(process, "amend 2 5r")["ok"]
    finish(process)
    assert logged(path)[1] == "5r"
    assert findings(Folder(path)) == []


@linux
def test_room_for_a_new_file_but_not_its_first_entry():
    path = new("add Ann")
    process = start("do", "--json", "--keep-going", "-")
    tell(process, "status")
    room(process, 2_500)
    assert not tell(process, "session new " + "x" * 1_900)["ok"]
    assert Folder(path).log(2).exists()
    assert tell(process, "status")["result"]["session"] == state(path).session == 1
    room(process, -1)
    assert tell(process, "t")["ok"]
    finish(process)
    assert logged(path, "session 1") == ["add Ann", "t"]
    assert findings(Folder(path)) == []


@linux
def test_an_unwritable_folder_can_be_read_and_takes_the_line_once_mended():
    def give_up_roots_right_to_write_anywhere():
        import ctypes

        drop_capability, override_permissions = 24, 1
        ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0)

    path = new("add Ann", "session new")
    (path / "snapshot.json").unlink()
    folders = [path, path / "log", path / "backups"]
    for folder in folders:
        folder.chmod(0o555)
    process = start(
        "do", "--json", "--keep-going", "-", preexec_fn=give_up_roots_right_to_write_anywhere
    )
    assert tell(process, "log")["ok"]
    refused = tell(process, "t")
    for folder in folders:
        folder.chmod(0o755)
    if refused["ok"] and os.geteuid() == 0:
        finish(process)
        pytest.skip("root may write anywhere, and cannot give that up here")
    assert "Not saved, so nothing changed: permission denied" in refused["text"]
    assert tell(process, "status")["result"]["turns"] == 0
    assert tell(process, "t")["ok"]
    finish(process)
    assert logged(path) == ["add Ann", "session new", "t"]


def no_space(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_disk_that_fills_as_it_flushes_leaves_memory_and_disk_agreeing(monkeypatch):
    path = new("add Ann")
    with Campaign(path) as campaign:
        with monkeypatch.context() as full:
            full.setattr(os, "fsync", no_space)
            with pytest.raises(Refusal, match="no space left"):
                campaign.run("t")
        assert campaign.state == state(path)
        campaign.run("t")
        assert campaign.state == state(path)
    assert logged(path) == ["add Ann", "t"]


def test_arithmetic_from_a_line_that_was_not_saved_is_spelled_out_by_the_next(monkeypatch):
    path = new("add Ann")
    with Campaign(path) as campaign:
        with monkeypatch.context() as full, pytest.raises(Refusal):
            full.setattr(os, "fsync", no_space)
            campaign.run("t")
        why = campaign.run("t").entry.why
    assert Campaign(path).last_played.why == why != ()


def test_every_command_is_saved_whole_or_changes_nothing(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    path, unsaved = new("add Darien hp44", "add Mike hp13", "t"), set()
    with Campaign(path, seed=1) as campaign:
        for name, command in COMMANDS.items():
            for line in command.examples[:2]:
                before = campaign.state, contents(path)
                with monkeypatch.context() as full:
                    full.setattr(os, "fsync", no_space)
                    try:
                        campaign.run(line)
                    except Refusal as refusal:
                        unsaved |= {name} if "no space left" in str(refusal) else set()
                assert (campaign.state, contents(path)) == before, line
                with suppress(Refusal):
                    campaign.run(line)
        assert campaign.state == state(path)
    assert unsaved >= {"add", "amend", "hide", "stock", "calendar", "undo"}
    assert findings(Folder(path)) == []


def test_a_full_disk_stops_a_repair_with_a_plain_refusal(monkeypatch):
    path = new("add Ann")
    Folder(path).log(1).write_bytes(b"garbled")
    before = contents(path)
    monkeypatch.setattr(os, "fsync", no_space)
    ran = winded("check", "--repair")
    assert (ran.status, "no space left" in ran.err, contents(path)) == (1, True, before)


def test_a_full_disk_leaves_no_half_made_campaign(monkeypatch, home):
    monkeypatch.setattr(os, "fsync", no_space)
    ran = winded("new", "Barrow")
    assert (ran.status, "no space left" in ran.err) == (1, True)
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("method", ["replace", "read_bytes", "open"])
def test_a_file_held_for_a_moment_as_on_windows_is_waited_for(method, monkeypatch):
    path, real, refusals = new("add Ann"), getattr(Path, method), [1, 2, 3]

    def held(*arguments, **options):
        if refusals and refusals.pop():
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*arguments, **options)

    monkeypatch.setattr(Path, method, held)
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    assert winded("do", "session new").status == 0
    assert not refusals
    assert logged(path) == ["add Ann", "session new"]
