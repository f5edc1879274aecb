import pytest

from core.grammar.forms import spellings, words
from core.grammar.numbers import read_score
from core.grammar.parts import Part, Parts
from core.grammar.reader import Reader
from core.grammar.vocabulary import Vocabulary, same
from core.refusal import Refusal

PARTS = Parts(
    "figure",
    Part("con", "con[stitution]", lambda reader: read_score(reader, "Con")),
    Part("quiet", "quiet[ly]"),
    between="and",
)


def test_a_form_allows_each_of_its_phrases():
    assert spellings("[in] bed[s]|(a|the) cot") == (
        "bed",
        "beds",
        "in bed",
        "in beds",
        "a cot",
        "the cot",
    )


def test_a_form_is_whole_words_and_the_longest_of_them():
    assert Reader("Half  a day").take(words("half [a]"))[0] == "Half  a"
    assert not Reader("halfling").sees(words("half [a]"))


@pytest.mark.parametrize("line", ["con14 quiet", "quietly, and Constitution: 14;"])
def test_parts_come_in_any_order(line):
    assert PARTS.read(Reader(line)) == {"con": 14, "quiet": True}


@pytest.mark.parametrize(("line", "said"), [("con 9 con 8", "twice"), ("quite", "mean quiet")])
def test_every_word_of_them_counts(line, said):
    with pytest.raises(Refusal, match=said):
        PARTS.read(Reader(line))


def test_a_dms_own_word_may_hold_any_sign():
    known = Vocabulary("race", same(["éla (high)", "c++"]))
    assert [Reader(typed).phrase(known) for typed in ("ÉLA (High)", "c++", "c")] == [
        *known.words,
        None,
    ]
