"""Races, classes, armour and skills, in the words of the campaign's tables."""

from collections.abc import Mapping
from functools import lru_cache

from core.grammar.reader import Reader
from core.grammar.vocabulary import Vocabulary, same
from core.refusal import Refusal, checked, nearest, unknown
from core.tables import Tables, other_names
from core.tables.rows import Row

CLASS_LETTERS = Vocabulary(
    "class",
    same(("fighter", "mage", "cleric", "thief", "paladin", "ranger", "druid", "bard")),
    dict.fromkeys(("f", "ftr"), "fighter")
    | dict.fromkeys(("m", "mu", "w", "wiz", "i", "ill"), "mage")
    | dict.fromkeys(("c", "cl", "clr", "p", "pr"), "cleric")
    | dict.fromkeys(("t", "th", "thf"), "thief")
    | {"pal": "paladin", "r": "ranger", "rgr": "ranger", "d": "druid", "dru": "druid", "b": "bard"},
    ending=r"(?![^\W\d])",
)
_STANDING_IN = {"race": "a human", "class": "one with no class", "armor": "one with no armour"}
_WORD_OR_LEVEL = r"(?![^\W\d]|['’]|-[^\W\d])"


def _named(noun: str, table: Mapping[str, Row]) -> Vocabulary[str]:
    return Vocabulary(noun, same(table), other_names(table))


@lru_cache(maxsize=8)
def races(tables: Tables) -> Vocabulary[str]:
    return _named("race", tables.races)


@lru_cache(maxsize=8)
def classes(tables: Tables) -> Vocabulary[str]:
    return Vocabulary("class", same(tables.classes), other_names(tables.classes), _WORD_OR_LEVEL)


@lru_cache(maxsize=8)
def armours(tables: Tables) -> Vocabulary[str]:
    tails = ("mail", "armor", "armour", "mail armor", "mail armour")
    longer = {f"{name} {tail}": name for name in tables.armour for tail in tails}
    bare = dict.fromkeys(("no armor", "no armour"), "none")
    return Vocabulary("armour", same(tables.armour), longer | bare | other_names(tables.armour))


@lru_cache(maxsize=8)
def skills(tables: Tables) -> Vocabulary[str]:
    return _named("skill", tables.skills)


def vocabularies(tables: Tables) -> dict[str, Vocabulary[str]]:
    """By the figure that each is for."""
    makers = {"armor": armours, "race": races, "class": classes, "skill": skills}
    return {figure: make(tables) for figure, make in makers.items()}


def read_or_label(reader: Reader, figure: str) -> str:
    """A word with no row is kept as a label, unless it looks like a slip and has no quotes."""
    known = vocabularies(reader.state.tables)[figure]
    if (quoted := reader.quoted()) is not None:
        return labelled(reader, figure, quoted)
    if name := reader.phrase(known):
        return name
    found = reader.take(r"[^\W\d_][^\W_]+(?:['’-][^\W\d_]+)*(?![^ ,;/)])")
    if not found:
        raise reader.expected(f"the {known.noun}, such as {known.words[0]}")
    word = found[0].strip()
    if nearest(word, known.spellings, 0.8):
        slip = unknown(known.noun, word, known.words)
        raise Refusal(f'{slip} To keep it as a label, type: {figure} "{word}"')
    return labelled(reader, figure, word)


def labelled(reader: Reader, figure: str, words: str) -> str:
    known = vocabularies(reader.state.tables)[figure]
    whole = Reader(label := checked(words, known.noun).lower())
    if (name := whole.phrase(known)) and not whole.left:
        return name
    slip = "".join(f" Did you mean {near}?" for near in nearest(label, known.words, 0.8)[:1])
    reader.note(
        f"The tables have no {known.noun} {label}, so it is a label, "
        f"with the figures of {_STANDING_IN[figure]}.{slip}"
    )
    return label
