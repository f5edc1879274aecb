"""What is stored. Every field name here is part of the file format."""

import zlib
from datetime import datetime
from fractions import Fraction
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import UNSET, Struct

from core.events import Event, Kind, Roll, Step
from core.state import State, day_of

T = TypeVar("T")

FORMAT = 1
Mark = Literal["undo", "redo", "repair", "amend"]


class Manifest(Struct, frozen=True, omit_defaults=True):
    format: int
    name: str
    files: int  # So that losing the last log file is noticed.
    sky: int | None = None  # The seed of the weather, kept here so that it outlives an undo.


class Header(Struct, frozen=True):
    """Opens each log file with the whole table, so no earlier file need be replayed."""

    format: int
    campaign: str
    session: int
    first: int
    opening: State
    file: int = 0  # So that one file copied over another is noticed.

    def heads(self, index: int) -> bool:
        return self.file in (0, index)


class Change(Struct, frozen=True, omit_defaults=True):
    """One value in the state. A side is left out where the value did not exist."""

    path: str
    was: Any = UNSET
    now: Any = UNSET

    @property
    def parts(self) -> list[str]:
        """The path's fields and keys. Within a key, a dot is written ~1 and a tilde ~0."""
        parts = self.path.split(".")
        if "~" in self.path:
            return [part.replace("~1", ".").replace("~0", "~") for part in parts]
        return parts


class Summary(Struct, frozen=True, omit_defaults=True, gc=False):
    """The part of an entry that a reader sees, which is all that a search decodes."""

    number: int
    session: int
    line: str
    kind: Kind | Mark
    written: datetime
    group: str
    start: int
    end: int
    events: tuple[Event, ...]
    miles: float = 0  # With `place`, where the group stood afterwards.
    place: str | None = None
    apart: bool = False  # The party was split.
    who: tuple[int, ...] = ()
    target: int = 0  # The entry that an undo or a redo is about.
    pinned: bool = False  # To a past day, by a line that moved no clock.

    @property
    def text(self) -> str:
        return "\n".join([event.text for event in self.events])

    @property
    def days(self) -> range:
        return range(day_of(min(self.start, self.end)), day_of(max(self.start, self.end)) + 1)


Told = Summary  # Its name in release 1.0.


class Cut(Struct, frozen=True, array_like=True):
    """A gap between two entries of the story: just before one of the log's, or of a mending's."""

    mend: int  # The number of the entry that holds the mending, or 0 for the log itself.
    before: int  # An index among that mending's versions, or the number of an entry in the log.


class Mending(Struct, frozen=True):
    """The story from a cut onwards, played again. Being one entry, it is stored whole or not."""

    cut: Cut
    versions: tuple["Entry", ...]


class Entry(Summary, frozen=True):
    rolls: tuple[Roll, ...] = ()
    why: tuple[Step, ...] = ()
    changes: tuple[Change, ...] = ()
    next_undo: int = 0  # The entry that an undo would now take back.
    next_redo: int = 0  # The undo that a redo would now take back.
    mend: int = 0  # The latest mending that now stands.
    mending: Mending | None = None
    earlier: tuple[str, ...] = ()  # Its lines before each amendment, oldest first.
    meant: dict[str, int] = {}  # The id that each name in the line stood for.
    file_text: str | None = None  # Of the file that the line read.
    decided_in: int = FORMAT  # The format of the release whose rules decided it.


def as_tree(record: object) -> Any:
    """Plain JSON values, with fractions written as "37/3"."""
    return msgspec.json.decode(msgspec.json.encode(record, enc_hook=str))


def from_tree(tree: Any, kind: type[T]) -> T:
    return msgspec.convert(tree, kind, str_keys=True, dec_hook=_fraction)


def decode(data: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(data, type=kind, dec_hook=_fraction)


def sealed(record: object) -> dict[str, Any]:
    """With a checksum that survives reformatting, but no change of content."""
    tree = as_tree(record)
    return {**tree, "crc": _crc(tree)}


def unsealed(document: Any, kind: type[T]) -> T:
    """Raises ValueError if the document is not as it was written."""
    tree = dict(document) if isinstance(document, dict) else {}
    if tree.pop("crc", None) != _crc(tree):
        raise ValueError("does not match its checksum")
    return from_tree(tree, kind)


def _crc(tree: dict[str, Any]) -> int:
    return zlib.crc32(msgspec.json.encode(tree, order="sorted"))


def _fraction(kind: type, value: Any) -> Fraction:
    try:
        return Fraction(value)
    except ArithmeticError as error:
        raise ValueError(error) from None
