from pathlib import Path

import pytest
from tinydb import Query, TinyDB

from campaign_data import library
from campaign_data.campaign import Campaign
from campaign_data.storage import logfile
from campaign_data.storage.folder import Folder
from core.refusal import Refusal
from tests.campaign.playing import contents, logged, new, play


def test_stock_tinydb_reads_a_log_file():
    path = new("add Zoë", "t", "undo")
    with TinyDB(Folder(path).log(1), encoding="utf-8", access_mode="r") as database:
        assert database.table("header").get(doc_id=1)["format"] == 2
        entries = database.table("entries")
        assert [(each.doc_id, each["line"]) for each in entries] == [
            (1, "add Zoë"),
            (2, "t"),
            (3, "undo"),
        ]
        assert entries.get(Query().kind == "undo")["target"] == 2


def test_a_long_session_goes_on_in_another_file(monkeypatch):
    monkeypatch.setattr(logfile, "MOST_ENTRIES", 3)
    lines = [f"note {n}" for n in range(7)]
    path = new(*lines)
    assert Folder(path).last_index() == 3
    assert logged(path, "session 1") == lines


def test_backups_take_no_more_room_than_the_log():
    files = contents(new("add Ann", "t", "session new", "t", "undo"))
    assert sorted(files) == [
        "backups/0001.bak",
        "backups/0002.bak",
        "campaign.json",
        "log/0001.json",
        "log/0002.json",
    ]
    assert all(len(files[f"backups/000{n}.bak"]) < len(files[f"log/000{n}.json"]) for n in (1, 2))


def test_opening_and_saving_read_no_closed_file(monkeypatch):
    path, opened, read_bytes = new("t", *["session new"] * 5), set(), Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda file: opened.add(file.name) or read_bytes(file))
    play(path, "t", "undo")
    assert opened == {"campaign.json", "snapshot.json", "0006.json", "0006.bak"}


def test_a_campaign_can_be_moved():
    path = new("add Ann", "session new", "t")
    before = Campaign(path).state
    assert Campaign(path.rename(path.with_name("moved"))).state == before
    assert library.find("moved") == path.with_name("moved")
    with pytest.raises(Refusal, match="no longer at"):
        library.current()


def test_any_name_gets_a_folder_that_every_system_allows(home):
    names = ["CON", "Theme", "../..", "a/b: c?", "A B C", "Zoë.", "?!"]
    paths = [library.create(name, "standard") for name in names]
    assert [path.relative_to(home).as_posix() for path in paths] == [
        "con-campaign",
        "theme-campaign",
        "campaign",
        "a-b-c",
        "a-b-c-2",
        "zoë",
        "campaign-2",
    ]
    assert [library.find(name) for name in names] == paths
