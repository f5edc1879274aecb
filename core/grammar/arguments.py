"""The kinds of argument that several topics share."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from core.grammar.amounts import AMOUNT
from core.grammar.declaration import Argument
from core.grammar.names import present, read_characters
from core.grammar.numbers import read_whole
from core.grammar.parts import words
from core.grammar.reader import Reader, Vocabulary
from core.party import bodies
from core.state import Body, Person, State
from core.wording import as_typed


def party_names(state: State) -> Iterable[str]:
    return [*(as_typed(who.name) for who in state.party), "party"]


def body_names(state: State) -> Iterable[str]:
    """Animals and packs too."""
    return [*(as_typed(who.name) for who in bodies.named(state)), "party"]


def _read_named(reader: Reader, state: State) -> list[Body]:
    until = rf"{AMOUNT}|{words('as|into')}"
    if named := read_characters(reader, state, until, bodies.ours(state)):
        return named
    raise reader.expected("one or more names, or party")


def _read_present(reader: Reader, state: State) -> list[Person]:
    return present(state, read_characters(reader, state, until=AMOUNT))


Named = Annotated[list[Body], Argument("WHO", _read_named, body_names)]
Present = Annotated[list[Person], Argument("[WHO]", _read_present, party_names)]


def one_of(vocabulary: Vocabulary[Any], *, optional: bool = False) -> Argument:
    usage = "|".join(vocabulary.words)
    return Argument(
        f"[{usage}]" if optional else usage,
        lambda reader, _: None if optional and not reader.left else reader.choose(vocabulary),
        lambda _: vocabulary.words,
    )


def whole_number(usage: str, what: str, most: int) -> Argument:
    """Left out, it is None if its usage is in brackets."""

    def read(reader: Reader, _: State) -> int | None:
        return None if usage[0] == "[" and not reader.left else read_whole(reader, what, 1, most)

    return Argument(usage, read)


def free_text(usage: str, what: str, take: Callable[[Reader], str] = Reader.rest) -> Argument:
    def read(reader: Reader, _: State) -> str:
        if text := take(reader):
            return text
        raise reader.expected(what)

    return Argument(usage, read, free_text=True)


def read_file(reader: Reader, until: str = "$") -> str:
    """A file's name exactly as typed: quoted, or all the words before the `until` pattern."""
    name = reader.quoted()
    if name is None:
        name = reader.rest() if until == "$" else reader.words_until(until)
    if not name:
        raise reader.expected("the name of the file")
    return reader.untouched(name)


File = Annotated[str, Argument("FILE", lambda reader, _: read_file(reader), free_text=True)]
