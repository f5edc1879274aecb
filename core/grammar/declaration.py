"""One declaration for each command feeds the parser, completion, hints, help and the manual."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from inspect import cleandoc
from itertools import permutations
from types import NoneType
from typing import Any, TypeVar, get_args

from core.events import Kind
from core.grammar.amounts import AMOUNT, WITH_UNIT
from core.grammar.guards import Idle
from core.grammar.guesses import no_command
from core.grammar.reader import Reader, Unread
from core.grammar.sayings import OPENINGS, opening, with_name_first
from core.grammar.throws import THROW
from core.outcomes import Answer, Request, Writing
from core.refusal import NothingToDo, Refusal, shortened
from core.state import State
from core.time.phrases.activities import activities
from core.wording import as_typed

Guard = Callable[[State], str | None]
"""Says why a command is unavailable, if it is."""

Handler = Callable[..., Answer | Request | None]
H = TypeVar("H", bound=Handler)


@dataclass(frozen=True)
class Argument:
    """Attached to a parameter's type with `Annotated`."""

    usage: str
    read: Callable[[Reader, State], Any]
    suggest: Callable[[State], Iterable[str]] = lambda state: ()
    free_text: bool = False  # The word dice is then only a word.


@dataclass(frozen=True)
class Command:
    name: str
    aliases: Sequence[str]
    topic: str
    kind: Kind
    summary: str
    details: str
    examples: Sequence[str]
    arguments: Sequence[Argument]
    guards: Sequence[Guard]
    run: Handler
    any_order: bool = False

    @property
    def writes(self) -> bool:
        """Read from what its function may return: nothing, or a request that changes the game."""
        returned = self.run.__annotations__["return"]
        outcomes = get_args(returned) or [returned]
        return any(each in (None, NoneType, *get_args(Writing)) for each in outcomes)

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(each.usage for each in self.arguments)])

    @property
    def free_text(self) -> bool:
        return any(each.free_text for each in self.arguments)

    @property
    def takes_who(self) -> bool:
        """Whether a name before it can be its first argument: mike runs, ann forages."""
        return bool(self.arguments) and self.arguments[0].usage in ("[WHO]", "[BEARER]")

    def unavailable(self, state: State) -> str | None:
        return next(filter(None, (guard(state) for guard in self.guards)), None)

    def check(self, state: State) -> None:
        for guard in self.guards:
            if reason := guard(state):
                raise NothingToDo(reason) if isinstance(reason, Idle) else Refusal(reason)

    def example(self, state: State) -> str:
        """Its first example, about someone who is in this party."""
        name = as_typed(state.members[0].name) if state.members else None
        return re.sub(r"\b(?:darien|mike)\b", lambda usual: name or usual[0], self.examples[0])

    def read(self, reader: Reader, state: State) -> list[Any]:
        """If no order of the arguments will do, the refusal is that of the usual one."""
        start = reader.at
        usual, *others = permutations(range(len(self.arguments)))
        try:
            return self._read_in(usual, reader, state)
        except Refusal as refusal:
            for order in others if self.any_order else ():
                reader.at = start
                with suppress(Refusal):
                    return self._read_in(order, reader, state)
            if isinstance(refusal, Unread) and self.examples:
                raise Refusal(f"{refusal} For example: {self.example(state)}") from None
            raise

    def _read_in(self, order: Sequence[int], reader: Reader, state: State) -> list[Any]:
        values: dict[int, Any] = {}
        for place in order:
            if values:
                reader.take(",")
            values[place] = self.arguments[place].read(reader, state)
        if not reader.take("[.!?]* *$"):
            raise Unread(f'"{shortened(reader.left)}" does not fit there: {self.usage}.')
        return [values[place] for place in sorted(values)]


COMMANDS: dict[str, Command] = {}
SPELLINGS: dict[str, Command] = {}


@dataclass(frozen=True)
class Topic:
    title: str
    kind: Kind

    def command(
        self,
        *examples: str,
        aliases: Sequence[str] = (),
        needs: Sequence[Guard] = (),
        kind: Kind | None = None,
        any_order: bool = False,
    ) -> Callable[[H], H]:
        """The function gives the name, its docstring the help, and its annotations the grammar."""

        def declare(run: H) -> H:
            name = run.__name__.replace("_", " ").strip()
            summary, _, details = cleandoc(run.__doc__ or "").partition("\n\n")
            types = run.__annotations__.values()
            arguments = [each.__metadata__[0] for each in types if hasattr(each, "__metadata__")]
            COMMANDS[name] = Command(
                name,
                aliases,
                self.title,
                kind or self.kind,
                summary,
                " ".join(details.split()),
                examples,
                arguments,
                needs,
                run,
                any_order,
            )
            SPELLINGS.update(dict.fromkeys((name, *aliases), COMMANDS[name]))
            return run

        return declare


def find(reader: Reader) -> Command:
    """A command is never guessed from its start: a typo must not be taken for something else.

    A line that is said another way is put into the command's own words, in the reader.
    """
    if not reader.left:
        raise Refusal("That line is empty. Type help for the commands.")
    if not reader.state.chase and reader.take(rf"go +(?={WITH_UNIT}|north|south|east|west)"):
        reader.reword(f"walk {reader.left}")
    named, said = opening(reader, SPELLINGS), opening(reader, OPENINGS)
    if not named and reader.sees(AMOUNT):
        return COMMANDS["roll" if reader.sees(f"{THROW}(?:$| dice)") else "spend"]
    if counted := reader.take(r"[rt](?=\d+$)"):
        return COMMANDS[counted[0].strip().lower()]
    if said and (not named or said[1] > named[1]):
        reader.reword(said[0] + reader.text[said[1] :].rstrip("?"))
        named = opening(reader, SPELLINGS)
    if not named and reader.sees(activities(reader.state.tables).pattern):
        return COMMANDS["activity"]
    if (not named or reader.sees("party +[^ ]")) and (line := with_name_first(reader, SPELLINGS)):
        reader.reword(line)
        named = opening(reader, SPELLINGS)
    elif not named and opening(reader, reader.state.tables.lights):
        return COMMANDS["light"]
    if not named:
        raise no_command(reader.word(), reader, SPELLINGS)
    command, reader.at = named
    return command
