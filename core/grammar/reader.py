"""A cursor over one typed line, and the fixed words it can recognise."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from core.dice import Cup, Throw
from core.grammar.meanings import Meanings
from core.refusal import MAX_LINE, Refusal, shortened, unknown
from core.state import Settings, State, new_state
from core.wording import listed

T = TypeVar("T")

WORD_END = r"(?![\w'’-])"
_QUOTED = r""""((?:[^"]|"")*)"|[“„]([^“”]*)[”“]|['‘](.+?)['’](?![^\s,])"""
NO_GAME = new_state(Settings())


class Unread(Refusal):
    """Says what was wanted but offers no line, so the command adds an example of its own."""


class _Unused(str):
    __slots__ = ()


def clean(line: str) -> str:
    """One kind of space, and nothing that a terminal would obey."""
    line = line.removeprefix("\ufeff").strip()
    if len(line) > MAX_LINE:
        raise Refusal(f"That line has {len(line):,} characters. The limit is {MAX_LINE:,}.")
    line = _evened(line)
    if control := re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", line):
        raise Refusal(f"That line holds a character that is not text (U+{ord(control[0]):04X}).")
    return line


def _evened(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub(r"\s", " ", text))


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


@lru_cache(maxsize=2048)
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(f" *(?:{pattern})", re.IGNORECASE)


class Reader:
    def __init__(
        self,
        text: str,
        meanings: Meanings | None = None,
        state: State = NO_GAME,
        cup: Cup | None = None,
        raw: str = "",
    ) -> None:
        """With no cup, dice in an amount are refused. `raw` is the line before it was cleaned."""
        self.text = text
        self.meanings = meanings or Meanings()
        self.state = state
        self.cup = cup
        self.raw = raw
        self._at = 0
        self._notes: list[tuple[int, Throw | str]] = []

    @property
    def at(self) -> int:
        return self._at

    @at.setter
    def at(self, place: int) -> None:
        """Going back forgets the dice and remarks of the words that are to be read again."""
        if place < self._at:
            self._notes = [(end, note) for end, note in self._notes if end <= place]
        self._at = place

    def reword(self, line: str) -> None:
        """Put other words in place of those that are left."""
        self.text = f"{self.text[: self._at]} {line}".strip()

    def note(self, note: Throw | str) -> None:
        """Dice that were thrown, or a remark on the words just read. The reply will tell it."""
        self._notes.append((self._at, note))

    def pass_over(self, words: str) -> None:
        """Words that were read and have no effect. One remark will name them all."""
        self.note(_Unused(shortened(words)))

    @property
    def throws(self) -> list[Throw]:
        return [note for _, note in self._notes if isinstance(note, Throw)]

    @property
    def remarks(self) -> list[str]:
        said = list(dict.fromkeys(note for _, note in self._notes if isinstance(note, str)))
        remarks = [each for each in said if not isinstance(each, _Unused)]
        if unused := [each for each in said if isinstance(each, _Unused)]:
            remarks.append(f"No rule here uses {listed(unused)}, so that was left out.")
        return remarks

    @property
    def left(self) -> str:
        return self.text[self.at :].strip()

    def sees(self, pattern: str) -> re.Match[str] | None:
        return _compiled(pattern).match(self.text, self._at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self._at = found.end()
        return found

    def keyword(self, words: str) -> bool:
        """Take any one of some words, given as `a|b|c`."""
        return self.take(f"(?:{words}){WORD_END}") is not None

    def phrase(self, vocabulary: Vocabulary[T]) -> T | None:
        found = self.take(vocabulary.pattern)
        return vocabulary.meanings.get(squashed(found[0])) if found else None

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
        return self.within(self.left)

    def within(self, text: str) -> "Reader":
        """A reader of some other words in the same game. Its dice count only if it is adopted."""
        other = Reader(text, self.meanings, self.state, self.cup, self.raw)
        other._notes = [(0, note) for _, note in self._notes]
        return other

    def adopt(self, other: "Reader") -> None:
        """Keep the dice and remarks of a reader that `within` made."""
        self._notes += [(self._at, note) for _, note in other._notes[len(self._notes) :]]

    def follow(self, ahead: "Reader") -> None:
        """Move to where a reader that `ahead` made has got to, keeping what it read."""
        self._at = len(self.text.rstrip()) - len(ahead.text) + ahead.at
        self.adopt(ahead)

    def untouched(self, words: str) -> str:
        """Some words of this line with the very spaces and accents that were typed."""
        breaks = r"""([\s"“”„'‘’,])"""
        typed, wanted = re.split(breaks, self.raw), re.split(breaks, words)
        evened, count = [_evened(piece) for piece in typed], len(wanted)
        starts = (n for n in range(len(typed)) if evened[n : n + count] == wanted)
        return next(("".join(typed[n : n + count]) for n in starts), words)

    def expected(self, what: str) -> Refusal:
        found = f', not "{self.next_word[:40]}"' if self.left else ""
        return Unread(f"Give {what}{found}.")
