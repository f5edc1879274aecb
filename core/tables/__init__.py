"""The figures that the rules look up: the TOML files here, under any rows of the DM's own."""

import pkgutil
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, Generic, TypeVar

import msgspec

from core.tables import rows
from core.tables.figures import read_figure

R = TypeVar("R", bound=rows.Row)
Document = dict[str, Any]

CATALOGUE: "dict[str, _Table[Any]]" = {}
"""Every table, by the name that heads it in a TOML file."""


class _Table(Generic[R]):
    """Where one table is kept, and what its rows are."""

    def __init__(self, subject: str, row: type[R]) -> None:
        self.subject = subject
        self.row = row

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name
        CATALOGUE[name] = self

    @property
    def built_in(self) -> dict[str, Document]:
        table: dict[str, Document] = _parsed(self.subject)[self.name]
        return table

    def decode(self, name: str, own: Document | None = None) -> R:
        """One row, with the DM's figures laid over the book's."""
        fields = self.built_in.get(name, {}) | {"name": name}
        if own is not None:
            # A figure of the DM's holds under the house rules and for priests too.
            replaced = {f"{variant}_{key}" for key in own for variant in ("house", "priest")}
            fields = {key: value for key, value in fields.items() if key not in replaced} | own
            fields["yours"] = tuple(own) if name in self.built_in else self.row.__struct_fields__
        return msgspec.convert(fields, self.row, dec_hook=read_figure)

    def rows(self, tables: "Tables") -> dict[str, R]:
        own = msgspec.json.decode(tables.own.get(self.name, "{}"))
        return {name: self.decode(name, own.get(name)) for name in self.built_in | own}


class _ByName(_Table[R]):
    def __get__(self, tables: "Tables", owner: type) -> Mapping[str, R]:
        # The value is stored on the instance, so Python does not call this again.
        found = vars(tables)[self.name] = self.rows(tables)
        return found


class _ByScore(_Table[R]):
    def __get__(self, tables: "Tables", owner: type) -> Mapping[int, R]:
        named = self.rows(tables)
        last = sorted(named, key=lambda name: bool(named[name].yours))
        found = {score: named[name] for name in last for score in scores(name)}
        vars(tables)[self.name] = found
        return found


class Tables:
    """Each table is read when it is first asked for. Get one from `tables_with`."""

    races = _ByName("people", rows.Race)
    classes = _ByName("people", rows.Class)
    armour = _ByName("people", rows.Armour)
    skills = _ByName("people", rows.Skill)
    strength = _ByScore("abilities", rows.Strength)
    exceptional_strength = _ByScore("abilities", rows.Strength)
    loads = _ByName("abilities", rows.LoadRow)
    dexterity = _ByScore("abilities", rows.Dexterity)
    constitution = _ByScore("abilities", rows.Constitution)
    terrain = _ByName("terrain", rows.Terrain)
    obstacles = _ByName("terrain", rows.Obstacle)
    wilderness = _ByName("terrain", rows.Wilds)
    wayfinding = _ByName("terrain", rows.Wayfinding)
    weather = _ByName("weather", rows.WeatherRow)
    winds = _ByName("weather", rows.Wind)
    seasons = _ByName("weather", rows.Season)
    creatures = _ByName("creatures", rows.Creature)
    death_saves = _ByScore("creatures", rows.DeathSave)
    vessels = _ByName("vessels", rows.VesselRow)
    lights = _ByName("lights", rows.Light)
    spells = _ByName("spells", rows.Spell)
    activities = _ByName("activities", rows.Activity)
    calendars = _ByName("calendars", rows.CalendarRow)

    def __init__(self, own: Mapping[str, str]) -> None:
        self.own = own


BUILT_IN = Tables({})


def tables_with(own: Mapping[str, str]) -> Tables:
    """`own` maps a table's name to the JSON text of the DM's rows for it."""
    return _with(tuple(own.items())) if own else BUILT_IN


@lru_cache(maxsize=32)
def _with(own: tuple[tuple[str, str], ...]) -> Tables:
    return Tables(dict(own))


def other_names(table: Mapping[str, rows.Row]) -> dict[str, str]:
    """From each row's `also` to its name. A row's own name is never another's."""
    return {other: row.name for row in table.values() for other in row.also if other not in table}


def scores(key: str) -> Iterable[int]:
    """Those that a key such as 16 or 4-5 covers."""
    low, _, high = key.partition("-")
    return range(int(low), int(high or low) + 1)


def built_in_text(*names: str) -> str:
    """The TOML files that hold these tables, or all of them, as one file."""
    subjects = dict.fromkeys(CATALOGUE[name].subject for name in names or CATALOGUE)
    return "\n\n".join(map(_text, subjects))


def _text(subject: str) -> str:
    data = pkgutil.get_data(__name__, f"{subject}.toml")
    assert data is not None
    return data.decode()


@cache
def _parsed(subject: str) -> Document:
    return tomllib.loads(_text(subject))
