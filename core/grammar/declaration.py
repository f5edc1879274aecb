"""One declaration for each command feeds the parser, completion, hints, help and the manual."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from inspect import cleandoc
from typing import Any, Literal, NamedTuple, TypeVar

from core.events import Kind
from core.grammar.forms import spellings
from core.grammar.guards import Idle
from core.grammar.reader import Reader
from core.outcomes import Answer, Request
from core.refusal import NothingToDo, Refusal
from core.state import State
from core.tables import Tables
from core.wording import as_typed

Guard = Callable[[State], str | None]
"""Says why a command is unavailable, if it is."""

Handler = Callable[..., Answer | Request | None]
H = TypeVar("H", bound=Handler)


@dataclass(frozen=True)
class Argument:
    """Attached to a parameter's type with `Annotated`. Any dice in it are rolled on the way."""

    usage: str
    read: Callable[[Reader], Any]
    free_text: bool = False  # The word dice is then only a word.
    kept: bool = False  # It is kept word for word, so it may end in a question mark.
    doer: bool = False  # Names before the verb fill it, as in: mike runs


class Form(NamedTuple):
    """One way for a command's line to open. Its arguments follow."""

    words: str = ""  # Written as in `forms`. With none, the arguments open the line.
    then: str | Callable[[Tables], str] = ""  # The pattern of what must come next.
    stands: Literal["first", "after a name", "anywhere"] = "anywhere"
    when: Callable[[Reader], object] = lambda reader: True


@dataclass(frozen=True, eq=False)
class Command:
    name: str
    aliases: Sequence[str]
    forms: Sequence[Form]
    topic: "Topic"
    kind: Kind
    summary: str
    details: str
    examples: Sequence[str]
    arguments: Sequence[Argument]
    guards: Sequence[Guard]
    run: Handler
    any_order: bool
    asks: bool | Callable[..., bool]
    describe: Callable[..., str] | None
    meanings: list["Meaning"] = field(default_factory=list)

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(each.usage for each in self.arguments)])

    @property
    def free_text(self) -> bool:
        return any(each.free_text for each in self.arguments)

    @property
    def keeps_text(self) -> bool:
        return any(each.kept for each in self.arguments)

    @property
    def takes_a_doer(self) -> bool:
        return any(each.doer for each in self.arguments)

    def unavailable(self, state: State) -> str | None:
        return next(filter(None, (guard(state) for guard in self.guards)), None)

    def check(self, state: State) -> None:
        if reason := self.unavailable(state):
            raise NothingToDo(reason) if isinstance(reason, Idle) else Refusal(reason)

    def example(self, state: State) -> str:
        """Its first example, about people who are in this party."""
        names = (as_typed(who.name) for who in state.members)
        return re.sub(r"\b(?:darien|mike)\b", lambda usual: next(names, usual[0]), self.examples[0])


class Meaning(NamedTuple):
    line: str
    cues: tuple[str, ...]


COMMANDS: dict[str, Command] = {}
NAMES: dict[str, Command] = {}
"""By their names and aliases."""

OPENINGS: dict[str, list[tuple[Form, Command]]] = {}
"""By every phrase of every form. Those with no words of their own are under ""."""


@dataclass(frozen=True)
class Topic:
    title: str
    kind: Kind
    is_play: bool = True  # After a quiet spell, only play begins a new game session.

    def command(
        self,
        *examples: str,
        aliases: Sequence[str] = (),
        also: str = "",
        after_name: str = "",
        forms: Sequence[Form] = (),
        needs: Sequence[Guard] = (),
        kind: Kind | None = None,
        any_order: bool = False,
        asks: bool | Callable[..., bool] = False,
        describe: Callable[..., str] | None = None,
    ) -> Callable[[H], H]:
        """The function gives the name, its docstring the help, and its annotations the arguments.

        `also` has the spoken ways to open the line, and `after_name` the verbs that follow a name.
        `forms` is for any that need more than words. `asks` says that the line writes nothing, or
        tells that from its arguments. `describe` takes the state and the arguments, with any dice
        unrolled, and says what the line will do.
        """

        def declare(run: H) -> H:
            name = run.__name__.replace("_", " ").strip()
            summary, _, details = cleandoc(run.__doc__ or "").partition("\n\n")
            types = run.__annotations__.values()
            worded = [Form(after_name, stands="after a name"), *map(Form, (name, *aliases, also))]
            COMMANDS[name] = command = Command(
                name,
                aliases,
                [*forms, *(form for form in worded if form.words)],
                self,
                kind or self.kind,
                summary,
                " ".join(details.split()),
                examples,
                [each.__metadata__[0] for each in types if hasattr(each, "__metadata__")],
                needs,
                run,
                any_order,
                asks,
                describe,
            )
            NAMES.update(dict.fromkeys((name, *aliases), command))
            for form in command.forms:
                for phrase in spellings(form.words):
                    OPENINGS.setdefault(phrase, []).append((form, command))
            return run

        return declare


def means(line: str, cues: str) -> Callable[[H], H]:
    """Stands above a command. A refused line that has one of the cues may have meant this line.

    A `{slot}` is filled from what was typed: `core/guidance/slots.py` lists them. It may be left
    out if it ends in ?, and has a default after =. A cue is a word in any of its forms, or a phrase
    joined by hyphens. One that begins with ~ counts for less, and * needs no word at all.
    """

    def declare(run: H) -> H:
        command = next(each for each in reversed(COMMANDS.values()) if each.run is run)
        command.meanings.insert(0, Meaning(line, tuple(cues.split())))
        return run

    return declare
