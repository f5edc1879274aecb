import gzip
import json
import os
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace
from tinydb import Query, TinyDB

from campaign_data import library
from campaign_data.campaign import Campaign
from campaign_data.records import FORMAT
from campaign_data.storage import changes, logfile
from campaign_data.storage.files import write_atomically
from campaign_data.storage.folder import Folder
from campaign_data.storage.logfile import LogFile
from core.refusal import Refusal
from core.state import PRESETS, new_state
from tests.campaign.playing import contents, logged, new, play, state


def test_stock_tinydb_reads_a_log_file():
    path = new("add Zoë", "t", "undo")
    with TinyDB(Folder(path).log(1), encoding="utf-8", access_mode="r") as database:
        assert database.table("header").get(doc_id=1)["format"] == FORMAT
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


def test_opening_reads_no_closed_file_and_saving_only_the_latest(monkeypatch):
    path, opened, read_bytes = new("t", *["session new"] * 7), set(), Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda file: opened.add(file.name) or read_bytes(file))
    play(path, "status")
    assert opened == {"campaign.json", "snapshot.json", "0008.json", "0008.bak"}
    play(path, "t", "undo")
    assert min(opened) == "0004.json"


def test_a_campaign_can_be_moved():
    path = new("add Ann", "session new", "t")
    before = Campaign(path).state
    assert Campaign(path.rename(path.with_name("moved"))).state == before
    assert library.find("moved") == path.with_name("moved")
    with pytest.raises(Refusal, match="no longer at"):
        library.current()


def test_with_no_record_of_the_current_campaign_it_is_the_one_last_played(home):
    paths = [new(name=name) for name in "ABC"]
    for file in home.glob("*/log/*"):
        os.utime(file, (0, 0))
    play(paths[1], "t")
    (home / "current").unlink()
    assert library.current() == paths[1]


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


def test_a_backup_is_gzip_with_a_document_on_each_line():
    folder = Folder(new("add Ann", *["t"] * 120))
    tables = json.loads(folder.log(1).read_bytes())
    lines = gzip.decompress(folder.backup(1).read_bytes()).splitlines()
    assert list(map(json.loads, lines)) == [tables["header"]["1"], *tables["entries"].values()]
    assert folder.backup(1).stat().st_size < folder.log(1).stat().st_size / 3


def test_a_save_adds_to_its_file_where_it_lies():
    log = Folder(new("add Ann")).log(1)
    before, inode = log.read_bytes(), log.stat().st_ino
    with log.open("rb") as still_open:
        play(log.parents[1], "t")
        assert len(still_open.read()) > len(before)
    assert (log.read_bytes().startswith(before[:-4]), log.stat().st_ino) == (True, inode)


def test_repeated_arithmetic_is_spelled_out_once_in_a_file():
    path = new("add Ann", "t", "t")
    log = Campaign(path).timeline.log
    assert log.entry(3).why == log.entry(2).why
    assert Folder(path).log(1).read_text("utf-8").count(log.entry(3).why[0].text) == 1


def test_a_file_closes_after_a_huge_entry(monkeypatch):
    path = new("add Ann", *["t"] * 25)
    monkeypatch.setattr(logfile, "MOST_BYTES", Folder(path).log(1).stat().st_size)
    play(path, "amend 2 r")
    assert Folder(path).last_index() == 1
    play(path, "t")
    assert len(Campaign(path).timeline.log.open_file.entries) == 1


def test_a_long_run_of_redos_reads_each_file_about_once(monkeypatch):
    monkeypatch.setattr(logfile, "MOST_ENTRIES", 10)
    path, read, real = new("add Ann", *["t"] * 49, *["undo"] * 50), [], LogFile.__init__
    monkeypatch.setattr(LogFile, "__init__", lambda *file: read.append(file) or real(*file))
    play(path, *["redo"] * 50)
    assert 10 <= len(read) <= 25  # With the five that the redos fill.


def test_a_search_finds_words_on_any_line_of_a_closed_file():
    lines = ["note Crows first", "t", "note Straße", "note crows and ravens", "session new"]
    path = new(*lines)
    assert logged(path, "crows") == [lines[0], lines[3]]
    assert logged(path, "ravens crows") == [lines[3]]
    assert logged(path, "strasse") == [lines[2]]
    assert logged(path, "barrow") == []  # It is in the header.


@pytest.mark.parametrize("key", ["St. Cuthbert", "~1", "a~.b", "", "0"])
def test_a_key_may_be_any_text(key):
    before = replace(new_state(PRESETS["standard"]), own_tables={"kept": "x"})
    after = replace(before, own_tables={"kept": "x", key: "y"})
    (change,) = changes.between(before, after)
    assert changes.applied(before, [change]) == after
    assert changes.taken_back(after, [change]) == before


def test_a_change_copies_only_what_it_reaches():
    campaign = Campaign(new("add Ann hp9", "add Bo", "hurt ann 1"))
    before = changes.taken_back(campaign.state, campaign.last_played.changes)
    assert before.party[0].hp == 9
    assert before.party[1] is campaign.state.party[1]
    assert before.settings is campaign.state.settings


@pytest.mark.skipif(sys.platform == "win32", reason="needs modes and links")
def test_writing_over_a_file_keeps_its_mode_and_its_links(tmp_path):
    file, link = tmp_path / "journal.md", tmp_path / "link.md"
    file.write_bytes(b"old")
    file.chmod(0o600)
    link.symlink_to(file)
    write_atomically(link, b"new")
    assert (link.is_symlink(), file.read_bytes()) == (True, b"new")
    assert file.stat().st_mode & 0o777 == 0o600


@pytest.mark.skipif(sys.platform == "win32", reason="needs modes")
def test_a_private_campaign_stays_private():
    path = new("add Ann", "t")
    for name in contents(path):
        (path / name).chmod(0o600)
    play(path, "t", "session new", "t")
    assert {(path / name).stat().st_mode & 0o777 for name in contents(path)} == {0o600}


def test_defaults_are_left_out_and_a_later_change_may_lead_through_one():
    path = new("add Ann", "force plains dice fail", "camp")
    tables = json.loads(Folder(path).log(1).read_bytes())
    assert tables["entries"]["1"]["changes"][0]["now"] == {"id": 2, "name": "Ann"}
    assert state(path).party[0].fatigue.failed
