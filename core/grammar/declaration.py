"""One declaration for each command feeds the parser, completion, hints, help and the manual."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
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

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(each.usage for each in self.arguments)])

    @property
    def free_text(self) -> bool:
        return any(each.free_text for each in self.arguments)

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
    ) -> Callable[[H], H]:
        """The function gives the name, its docstring the help, and its annotations the arguments.

        `also` has the spoken ways to open the line, and `after_name` the verbs that follow a name.
        `forms` is for any that need more than words. `asks` says that the line writes nothing, or
        tells that from its arguments.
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
            )
            NAMES.update(dict.fromkeys((name, *aliases), command))
            for form in command.forms:
                for phrase in spellings(form.words):
                    OPENINGS.setdefault(phrase, []).append((form, command))
            return run

        return declare
