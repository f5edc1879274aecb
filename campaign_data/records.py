"""What is stored. Every field name here is part of the file format."""

from collections.abc import Iterable
from datetime import datetime
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import UNSET, Struct

from core.events import Event, Kind, Roll, Step
from core.state import State, day_of

T = TypeVar("T")

FORMAT = 3
Document = dict[str, Any]
Mark = Literal["undo", "redo", "repair", "amend"]


class Manifest(Struct, frozen=True, omit_defaults=True):
    format: int
    name: str
    files: int  # So that losing the last log file is noticed.
    sky: int | None = None  # The seed of the weather, kept here so that it outlives an undo.


class Header(Struct, frozen=True, omit_defaults=True):
    """Opens each log file with the whole state, so no earlier file need be replayed."""

    format: int
    campaign: str
    session: int
    first: int
    opening: State
    file: int = 0  # So that one file copied over another is noticed.
    follows: str = ""  # The fingerprints of the last file's entries, so that a fork is noticed.
    parts: dict[str, "StoredPart"] = {}  # The large fields, which `opening` then leaves out.


class Change(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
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


class StoredPart(Struct, frozen=True, omit_defaults=True):
    """A large field of the state, which is kept once in a file of its own."""

    file: str
    since: tuple[Change, ...] = ()  # What has changed in it since that file was written.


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
    public: int | None = None  # How many letters of its line the players may read, if not all.

    def __getitem__(self, field: str) -> Any:
        """So that a TinyDB query can read it as a document."""
        return getattr(self, field)

    @property
    def text(self) -> str:
        return "\n".join([event.text for event in self.events])

    @property
    def days(self) -> range:
        return range(day_of(min(self.start, self.end)), day_of(max(self.start, self.end)) + 1)


class Cut(Struct, frozen=True, array_like=True):
    """A gap between two entries of the story: just before one of the log's, or of a mending's."""

    mend: int  # The number of the entry that holds the mending, or 0 for the log itself.
    before: int  # An index in that mending's story, or the number of an entry in the log.


class Span(Struct, frozen=True, array_like=True, gc=False):
    """Entries of one game session that stand in a row, summed up."""

    session: int
    title: str
    began: datetime
    first_day: int
    last_day: int
    miles: float


class Piece(Struct, frozen=True, array_like=True, gc=False):
    """Entries that are stored in a row: by number in the log, or among one mending's versions."""

    mend: int
    start: int
    stop: int


class Mending(Struct, frozen=True):
    """The story from a cut onwards, played again. Being one entry, it is stored whole or not."""

    cut: Cut
    pieces: tuple[Piece, ...]  # That story, in order. What came out the same is not stored again.
    versions: tuple["Entry", ...]  # The entries that it changed or added.
    under: int = 0  # The mending that stands just before a cut in the log.
    spans: tuple[Span, ...] = ()  # The game sessions of its story, summed up.
    left: tuple[Span, ...] = ()  # What the cut leaves of the file or the mending that it falls in.


class Kept(Struct, frozen=True, omit_defaults=True):
    """What an entry had before a mending took it away, and the next may need again."""

    rolls: tuple[Roll, ...] = ()  # Rolled then and not needed now.
    called: int = 0  # How many faces have come from the table.
    stopped: bool = False  # It was cut short when it was typed.
    about: tuple[int, ...] | None = None  # What it now hides or reveals, if not as typed.


class Entry(Summary, frozen=True):
    command: str = ""  # By its name in the manual. Older formats did not keep it.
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
    kept: Kept | None = None


def as_tree(record: object) -> Any:
    """Plain JSON values, with fractions written as "37/3", and 12.0 as 12."""
    return _PLAIN.decode(_ENCODER.encode(record))


def as_lean_tree(value: object) -> Any:
    """The same, without the fields that are at their defaults."""
    return as_tree(_lean(value))


def from_tree(tree: Any, kind: type[T]) -> T:
    return msgspec.convert(tree, kind, str_keys=True, dec_hook=_fraction)


def decode(data: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(data, type=kind, dec_hook=_fraction)


def unknown_field(tree: Any, value: Any) -> str | None:
    """A key of the tree that was dropped in making the value from it."""
    parts: Iterable[tuple[Any, Any]] = ()
    if isinstance(tree, list) and isinstance(value, _SEQUENCES):
        if _ENCODER.encode(tree) == _ENCODER.encode(value):  # Far quicker than looking.
            return None
        parts = zip(tree, value, strict=False)
    elif isinstance(tree, dict) and isinstance(value, dict):
        parts = zip(tree.values(), value.values(), strict=False)
    elif isinstance(tree, dict) and isinstance(value, Struct):
        if extra := tree.keys() - _keys(type(value)):
            return str(min(extra))
        parts = [(v, getattr(value, k)) for k, v in tree.items() if isinstance(v, _BRANCHES)]
    for branch, part in parts:
        if isinstance(branch, _BRANCHES) and (field := unknown_field(branch, part)):
            return field
    return None


def _lean(value: object) -> object:
    if isinstance(value, dict):
        return {key: _lean(each) for key, each in value.items()}
    if not isinstance(value, Struct) or value.__struct_config__.array_like:
        return value
    config, defaults = value.__struct_config__, _defaults(type(value))
    tree: dict[str, object] = {config.tag_field: config.tag} if config.tag_field else {}
    for name in value.__struct_fields__:
        if (part := getattr(value, name)) != defaults[name]:
            tree[name] = _lean(part)
    return tree


@cache
def _defaults(kind: type[Struct]) -> dict[str, object]:
    return {
        field.name: field.default_factory() if callable(field.default_factory) else field.default
        for field in msgspec.structs.fields(kind)
    }


@cache
def _keys(kind: type[Struct]) -> set[str | None]:
    return {*kind.__struct_fields__, kind.__struct_config__.tag_field}


def _fraction(kind: type, value: Any) -> Fraction:
    try:
        return _parsed(value)
    except ArithmeticError as error:
        raise ValueError(error) from None


def _plain_number(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


_parsed = lru_cache(4096)(Fraction)
_PLAIN = msgspec.json.Decoder(float_hook=_plain_number)
_ENCODER = msgspec.json.Encoder(enc_hook=str)
_BRANCHES, _SEQUENCES = (dict, list), (tuple, list)
