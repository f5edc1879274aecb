"""The kinds of argument that several subjects share."""

from collections.abc import Callable
from typing import Annotated, Any

from core.grammar.amounts import AMOUNT
from core.grammar.declaration import Argument
from core.grammar.forms import words
from core.grammar.names import present, read_characters, take_doer
from core.grammar.reader import Reader
from core.grammar.vocabulary import Vocabulary
from core.party import bodies
from core.state import Body, Person


def _read_named(reader: Reader) -> list[Body]:
    names = take_doer(reader) or reader
    if named := read_characters(names, f"{AMOUNT}|{words('as|into')}", bodies.ours(reader.state)):
        return named
    raise reader.expected("one or more names, or party")


def _read_present(reader: Reader) -> list[Person]:
    return present(reader.state, read_characters(reader, AMOUNT))


Named = Annotated[list[Body], Argument("WHO", _read_named)]
Present = Annotated[list[Person], Argument("[WHO]", _read_present, doer=True)]


def optional(read: Callable[[Reader], Any]) -> Callable[[Reader], Any]:
    """At the end of the line it gives None."""
    return lambda reader: read(reader) if reader.left.strip(".!") else None


def one_of(vocabulary: Vocabulary[Any], *, needed: bool = True) -> Argument:
    usage = "|".join(vocabulary.words)
    if needed:
        return Argument(usage, lambda reader: reader.choose(vocabulary))
    return Argument(f"[{usage}]", optional(lambda reader: reader.choose(vocabulary)))


def free_text(usage: str, what: str, take: Callable[[Reader], str] = Reader.rest) -> Argument:
    def read(reader: Reader) -> str:
        if text := take(reader):
            return text
        raise reader.expected(what)

    return Argument(usage, read, free_text=True, kept=True)


def read_file(reader: Reader, until: str = "$") -> str:
    """A file's name exactly as typed: quoted, or all the words before the `until` pattern."""
    name = reader.quoted()
    if name is None:
        name = reader.rest() if until == "$" else reader.words_until(until)
    if not name:
        raise reader.expected("the name of the file")
    return reader.untouched(name)


File = Annotated[str, Argument("FILE", read_file, free_text=True)]
