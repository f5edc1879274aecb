import pytest

from campaign_data.campaign import Campaign
from campaign_data.repair.check import findings
from campaign_data.storage.folder import Folder, InUse
from tests.campaign.playing import contents, finish, logged, new, play, start, tell, winded
from tests.conftest import SOAK


def test_while_one_writes_others_may_read_but_not_write(monkeypatch):
    monkeypatch.setattr("tui.cli.opening.LOCK_WAIT_S", 0.05)
    path = new("add Ann", "here Hall", "stock food 9")
    writer = start("do", "--json", "-")
    tell(writer, "t")
    before = contents(path)
    for arguments in (["status"], ["log"], ["recap"], ["export"], ["check"], ["do", "day 1"]):
        assert winded(*arguments).status == 0
    asked = ("creatures", "expedition", "stock", "tables", "watches", "ways", "weather")
    asked += ("ways Hall", "stock food")
    assert winded("do", *(f"{line} " for line in asked)).status == 0
    refused = winded("do", "r")
    assert refused.status == 1
    assert "open in another Winded" in refused.err
    assert contents(path) == before
    finish(writer)
    assert winded("do", "r").status == 0
    assert logged(path) == ["add Ann", "here Hall", "stock food 9", "t", "r"]


def test_a_killed_writer_leaves_no_lock_behind():
    path = new("add Ann")
    writer = start("do", "--json", "-")
    tell(writer, "t")
    writer.kill()
    finish(writer)
    play(path, "r", wait_s=5)
    assert logged(path) == ["add Ann", "t", "r"]


def test_a_second_opener_follows_the_first_and_takes_over_when_it_closes():
    path = new("add Ann")
    with Campaign(path) as first, Campaign(path) as second:
        first.run("t")
        with pytest.raises(InUse):
            second.claim()
        assert not second.writable
        first.run("session new Two")
        assert second.follow()
        assert second.state == first.state
        first.run("add Bo")
        first.close()
        second.run("torch bo")
    assert logged(path) == ["add Ann", "t", "session new Two", "add Bo", "torch bo"]


def test_writers_at_once_lose_no_line():
    path, writers = new("add Ann"), 6 if SOAK else 3
    scripts = [
        [f"{'note' if n % 5 else 'session new'} w{writer} n{n}" for n in range(15)]
        for writer in range(writers)
    ]
    processes = [start("do", "--json", *lines) for lines in scripts]
    while any(process.poll() is None for process in processes):
        assert findings(Folder(path)) == []  # A reader never sees a write half done.
        assert logged(path)[0] == "add Ann"
    replies = [reply for process in processes for reply in finish(process).replies]
    assert all(reply["ok"] or "another Winded" in reply["text"] for reply in replies)
    acknowledged = [reply["line"] for reply in replies if reply["ok"]]
    assert len(acknowledged) >= 15
    assert sorted(logged(path)[1:]) == sorted(acknowledged)
