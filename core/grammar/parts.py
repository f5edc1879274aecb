"""The grammar that readers share: forms of words, and parts that come in any order.

A form is written as a manual would write it: `(until|till) fresh`, `[in] bed[s]`.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import Any, NamedTuple

from core.grammar.reader import WORD_END, Reader, Vocabulary
from core.refusal import Refusal, unknown

LABEL_END = r"(?![^\W\d]|['’])"
"""A label's figure may be joined to it, as in con14."""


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


class Part(NamedTuple):
    """One thing that a line may give, known by its label or by how it opens."""

    key: str
    label: str  # A form. Its first spelling is the one that is offered.
    read: Callable[[Reader], Any] = lambda reader: True
    opens: str = ""  # A pattern that shows the part is here with no label. `read` takes it all.
    many: bool = False  # It may come again, and is then a list.


class Parts:
    """Parts in any order, with commas or small words between them. Every word counts."""

    def __init__(self, noun: str, *parts: Part, between: str = "", joint: str = "[=:]") -> None:
        """`joint` is the pattern of what may stand between a label and its figure."""
        self.noun = noun
        self.parts = parts
        self.between = words(between) if between else "(?!)"
        self.joint = joint
        labelled = {phrase: p for p in parts if p.label for phrase in spellings(p.label)}
        self.labels = Vocabulary(noun, labelled, ending=LABEL_END)
        self.words = [spellings(part.label)[0] for part in parts if part.label]

    @property
    def pattern(self) -> str:
        """That of any label."""
        return self.labels.pattern

    @cached_property
    def start(self) -> str:
        """The pattern of any part's opening, to end a name at."""
        openings = [self.pattern, *(part.opens for part in self.parts if part.opens)]
        return f"(?:{self.between} +){{0,3}}(?:{'|'.join(openings)})"

    def read(
        self,
        reader: Reader,
        until: str = "$",
        otherwise: Callable[[Reader], None] | None = None,
    ) -> dict[str, Any]:
        """What was given, by key. `otherwise` takes a word that opens no part, or refuses it."""
        found: dict[str, Any] = {}
        while not reader.sees(until) and not reader.take("[,; ]*$"):
            if part := self._next(reader):
                _keep(found, part, part.read(reader))
            elif not reader.take(f"[,;]+|{self.between}"):
                (otherwise or self._refuse)(reader)
        return found

    def _next(self, reader: Reader) -> Part | None:
        """The longest opening wins, so that elven chain is armour and not a race."""
        label = reader.sees(self.labels.pattern)
        reach, unlabelled = label.end() if label else 0, None
        for part in self.parts:
            if part.opens and (opening := reader.sees(part.opens)) and opening.end() > reach:
                reach, unlabelled = opening.end(), part
        if unlabelled:
            return unlabelled
        if labelled := reader.phrase(self.labels):
            reader.take(self.joint)
        return labelled

    def _refuse(self, reader: Reader) -> None:
        raise unknown(self.noun, reader.word(), self.words)


def _keep(found: dict[str, Any], part: Part, value: Any) -> None:
    if part.many:
        found.setdefault(part.key, []).append(value)
    elif found.setdefault(part.key, value) != value:
        raise Refusal(f"That gives the {part.key} twice. Keep one.")
