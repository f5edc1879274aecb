"""Taking a DM's own rows: all of them, or else none, and every fault named by its key."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect, structs

from core.refusal import MAX_NAME, Refusal
from core.rulings import consistency
from core.tables import CATALOGUE, Document, rows, tables_with
from core.tables.figures import A_NUMBER, TableFigure, read_figure

MAX_ROWS = 1_000
MAX_TEXT = 200
_OTHER_HEADINGS = {"armor": "armour", "terrains": "terrain"}
_SCORES = {"exceptional_strength": 100, "death_saves": 200}
_SCORES |= dict.fromkeys(("strength", "dexterity", "constitution"), 25)


class Faults(Refusal):
    """Each is a key, and what was expected there."""

    def __init__(self, *faults: str) -> None:
        self.faults = faults
        lines = ["".join(filter(str.isprintable, fault)) for fault in faults]
        heading = [f"It has {len(lines):,} faults:"] * (len(lines) > 1)
        super().__init__("\n  ".join(heading + lines))


class Taken(NamedTuple):
    own: dict[str, str]  # As `State.own_tables`.
    changed: dict[str, list[str]]  # The names of the rows that are now different, by table.


def take(own: Mapping[str, str], document: Document) -> Taken:
    """Lay a document's rows over the DM's earlier ones. Raises Faults."""
    before = {name: msgspec.json.decode(text) for name, text in own.items()}
    after = {name: dict(table) for name, table in before.items()}
    faults: list[str] = []
    for heading, given in document.items():
        table = _OTHER_HEADINGS.get(_key(heading), _key(heading))
        if table not in CATALOGUE:
            faults.append(f"{_shown(heading)}: there is no such table.{_nearest(table, CATALOGUE)}")
        elif not isinstance(given, dict):
            faults.append(f"{heading}: expected rows under a heading such as [{table}].")
        elif len(given.keys() | after.get(table, {})) > MAX_ROWS:
            faults.append(f"{heading}: over {MAX_ROWS:,} rows, the limit for one table.")
        else:
            faults += _take_rows(table, given, after.setdefault(table, {}))
    taken = {name: msgspec.json.encode(table).decode() for name, table in after.items() if table}
    changed = {
        table: names
        for table, now in after.items()
        for was in [before.get(table, {})]
        if (names := [name for name in now | was if now.get(name) != was.get(name)])
    }
    tables, named = tables_with(taken), _names_given(document)
    for table, names in changed.items():
        for name in names:
            row = CATALOGUE[table].decode(name, after[table].get(name))
            faults += (f"{_path(table, name)}.{f}" for f in consistency.faults(row, tables, named))
    if faults:
        raise Faults(*faults)
    return Taken(taken, changed)


def _names_given(document: Document) -> dict[str, set[str]]:
    """So that a row with a fault of its own is not also reported as missing."""
    tables = ((name, given) for name, given in document.items() if isinstance(given, dict))
    return {_key(name): set(map(_row_name, given)) for name, given in tables}


def _take_rows(table: str, given: Document, own: dict[str, Document]) -> Iterator[str]:
    """Sound rows go into `own`, with only those figures that differ from the book's."""
    book, kind = CATALOGUE[table].built_in, CATALOGUE[table].row
    known = {_squashed(name): name for name in book | own}
    seen: set[str] = set()
    for typed, fields in given.items():
        name = known.setdefault(_squashed(typed), _row_name(typed))
        path = _path(table, typed)
        if name not in book and name not in own and isinstance(fields, dict):
            fields = _meant_until_now(book, name) | {_key(k): v for k, v in fields.items()}
        if fault := _name_fault(table, name, name in book, name in seen):
            yield f"{path}: {fault}."
        elif not isinstance(fields, dict):
            yield f"{path}: expected figures in braces, as in {{ {_figures(kind)[0].name} = ... }}."
        elif faults := list(_struct_faults(kind, fields, path, book.get(name, own.get(name, {})))):
            yield from faults
        else:
            fields = own.pop(name, {}) | {_key(key): _tidied(key, v) for key, v in fields.items()}
            if name not in book or (fields := _differing(table, name, fields)):
                own[name] = fields
        seen.add(name)


def _meant_until_now(book: dict[str, Document], name: str) -> Document:
    """A new row called swamp starts from the figures of marsh, for which that was a word."""
    row = next((row for row in book.values() if name in row.get("also", ())), {})
    variants = ("house_", "priest_")
    return {key: v for key, v in row.items() if key != "also" and not key.startswith(variants)}


def _name_fault(table: str, name: str, in_book: bool, seen: bool) -> str | None:
    if seen:
        return "that row is given twice"
    if most := _SCORES.get(table):
        found = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", name)
        sound = found and 1 <= int(found[1]) <= int(found[2] or found[1]) <= most
        return None if sound else f"expected a score from 1 to {most}, or a range such as 4-5"
    if table == "loads" and not in_book:
        return "the loads can be changed, but not added to"
    if not name[:1].isalpha() or len(name) > MAX_NAME or not name.isprintable():
        return f"expected a name that starts with a letter, of up to {MAX_NAME} characters"
    return None


def _differing(table: str, name: str, fields: Document) -> Document:
    """A DM may hand back the whole of the tables with one figure changed. Only that is theirs."""
    book, theirs = CATALOGUE[table].decode(name), CATALOGUE[table].decode(name, fields)
    changed = {key for key in fields if getattr(book, key) != getattr(theirs, key)}
    kept = changed | {f"{variant}_{key}" for key in changed for variant in ("house", "priest")}
    return {key: value for key, value in fields.items() if key in kept}


def _figures(kind: type[msgspec.Struct]) -> list[structs.FieldInfo]:
    unwritten = ("name", "yours") if issubclass(kind, rows.Row) else ()
    return [field for field in structs.fields(kind) if field.name not in unwritten]


def _struct_faults(
    kind: type[msgspec.Struct], fields: Document, path: str, known: Document
) -> Iterator[str]:
    figures = {field.encode_name: field for field in _figures(kind)}
    for key, value in fields.items():
        if field := figures.get(_key(key)):
            yield from _value_faults(field.type, value, f"{path}.{key}")
        else:
            yield f"{_path(path, key)}: there is no such figure.{_nearest(_key(key), figures)}"
    given = {*map(_key, fields), *known}
    for key, field in figures.items():
        if field.required and key not in given:
            yield f"{path}.{key}: missing. Give {_expected(inspect.type_info(field.type))}."


def _value_faults(kind: Any, value: Any, path: str) -> Iterator[str]:
    info = inspect.type_info(kind)
    item = info.item_type if isinstance(info, inspect.VarTupleType) else None
    if isinstance(item, inspect.StructType) and isinstance(value, list):
        inner = [
            fault
            for number, each in enumerate(value, 1)
            if isinstance(each, dict)
            for fault in _struct_faults(item.cls, each, f"{path}[{number}]", {})
        ]
        if inner:
            yield from inner
            return
    try:
        msgspec.convert(_tidied("", value), kind, dec_hook=read_figure)
    except msgspec.ValidationError:
        yield f"{path}: expected {_expected(info)}, not {_shown(value)}."
        return
    for text in _texts(value):
        if len(text) > MAX_TEXT or not " ".join(text.split()).isprintable():
            yield f"{path}: expected plain text of up to {MAX_TEXT} characters."


def _expected(info: inspect.Type) -> str:
    match info:
        case inspect.UnionType(types):
            return _expected(types[0])
        case inspect.IntType(ge=least, le=most):
            return f"a whole number from {least:,} to {most:,}"
        case inspect.BoolType():
            return "true or false"
        case inspect.LiteralType(values):
            return f"one of {', '.join(map(_shown, values))}"
        case inspect.TupleType(types):
            return f"a list of {len(types)}, each {_expected(types[0])}"
        case inspect.VarTupleType(item, least, most):
            count = f" of {most}" if least == most else f" of {least or 0} to {most}"
            return f"a list{count if most else ''}, each {_expected(item)}"
        case inspect.StructType(cls):
            return f"figures in braces, as in {{ {_figures(cls)[0].encode_name} = ... }}"
        case inspect.CustomType(cls):
            return cls.expected if issubclass(cls, TableFigure) else A_NUMBER
    return "text in quotes"


def _tidied(key: str, value: Any) -> Any:
    """Keys, and the words that name a row, are kept in small letters."""
    if isinstance(value, dict):
        return {_key(k): v if k == "also" else _tidied(k, v) for k, v in value.items()}
    if isinstance(value, list):
        return [_tidied(key, each) for each in value]
    if isinstance(value, str):
        return _row_name(value) if _key(key) in consistency.ROW_NAMES else _evened(value)
    return value


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        yield from (each for each in value if isinstance(each, str))


def _evened(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _row_name(text: str) -> str:
    return _evened(text).lower()


def _key(text: str) -> str:
    return re.sub("[ -]", "_", _row_name(text))


def _squashed(name: str) -> str:
    return _row_name(name) if name[:1].isdigit() else re.sub("[ _'’-]", "", _row_name(name))


def _path(table: str, name: str) -> str:
    return f"{table}.{name if re.fullmatch(r'[A-Za-z0-9_-]{1,60}', name) else _shown(name)}"


def _shown(value: object) -> str:
    text = msgspec.json.encode(value).decode() if value == value else "nan"
    text = "".join(letter if letter.isprintable() else "?" for letter in text)
    return text if len(text) <= MAX_NAME else f"{text[:MAX_NAME]}…"


def _nearest(word: str, choices: Mapping[str, object]) -> str:
    near = get_close_matches(word, choices, 1)
    return f" Did you mean {near[0]}?" if near else f" There are: {', '.join(choices)}."
