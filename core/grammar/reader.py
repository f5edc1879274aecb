"""A cursor over one typed line."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from core.grammar.forms import spellings, words
from core.grammar.notes import Note, Notes, Omitted, Private, Unused
from core.grammar.vocabulary import Vocabulary
from core.refusal import MAX_LINE, Refusal, shortened, unknown
from core.state import Settings, State, new_state
from core.wording import squashed

T = TypeVar("T")

NO_GAME = new_state(Settings())
UNTYPED = "\ue000"
"""Stands for the word still to be typed. What a reader would accept there is what completes it."""

_QUOTED = r""""((?:[^"]|"")*)"|[“„]([^“”]*)[”“]|['‘](.+?)['’](?![^\s,])"""
_WORD = "[^ ,;]+|[,;]"


class Unread(Refusal):
    """Says what was wanted but offers no line, so the command adds an example of its own."""


@dataclass
class Context:
    """What all the readers of one line share."""

    raw: str = ""  # The line before it was cleaned.
    takes_dice: bool = False  # A file or a form does not.
    meant_then: Mapping[str, int] = field(default_factory=dict)
    """Whom its names stood for when it was typed, if a mending is playing it again."""
    replaying: bool = False  # It was accepted once, so its free text is not doubted now.
    meant: dict[str, int] = field(default_factory=dict)  # By kind and word: `character:al`.
    verb: str = ""  # The command's name.
    worded: bool = True  # The line has words for its command, as 3t has not.
    doer: str = ""  # The names that stood before the verb.
    offered: dict[str, str] = field(default_factory=dict)  # Each with a few words about it.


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


@lru_cache(maxsize=2048)
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(f" *(?:{pattern})", re.IGNORECASE)


class Reader:
    def __init__(self, text: str, state: State = NO_GAME, context: Context | None = None) -> None:
        self.text = text
        self.state = state
        self.context = context or Context()
        self.notes = Notes()
        self._at = 0

    @property
    def at(self) -> int:
        return self._at

    @at.setter
    def at(self, place: int) -> None:
        """Going back forgets the notes on the words that are to be read again."""
        if place < self._at:
            self.notes = self.notes.up_to(place)
        self._at = place

    @property
    def left(self) -> str:
        return self.text[self._at :].strip()

    def since(self, start: int) -> str:
        return self.text[start : self._at].strip()

    def sees(self, pattern: str) -> re.Match[str] | None:
        return _compiled(pattern).match(self.text, self._at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self._at = found.end()
        return found

    def is_at(self, form: str) -> bool:
        return self.sees(words(form)) is not None

    def keyword(self, form: str) -> str:
        """Take a phrase of the form and give it in lower case. Its first spelling is offered."""
        self.offer(spellings(form)[:1])
        return self.optional(form)

    def optional(self, form: str) -> str:
        """The same, for words that are too small to offer."""
        found = self.take(words(form))
        return found[0].strip().lower() if found else ""

    def leading(self, form: str) -> bool:
        """Take small words that lead into more, as on does in: on mike"""
        return self.take(f"{words(form)} +(?=[^ ])") is not None

    def phrase(self, vocabulary: Vocabulary[T]) -> T | None:
        self.offer(vocabulary.words, vocabulary.noun)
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
        found = self.sees(_WORD)
        return found[0].strip() if found else ""

    def word(self) -> str:
        found = self.take(_WORD)
        return found[0].strip() if found else ""

    def words_until(self, pattern: str) -> str:
        """A quoted text, or at least one word and then all that come before the pattern."""
        if (text := self.quoted()) is not None:
            return text.strip()
        start = self.at
        while self.word() and not self.sees(pattern):
            pass
        return self.since(start).strip(" ,")

    def rest(self) -> str:
        text, self.at = self.left, len(self.text)
        return text

    def title(self) -> str:
        """The rest of the line, without the quotes that habit may have put round it."""
        whole = self.take(r'["“]([^"“”]+)["”] *$')
        return whole[1].strip() if whole else self.rest()

    def untouched(self, words: str) -> str:
        """Some words of this line with the very spaces and accents that were typed."""
        breaks = r"""([\s"“”„'‘’,])"""
        typed, wanted = re.split(breaks, self.context.raw), re.split(breaks, words)
        evened, count = [_evened(piece) for piece in typed], len(wanted)
        starts = (n for n in range(len(typed)) if evened[n : n + count] == wanted)
        return next(("".join(typed[n : n + count]) for n in starts), words)

    def expected(self, what: str) -> Refusal:
        found = f', not "{self.next_word[:40]}"' if self.left else ""
        return Unread(f"Give {what}{found}.")

    def offer(self, choices: Iterable[str], about: str = "") -> None:
        """Say what could come next. The choices are looked at only if the typing stops here."""
        if self.text[-1:] == UNTYPED and self.left == UNTYPED:
            for choice in choices:
                self.context.offered.setdefault(choice, about)

    def note(self, note: Note) -> None:
        """A plain string is a remark on the words just read, which the reply will tell."""
        self.notes = self.notes.added(self._at, note)

    def pass_over(self, words: str) -> None:
        """Words that were read and have no effect. One remark will name them all."""
        self.note(Unused(shortened(words)))

    def omit(self, pattern: str) -> re.Match[str] | None:
        """Take words that the manual's wording of this line does without."""
        if found := self.take(pattern):
            self.note(Omitted(found.end() - len(found[0].lstrip()), found.end()))
        return found

    def cut_ending(self, form: str) -> None:
        """Leave out words at the end of the line that only finish its sentence."""
        if found := re.search(rf" +{words(form)}[.!?]* *$", self.text[self._at :], re.IGNORECASE):
            self.text = self.text[: self._at + found.start()]

    def keep_private(self, start: int = 0) -> None:
        """The players may not read the line from there on."""
        self.note(Private(start))

    def ahead(self) -> "Reader":
        """A copy, to look further without moving this one."""
        return copy(self)

    def follow(self, ahead: "Reader") -> None:
        """Move to where such a copy has got to, keeping what it read."""
        self.text, self._at, self.notes = ahead.text, ahead.at, ahead.notes

    def within(self, text: str) -> "Reader":
        """A reader of some other words of this line. Its notes count only if it is adopted."""
        other = Reader(text, self.state, self.context)
        other.notes = self.notes.moved_to(0)
        return other

    def adopt(self, other: "Reader") -> None:
        self.notes = Notes((*self.notes, *other.notes.moved_to(self._at)[len(self.notes) :]))
