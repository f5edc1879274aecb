"""A cursor over one typed line, and the fixed words it can recognise."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from core.language.meanings import Meanings
from core.refusal import MAX_LINE, Refusal, unknown

T = TypeVar("T")

WORD_END = r"(?![\w'’-])"
_QUOTED = r""""((?:[^"]|"")*)"|[“„]([^“”]*)[”“]|['‘](.+?)['’](?![^\s,])"""


def clean(line: str) -> str:
    """One kind of space, and nothing that a terminal would obey."""
    line = line.removeprefix("\ufeff").strip()
    if len(line) > MAX_LINE:
        raise Refusal(f"That line has {len(line):,} characters. The limit is {MAX_LINE:,}.")
    line = re.sub(r"\s", " ", line)
    if control := re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", line):
        raise Refusal(f"That line holds a character that is not text (U+{ord(control[0]):04X}).")
    return unicodedata.normalize("NFC", line)


def squashed(words: str) -> str:
    return re.sub(r"[ _'’-]", "", words.lower())


class Vocabulary(Generic[T]):
    """Fixed words and phrases, in any case, joined by spaces, hyphens or nothing."""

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
        phrases = (re.sub(r"[ '-]", "[ _'’-]*", phrase) for phrase in longest_first)
        return f"(?a:{'|'.join(phrases)}){self.ending}"


def same(words: Iterable[str]) -> dict[str, str]:
    """For a vocabulary whose words stand for themselves."""
    return {word: word for word in words}


class Reader:
    def __init__(self, text: str, meanings: Meanings | None = None) -> None:
        self.text = text
        self.meanings = meanings or Meanings()
        self.at = 0

    @property
    def left(self) -> str:
        return self.text[self.at :].strip()

    def sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(f" *(?:{pattern})", re.IGNORECASE).match(self.text, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self.at = found.end()
        return found

    def keyword(self, words: str) -> bool:
        """Take any one of some words, given as `a|b|c`."""
        return self.take(f"(?:{words}){WORD_END}") is not None

    def phrase(self, vocabulary: Vocabulary[T]) -> T | None:
        found = self.take(vocabulary.pattern)
        return vocabulary.meanings[squashed(found[0])] if found else None

    def choose(self, vocabulary: Vocabulary[T]) -> T:
        if (meaning := self.phrase(vocabulary)) is not None:
            return meaning
        if not self.left:
            raise self.expected(f"the {vocabulary.noun}, such as {vocabulary.words[0]}")
        raise unknown(vocabulary.noun, self.word(), vocabulary.words)

    def quoted(self) -> str | None:
        if found := self.take(_QUOTED):
            return (found[1] or "").replace('""', '"') or found[2] or found[3] or ""
        if self.sees('["“„]'):
            raise Refusal(f"A quotation mark is opened and never closed: {self.next_word}")
        return None

    @property
    def next_word(self) -> str:
        found = self.sees(r"[^ ,;]+|[,;]")
        return found[0].strip() if found else ""

    def word(self) -> str:
        found = self.take(r"[^ ,;]+|[,;]")
        return found[0].strip() if found else ""

    def words_until(self, pattern: str) -> str:
        """A quoted text, or at least one word and then all that come before the pattern."""
        if (text := self.quoted()) is not None:
            return text.strip()
        start = self.at
        while self.word() and not self.sees(pattern):
            pass
        return self.text[start : self.at].strip(" ,")

    def rest(self) -> str:
        text, self.at = self.left, len(self.text)
        return text

    def title(self) -> str:
        """The rest of the line, without the quotes that habit may have put round it."""
        whole = self.take(r'["“]([^"“”]+)["”] *$')
        return whole[1].strip() if whole else self.rest()

    def ahead(self) -> "Reader":
        """A reader of what is left, to look further without moving this one."""
        return Reader(self.left, self.meanings)

    def expected(self, what: str) -> Refusal:
        found = f', not "{self.next_word[:40]}"' if self.left else ""
        return Refusal(f"Give {what}{found}.")
