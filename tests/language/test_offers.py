"""A refusal offers whole lines, each of which would be accepted."""

import random

import pytest

from core import engine
from core.commands import parse
from core.guidance.reading import reading
from core.refusal import Refusal
from tests.properties.lines import accepts, mangled, scenes
from tests.table import Table


@pytest.fixture
def table():
    party = ("add Thorin dwarf fighter con16 hp28", "add Elara mage lvl5 hp14")
    return Table(*party, "stock food 40, arrows 20", "torch thorin", "outdoors")


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("snuf torch", "snuff torch"),
        ("the orc stabs Thorin for 6", "hurt Thorin 6"),
        ("Elara shot 3 arrows at it", "stock arrows -3"),
        ("they hole up in the tower until dawn", "rest until dawn"),
        ("they trek 12 miles over the moors", "march 12 miles moor"),
        ("how do I undo something", "help undo"),
    ],
)
def test_offers_are_found_by_meaning_and_filled_in_from_what_was_typed(table, line, offer):
    table.refusal(line)
    assert offer in table.offers


def test_what_winded_does_not_track_is_offered_as_a_note(table):
    assert "does not track that" in table.refusal("the innkeeper is rude")
    assert table.offers == ["note the innkeeper is rude"]


def test_a_question_is_never_offered_as_something_to_do(table):
    table.refusal("are we there yet")
    assert not any(parse(table.state, offer).writes for offer in table.offers)


@pytest.mark.parametrize("seed", range(13))
def test_every_offer_would_be_accepted(seed):
    rng, table, offered = random.Random(seed), scenes()[seed].copy(), 0
    for line in (mangled(rng, table) for _ in range(15)):
        if not accepts(table, line):
            table.refusal(line)
            assert len(set(table.offers)) == len(table.offers) <= 3, line
            for offer in table.offers:
                assert accepts(table, offer), (line, offer)
            offered += len(table.offers)
    assert offered


@pytest.mark.parametrize("piece", ["Hero7 stabs 3 ", "trek 900 days hills ", "zzz "])
def test_few_offers_are_tried_for_the_longest_line_and_the_largest_party(piece, monkeypatch):
    table, tried, decide = Table(*(f"add Hero{n} hp9" for n in range(200))), [], engine.decide
    monkeypatch.setattr(engine, "decide", lambda *given: tried.append(given) or decide(*given))
    table.refusal(f"so {piece * (1_990 // len(piece))}")
    assert len(tried) <= 3


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("we enter the dungeon", "dungeon"),
        ("the torch goes out", "cancel torch"),
        ("we have 12 torches", "stock torches 12"),
        ("next day", "camp"),
        ("hurt everyone but Thorin 2", "hurt elara 2"),
        ("rename Elara to Lara", "set elara name Lara"),
        ("add Bessie mule", "animal Bessie mule"),
    ],
)
def test_a_common_wording_simply_works(table, line, meant):
    other = table.copy()
    other.type(meant)
    before = table.status
    table.type(line)
    assert table.status == other.status != before


def test_the_party_can_say_that_it_got_away(table):
    assert "escape" in table.type("chase orcs gap 100ft", "we got away")


@pytest.mark.parametrize(
    ("line", "said", "unsaid"),
    [
        ("thorin takes 7", "hp 28 → 21", "dice"),
        ("hurt thorin 2d6", "2d6", "→"),
        ("sprint thorin 30s", "Thorin will sprint for 30", "save"),
        ("march 900mi plains", "900", "marched"),
    ],
)
def test_the_reading_says_what_enter_will_do_and_rolls_nothing(table, line, said, unsaid):
    told = reading(table.state, parse(table.state, line))
    assert said in told
    assert unsaid not in told


def test_the_reading_of_a_line_that_cannot_be_played_is_its_refusal(table):
    with pytest.raises(Refusal, match="arrows"):
        reading(table.state, parse(table.state, "stock arrows -50"))


def test_a_line_with_two_readings_offers_those_two(table):
    table.refusal("elara move 9")
    assert table.offers == ["set elara move 9", "walk elara 9ft"]


@pytest.mark.parametrize(
    ("line", "unwanted"),
    [
        ("Thorin doesn't light a torch", "light"),
        ("Elara casts cure light wounds on Thorin", "cast light"),
        ("we spend the night at the inn", "camp at"),
    ],
)
def test_no_offer_does_what_the_line_did_not_say(table, line, unwanted):
    table.refusal(line)
    assert not any(offer.startswith(unwanted) for offer in table.offers)
