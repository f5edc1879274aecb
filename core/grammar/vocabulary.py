"""Fixed words and phrases, and what each stands for."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from core.grammar.forms import WORD_END
from core.wording import squashed

T = TypeVar("T")


class Vocabulary(Generic[T]):
    """Its phrases are read in any case, and joined by spaces, hyphens or nothing."""

    def __init__(
        self,
        noun: str,
        meanings: Mapping[str, T],
        aliases: Mapping[str, str] | None = None,
        ending: str = WORD_END,
    ) -> None:
        self.noun = noun
        self.words = tuple(meanings)
        self.ending = ending
        self.spellings = {**meanings, **{a: meanings[word] for a, word in (aliases or {}).items()}}
        self.meanings = {squashed(word): meaning for word, meaning in self.spellings.items()}

    @cached_property
    def pattern(self) -> str:
        longest_first = sorted(self.spellings, key=len, reverse=True)
        phrases = ("".join(map(_any_way, phrase)) for phrase in longest_first if squashed(phrase))
        return f"(?a:{'|'.join(phrases) or '(?!)'}){self.ending}"


def _any_way(letter: str) -> str:
    """A pattern folds only ASCII, or a long s would pass for s. A DM's words go past it."""
    if letter in " _-":
        return "[ _-]*"
    if letter in "'’":
        return "[ '’-]*"
    cases = {each for each in (letter.lower(), letter.upper()) if each.lower() == letter.lower()}
    if letter.isascii():
        return re.escape(letter)
    return f"(?:{'|'.join(sorted(cases | {letter}))})"


def same(words: Iterable[str]) -> dict[str, str]:
    """For a vocabulary whose words stand for themselves."""
    return {word: word for word in words}
