"""Whatever a sound document holds that this release cannot read is from a newer one."""

import json

import pytest

from campaign_data.records import FORMAT
from campaign_data.storage.documents import as_file, as_lines
from campaign_data.storage.folder import Folder
from campaign_data.storage.sealing import sealed
from tests.campaign.playing import contents, new, winded

COMMANDS = ["status", "do t", "log", "recap", "export", "import x", "check", "check --repair"]
NEWS = {
    "format": (f"format {FORMAT + 1}", lambda header, entry: header.update(format=FORMAT + 1)),
    "entry's format": (
        f"format {FORMAT + 1}",
        lambda header, entry: entry.update(format=FORMAT + 1),
    ),
    "kind": ("siege", lambda header, entry: entry.update(kind="siege")),
    "field": ("omen", lambda header, entry: entry.update(omen=1)),
    "fact": ("Cursed", lambda header, entry: entry["events"][0].update(fact={"is": "Cursed"})),
    "event's field": ("sung", lambda header, entry: entry["events"][0].update(sung=True)),
    "state's field": (
        "mood",
        lambda header, entry: header["opening"]["groups"]["1"].update(mood=1),
    ),
    "changed field": ("mood", lambda _, entry: entry.update(changes=[["groups.1.mood", 0, 1]])),
    "changed value": ("pace", lambda _, entry: entry.update(changes=[["groups.1.pace", "", "x"]])),
}


@pytest.fixture
def folder():
    return Folder(new("add Ann", "t", "session new", "t", "r"))


def from_the_future(folder, index, alter):
    tables = json.loads(folder.log(index).read_bytes())
    header, *entries = documents = [tables["header"]["1"], *tables["entries"].values()]
    alter(header, entries[1])
    for document in documents:
        del document["crc"]
    numbers = [entry["number"] for entry in entries]
    folder.log(index).write_bytes(as_file(as_lines(map(sealed, documents)), numbers))


def assert_refused(folder, commands, named):
    before = contents(folder.path)
    for command in commands:
        ran = winded(*command.split())
        assert (ran.status, ran.out) == (1, "")
        assert "Upgrade Winded" in ran.err
        assert named in ran.err
    assert contents(folder.path) == before
    assert str(folder.path) in winded("list").out


@pytest.mark.parametrize("index", [1, 2])
@pytest.mark.parametrize(("named", "alter"), NEWS.values(), ids=NEWS)
def test_it_is_refused_by_name_by_every_command(folder, index, named, alter):
    from_the_future(folder, index, alter)
    assert_refused(folder, COMMANDS, named)


@pytest.mark.parametrize(("named", "alter"), NEWS.values(), ids=NEWS)
def test_it_is_not_repaired_even_when_it_is_damaged(folder, named, alter):
    from_the_future(folder, 2, alter)
    folder.log(2).write_bytes(folder.log(2).read_bytes().replace(b"session new", b"session"))
    folder.backup(1).unlink()  # Even what could be mended is let be.
    assert_refused(folder, ["check --repair"], named)


def test_a_newer_manifest(folder):
    folder.manifest.write_text(json.dumps({"format": FORMAT + 1, "title": "Barrow"}))
    assert_refused(folder, ["", *COMMANDS], f"format {FORMAT + 1}")
