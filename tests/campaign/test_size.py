"""What is large or unchanged is stored once."""

import pytest

from campaign_data.campaign import Campaign
from tests.campaign.playing import contents, logged, new, play, state, winded
from tests.faults.stopping import every_stop

WAYS = [f"way Town{n} to Village{n} {n + 1}mi road" for n in range(30)]


def size(path):
    return sum(map(len, contents(path).values()))


def test_ten_fixes_to_an_early_note_add_under_a_tenth():
    path = new("add Ann", "note first", *["t", "walk 60", "note on", "r"] * 150)
    before, story = size(path), logged(path)
    play(path, *(f"amend 2 note fix {n}" for n in range(10)))
    assert size(path) < 1.1 * before
    assert logged(path) == [story[0], "note fix 9", *story[2:]]
    play(path, *["undo"] * 10)
    assert logged(path) == story


def test_a_mending_stores_the_entries_that_it_changes_and_no_others():
    path = new(
        "add Ann hp20", "hurt ann 3", "t", "note on", "heal ann 1", "t", "amend 2 hurt ann 5"
    )
    versions = Campaign(path).timeline.log.entry(7).mending.versions
    assert [each.line for each in versions] == ["hurt ann 5", "heal ann 1"]


@pytest.fixture
def path():
    return new("add Ann", *WAYS, "session new", "t", "session new", "way Mill to Ford 3mi road")


def test_the_ways_are_in_one_file_however_many_sessions_follow(path):
    play(path, "session new", "t")
    holding = [name for name, data in contents(path).items() if b"Village7" in data]
    assert sorted(name.partition("/")[0] for name in holding) == ["log", "parts"]
    assert "Mill to Ford" in play(path, "ways Mill").text
    assert "Village7" in play(path, "ways Town7").text


@pytest.mark.parametrize("lost", ["parts/*", "backups/atlas*", "*/atlas*"])
@pytest.mark.parametrize("harm", [lambda file: file.unlink(), lambda file: file.write_text("{}")])
def test_a_repair_makes_a_lost_part_again(path, lost, harm):
    before = state(path)
    for file in list(path.glob(lost)):
        harm(file)
    assert "atlas" in winded("check").err
    assert winded("check", "--repair").status == 0
    assert (winded("check").status, state(path)) == (0, before)


def test_a_kill_while_a_part_is_written_leaves_a_campaign_that_opens():
    path = new("add Ann", *WAYS)
    atlas = state(path).atlas
    for left in every_stop(path, "session new"):
        play(left, "session new", "t")
        assert state(left).atlas == atlas
        assert winded("check", "-c", left).status == 0
