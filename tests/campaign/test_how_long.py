"""The players' questions about time and distance, and second thoughts about the last entry."""

from pathlib import Path

import pytest

from campaign_data.campaign import Campaign
from core.refusal import Refusal
from tests.campaign.playing import contents, new, play, winded

JOURNEY = (
    *("add Ann hp 20", "add Bo hp 20", "here Keep", "march 12mi plains north to Mill"),
    *("note the ferryman lied", "rest 2h", "march 5mi plains east to Tower"),
)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how long since we left Keep?", "9 h 5 min and 17 miles since leaving Keep"),
        ("since ferryman", "4 h 5 min and 5 miles since entry 5"),
        ("since Tower", "has not left Tower"),
        ("when did we last rest?", "Day 1, 15:00 (2 h 5 min ago)"),
        ("distance to Keep", "17 miles by the best known way, and 13 miles southwest"),
        ("plan Keep to Mill", "12 miles"),
        ("where are we?", "at Tower"),
        ("help wind", "Wind:"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(question, answer):
    path = new(*JOURNEY)
    before = contents(path)
    assert answer in play(path, question).text
    assert contents(path) == before


def test_only_the_entries_that_stand_are_counted():
    assert play(new(*JOURNEY, "rest 1h", "undo"), "last rest").result["entry"] == 6
    with pytest.raises(Refusal, match="Nothing in the log matches"):
        play(new(*JOURNEY, "strike 6", name="Struck"), "last rest")


def test_between_places_the_party_is_so_many_miles_beyond_the_last():
    path = new(*JOURNEY, "camp", "march 3mi plains")
    assert play(path, "where").result == {"place": "Tower", "hex": None, "beyond_mi": 3}
    assert play(path, "where day 1").result["beyond_mi"] == 0


def test_a_rest_can_wait_for_a_timer():
    assert "rested for 3 h" in play(new("add Ann", "timer training 3h"), "rest until training").text


@pytest.mark.parametrize("question", ["since rest", "last rest"])
def test_the_log_is_read_no_further_back_than_the_answer(question, monkeypatch):
    path = new("add Ann", "rest 1h", *["session new"] * 5, "rest 1h", "session new", "t")
    opened, read_bytes = set(), Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda file: opened.add(file.name) or read_bytes(file))
    play(path, question)
    assert min(opened) == "0006.json"


@pytest.mark.parametrize(
    ("line", "offer"),
    [("actually 5", "amend 8 hurt ann 5"), ("no wait it was Bo", "amend 8 hurt Bo 7")],
)
def test_a_second_thought_offers_to_amend_the_last_entry(line, offer):
    with Campaign(new(*JOURNEY, "hurt ann 7")) as campaign, pytest.raises(Refusal) as refused:
        campaign.run(line)
    assert refused.value.offers[0] == offer


def test_undo_takes_a_count():
    path = new("add Ann", "t", "t", "t", "undo 2")
    assert play(path, "status").result["elapsed_s"] == 600


def test_a_program_reads_the_offers_from_the_result():
    path = new("add Ann", "torch ann")
    (reply,) = winded("-c", path, "do", "--json", "snuf torch").replies
    assert reply["result"]["offers"][0] == "snuff torch"


def test_the_small_words_of_a_question_need_not_be_in_the_log():
    path = new("add Ann", "torch ann", "r 4")
    assert play(path, "how long since we lit our torch?").result["seconds"] == 240
