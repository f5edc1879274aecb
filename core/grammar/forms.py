"""Forms of words, written as a manual would write them: `(until|till) fresh`, `[in] bed[s]`."""

import re
from collections.abc import Iterator
from functools import cache

WORD_END = r"(?![\w'’-])"


@cache
def spellings(form: str) -> tuple[str, ...]:
    """Every phrase that a form allows. [ ] may be left out, and | parts the choices."""
    phrases = _choices(iter(re.findall(r"[][()|]|[^][()|]+", form)))
    return tuple(dict.fromkeys(" ".join(phrase.split()) for phrase in phrases))


def _choices(tokens: Iterator[str]) -> list[str]:
    """Up to the bracket that closes this group. The shortest spelling of a word comes first."""
    done: list[str] = []
    phrases = [""]
    for token in tokens:
        if token in ")]":
            break
        if token == "|":
            done, phrases = done + phrases, [""]
            continue
        endings = _choices(tokens) if token in "([" else [token]
        endings = ["", *endings] if token == "[" else endings
        phrases = [phrase + ending for phrase in phrases for ending in endings]
    return done + phrases


@cache
def words(form: str) -> str:
    """The form as a pattern of whole words, for `Reader.sees`, `Reader.take` or an `until`."""
    longest_first = sorted(filter(None, spellings(form)), key=len, reverse=True)
    phrases = (" +".join(map(re.escape, phrase.split())) for phrase in longest_first)
    return f"(?:{'|'.join(phrases)}){WORD_END}"


def aliases(forms: dict[str, str]) -> dict[str, str]:
    """From each word's form to the aliases of a `Vocabulary`."""
    return {phrase: word for word, form in forms.items() for phrase in spellings(form)}


def third_person(phrase: str) -> str:
    verb, space, rest = phrase.partition(" ")
    if verb == "has":
        return phrase
    verb = re.sub(r"(?<=[^aeiou])y$", "ie", verb)
    return f"{verb}{'es' if verb.endswith(('ch', 'sh', 's')) else 's'}{space}{rest}"
