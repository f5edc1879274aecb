"""Parts of a line that may come in any order, each known by its label or by how it opens."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NamedTuple

from core.grammar.forms import aliases, spellings, words
from core.grammar.reader import Reader
from core.grammar.vocabulary import Vocabulary
from core.refusal import Refusal, unknown

LABEL_END = r"(?![^\W\d]|['’])"
"""A label's figure may be joined to it, as in con14."""


class Part(NamedTuple):
    key: str
    label: str  # A form. Its first spelling is the one that is offered.
    read: Callable[[Reader], Any] = lambda reader: True
    opens: str = ""  # A pattern that shows the part is here with no label. `read` takes it all.
    many: bool = False  # It may come again, and is then a list.


class Parts:
    """Parts in any order, with commas or small words between them. Every word counts."""

    def __init__(
        self,
        noun: str,
        *parts: Part,
        between: str = "",
        joint: str = "[=:]",
        unlabelled: Iterable[str] = (),
    ) -> None:
        """`joint` is the pattern of what may stand between a label and its figure.

        `unlabelled` has the words that are a part by themselves, such as the races.
        """
        self.noun = noun
        self.parts = parts
        self.between = words(between) if between else "(?!)"
        self.joint = joint
        labelled = {spellings(part.label)[0]: part for part in parts if part.label}
        others = aliases({word: part.label for word, part in labelled.items()})
        self.labels = Vocabulary(noun, labelled, others, LABEL_END)
        self.words = [*labelled, *unlabelled]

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
        reader.offer(self.words)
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
