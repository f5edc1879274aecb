"""A DM's own files: tables in TOML, and calendars from other tools."""

import re
import tomllib
from collections.abc import Mapping, Sequence

import msgspec

from core import wording
from core.calendar import calendars
from core.calendar.phrases import dates
from core.grammar.reader import Reader
from core.importers.calendars import read_calendar
from core.play import Play
from core.refusal import MAX_NAME, Refusal, shortened
from core.rulings import own_world
from core.state import State
from core.tables import BUILT_IN, Document, checking
from core.tables.almanac import Date
from core.tables.rows import NO_CALENDAR

_MOST_NAMED = 12


def take_tables(play: Play, text: str) -> None:
    try:
        document = msgspec.to_builtins(tomllib.loads(text.removeprefix("\ufeff")))
    except (ValueError, RecursionError) as error:
        raise Refusal(_not_toml(text, error)) from None
    if not document:
        raise Refusal("It has no rows. In the shell, winded tables prints some to copy from.")
    known = play.state.tables.calendars
    changed = _take(play, play.state.own_tables, document)
    if not changed:
        play.tell("Those tables hold no figure that the campaign does not use already.")
    for table, names in changed.items():
        play.tell(f"Your tables changed {_heading(table)}: {_named(names)}.")
    play.explain("yours", "The campaign keeps these rows, so the file is no longer needed.")
    for name in changed.get("calendars", ()):
        if name not in known:
            play.tell(f"To use that calendar, type: calendar {name} TODAY'S DATE", "remark")
    own_world.follow_tables(play)


def _not_toml(text: str, error: Exception) -> str:
    if text.lstrip().startswith("{"):
        return "It is JSON, not TOML. For another tool's calendar, type: calendar import FILE"
    if not isinstance(error, tomllib.TOMLDecodeError):
        return "It is not TOML that can be read: a figure in it is too long or too deeply nested."
    hint = " Use straight quotes." if re.search("[“”]", text) else ""
    if re.search(r"= *\d+[/+-]\d", text):
        hint += ' Put a figure such as "1/2" or "3+3" in quotes.'
    if spaced := re.search(r"(?m)^ *(\w+(?: \w+)+) *=", text):
        hint += f' Put a name of several words in quotes: "{spaced[1][:60]}".'
    if re.search(r"(?m)\{[^}\n]*$", text):
        hint += " Keep a row in braces on one line."
    return f"It is not TOML: {str(error)[:200]}.{hint}"


def take_calendar(play: Play, text: str, file: str, typed_date: str) -> None:
    try:
        imported = read_calendar(text)
    except checking.Faults as found:
        raise _listing(found.faults) from None
    name = _calendar_name(imported.name, file)
    # An import stands alone, where rows from `tables` are laid over those before.
    others = msgspec.json.decode(play.state.own_tables.get("calendars", "{}"))
    others.pop(name, None)
    own = play.state.own_tables | {"calendars": msgspec.json.encode(others).decode()}
    _take(play, own, {"calendars": {name: imported.row}})
    book = calendars.almanac(calendars.called(play.state, name))
    today = imported.today or Date(book.row.year, book.proper_months[0], 1)
    if typed_date:
        reader = Reader(typed_date)
        today = dates.read_whole_date(reader, book, today.year)
        if reader.left:
            raise Refusal(f'"{shortened(reader.left)}" is no part of a date.')
    row = book.row
    counts = (
        (sum(not month.festival for month in row.months), "month"),
        (sum(month.festival for month in row.months), "festival"),
        (len(row.weekdays), "weekday"),
        (len(row.moons), "moon"),
        (len(row.sun), "season"),
    )
    parts = [wording.counted(count, noun) for count, noun in counts if count]
    play.tell(f"A calendar was imported, with {wording.listed(parts)}.")
    own_world.choose_calendar(play, name, today)
    if not row.sun:
        play.tell(
            "It has no seasons, so the sun keeps to 06:00 and 18:00, and rule season holds.",
            "remark",
        )
    if imported.not_kept:
        told = "".join(filter(str.isprintable, "; ".join(map(_cut, imported.not_kept))))
        play.tell(f"Not kept: {told}.", "remark")


def _cut(text: str) -> str:
    return text if len(text) <= 3 * MAX_NAME else shortened(text)


def _calendar_name(given: str, file: str) -> str:
    """Its own name, or else the file's. It never takes the place of a built-in one."""
    stem = re.split(r"[/\\]", file)[-1].rpartition(".")[0]
    for source in ("" if given == "Default" else given, stem.replace("simple-calendar-export", "")):
        words = " ".join(re.findall(r"[^\W_]+(?:['’][^\W_]+)*", source.lower()))
        if words[:1].isalpha() and words not in (*NO_CALENDAR, "import"):
            return f"my {words}" if words in BUILT_IN.calendars else words[:MAX_NAME].strip()
    return "my world"


def _take(play: Play, own: Mapping[str, str], document: Document) -> dict[str, list[str]]:
    try:
        taken = checking.take(own, document)
    except checking.Faults as found:
        raise _listing(found.faults) from None
    play.change(own_tables=taken.own)
    return taken.changed


def _listing(faults: Sequence[str]) -> Refusal:
    lines = ["".join(filter(str.isprintable, fault)) for fault in faults]
    if len(lines) == 1:
        return Refusal(lines[0])
    return Refusal("\n  ".join([f"It has {len(lines):,} faults:", *lines]))


def own_rows(state: State) -> tuple[str, dict[str, list[str]]]:
    own = {table: list(msgspec.json.decode(text)) for table, text in state.own_tables.items()}
    lines = [f"Your {_heading(table)}: {_named(names)}." for table, names in own.items()]
    advice = "In the shell, winded tables prints the book's. Type tables FILE to load your own."
    return "\n".join([*(lines or ["This campaign uses the book's tables."]), advice]), own


def _heading(table: str) -> str:
    return table.replace("_", " ")


def _named(names: list[str]) -> str:
    more = [f"{len(names) - _MOST_NAMED:,} more"] if len(names) > _MOST_NAMED else []
    return wording.listed(names[:_MOST_NAMED] + more)
