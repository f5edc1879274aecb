import pytest

from campaign_data.campaign import Campaign
from campaign_data.storage import logfile
from campaign_data.storage.folder import Folder
from campaign_data.timeline.sessions import sessions
from core.refusal import Refusal
from tests.campaign.playing import Watch, contents, logged, new, play, state

LINES = ["add Ann hp9", "torch ann 1t", "t", "session new Two", "hurt ann 3", "march plains 2d"]


def headings(path):
    return [session.heading for session in sessions(Campaign(path).timeline)]


@pytest.mark.parametrize("most_entries", [2, 1_000])
def test_undo_and_redo_walk_the_whole_log_with_a_restart_at_each_step(most_entries, monkeypatch):
    monkeypatch.setattr(logfile, "MOST_ENTRIES", most_entries)
    path = new()
    states = [state(path)]
    for line in LINES:
        play(path, line)
        states.append(state(path))
    for left in reversed(range(len(LINES))):
        assert play(path, "undo").result["line"] == LINES[left]
        assert (state(path), logged(path)) == (states[left], LINES[:left])
    with pytest.raises(Refusal, match="nothing to undo"):
        play(path, "undo")
    for back in range(1, len(LINES) + 1):
        play(path, "redo")
        assert (state(path), logged(path)) == (states[back], LINES[:back])
    with pytest.raises(Refusal, match="nothing to redo"):
        play(path, "redo")


def test_a_new_line_ends_the_chance_to_redo_but_a_question_does_not():
    path = new("add Ann", "t", "r", "undo", "undo", "status", "log", "redo", "note on")
    with pytest.raises(Refusal, match="nothing to redo"):
        play(path, "redo")
    play(path, "undo", "undo")
    assert logged(path) == ["add Ann"]


def test_an_undo_says_what_it_took_back_and_erases_nothing():
    path = new("add Ann", "torch ann 1t", "t")
    before = Folder(path).backup(1).read_bytes()
    told = play(path, "undo").text
    assert told.startswith('Undid "t"')
    assert "torch" in told
    assert Folder(path).backup(1).read_bytes().startswith(before)


@pytest.mark.parametrize(
    ("slip", "told"),
    [("r", "bless has 6 rounds left"), ("set torch 12r", "torch has 3 turns left")],
)
def test_an_undo_says_what_is_left_of_the_next_timer_that_it_moved(slip, told):
    path = new("add Ann", "torch ann", "timer bless 6r", slip)
    assert play(path, "undo").text.endswith(f"{told}.")


def test_questions_and_refusals_write_nothing():
    path = new("add Ann", "march plains")
    before = contents(path)
    play(path, "status", "show ann", "why", "log", "day 1", "recap", "rules", "plan 9mi hills")
    for line in ("hurt bo 3", "redo", "import nowhere.csv", "day 2", "nonsense"):
        with pytest.raises(Refusal):
            play(path, line)
    assert contents(path) == before


def test_undoing_a_new_session_gives_the_old_one_its_title_back():
    path = new("session title One", "add Ann", "session new Two", "undo", "t")
    assert headings(path) == ["Session 1: One"]
    play(path, "session new Again")
    assert headings(path) == ["Session 1: One", "Session 2: Again"]


@pytest.mark.parametrize(("minutes", "session"), [(359, 1), (360, 2)])
def test_six_quiet_hours_start_a_session_in_a_file_of_its_own(minutes, session):
    watch = Watch()
    path = new("session title One", "add Ann", now=watch)
    watch.wait(minutes=minutes)
    assert play(path, "status", now=watch).result["session"] == 1
    play(path, "t", "r", now=watch)
    assert state(path).session == Folder(path).last_index() == session
    assert headings(path) == ["Session 1: One", "Session 2"][:session]


def test_a_long_game_without_a_long_pause_is_one_session():
    watch = Watch()
    path = new("add Ann", now=watch)
    for _ in range(3):
        watch.wait(hours=5)
        play(path, "t", now=watch)
    assert state(path).session == 1


@pytest.mark.parametrize("line", ["session new Two", "session title Two"])
def test_naming_next_weeks_session_starts_just_one(line):
    watch = Watch()
    path = new("session title One", "add Ann", now=watch)
    watch.wait(days=7)
    assert play(path, line, now=watch).text.startswith("Session 2 ")
    assert headings(path) == ["Session 1: One", "Session 2: Two"]


def test_undoing_last_weeks_slip_does_not_join_tonight_to_last_week():
    watch = Watch()
    path = new("add Ann", "t", now=watch)
    watch.wait(days=7)
    play(path, "undo", "r", now=watch)
    assert logged(path, "session 2") == ["r"]
    play(path, "undo", now=watch)
    assert state(path).session == 1
