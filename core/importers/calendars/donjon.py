"""The text that donjon's Fantasy Calendar Generator gives to save.

A month or a moon with no name is keyed by its place instead. Its years all have one length, and
it counts the moons from `year * year_len + first_day`.
"""

from fractions import Fraction
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from core.importers.calendars.common import Imported, almanac_of, distinct, moon
from core.rulings.checking import Faults
from core.tables.almanac import Date

Count = Annotated[int, Meta(ge=0, le=100)]
Names = Annotated[list[str | None], Meta(max_length=100)]


class _Saved(Struct):
    month_len: dict[str, Annotated[int, Meta(ge=1, le=999)]]
    year_len: int | None = None
    n_months: Count = 0
    months: Names = []
    week_len: Count = 0
    weekdays: Names = []
    n_moons: Count | None = None
    moons: Names = []
    lunar_cyc: dict[str, Annotated[float, Meta(ge=1, le=1e6)]] = {}
    lunar_shf: dict[str, Annotated[float, Meta(ge=-1e6, le=1e6)] | None] = {}
    year: Annotated[int, Meta(ge=-999_999, le=999_999)] = 1
    first_day: Count = 0
    events: Any = None
    notes: Any = None


def read(document: dict[str, Any]) -> Imported:
    # With no moons, some of its versions save an empty list for these.
    saved = msgspec.convert({k: v for k, v in document.items() if v != []}, _Saved, strict=False)
    not_kept: list[str] = []
    months = _keyed(saved.months, saved.n_months or len(saved.months) or len(saved.month_len))
    moons = _keyed(saved.moons, len(saved.moons) if saved.n_moons is None else saved.n_moons)
    faults = [f"month_len.{key}: missing." for key, _ in months if key not in saved.month_len]
    faults += [f"lunar_cyc.{key}: missing." for key, _ in moons if key not in saved.lunar_cyc]
    if faults:
        raise Faults(*faults)
    lengths = [saved.month_len[key] for key, _ in months]
    if saved.year_len not in (None, sum(lengths)):
        raise Faults(
            f"year_len: expected {sum(lengths)}, as its months add up, not {saved.year_len}."
        )
    names = distinct([name for _, name in months], "Month", not_kept)
    row: dict[str, Any] = {"year": saved.year}
    row["months"] = [{"name": name, "days": n} for name, n in zip(names, lengths, strict=True)]
    if any(saved.weekdays):
        week = [name for _, name in _keyed(saved.weekdays, saved.week_len or len(saved.weekdays))]
        row["weekdays"] = distinct(week, "Weekday", not_kept)
        row["first_weekday"] = row["weekdays"][saved.first_day % len(week)]
    elif saved.week_len:
        not_kept.append(f"its week of {saved.week_len} days, which have no names")
    book = almanac_of(row)
    moon_names = distinct([name for _, name in moons], "Moon", not_kept)
    row["moons"] = [
        moon(book, name, Fraction(str(saved.lunar_cyc[key])), shift - saved.first_day, "new")
        for name, (key, _) in zip(moon_names, moons, strict=True)
        for shift in [Fraction(str(saved.lunar_shf.get(key) or 0))]
    ]
    if saved.events:
        not_kept.append("its random celestial events")
    if saved.notes:
        not_kept.append("its notes")
    not_kept += [f'"{key}"' for key in document if key not in _Saved.__struct_fields__]
    return Imported("", row, Date(saved.year, 0, 1), not_kept)


def _keyed(names: list[str | None], count: int) -> list[tuple[str, str | None]]:
    padded = [*names, *[None] * count][:count]
    return [(name or str(place), name) for place, name in enumerate(padded)]
