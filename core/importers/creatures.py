"""Packs, mounts, animals and vessels: from the lists, or from typed or pasted figures."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from core.grammar.amounts import AMOUNT, WITH_UNIT, Amount, read_amount
from core.grammar.names import checked
from core.grammar.numbers import read_number, read_score
from core.grammar.parts import Part, Parts, words
from core.grammar.reader import Reader, squashed
from core.importers.characters import LETTERED_PARTS
from core.importers.stat_lines import (
    CREATURE_PARTS,
    EACH_HP,
    HIT_POINTS,
    JOINT,
    NEXT_FIELD,
    is_printed,
    read_fields,
    read_heading,
)
from core.party.bodies import packs
from core.party.phrases.sheets import read_hp, read_pounds
from core.party.sheets import Sheet, sheet_of
from core.refusal import MAX_RATE, Refusal, unknown
from core.state import Mount, Settings, State, Vessel
from core.tables import Tables, other_names

T = TypeVar("T", bound=Struct)

_GAP_FIRST = rf"(?:gap +)?(?!\d+(?:st|nd|rd|th) )(?={WITH_UNIT})"  # 3rd is not three rounds.
_PLURALS = {"": "", "s": "", "es": "", "ves": "f", "men": "man", "ies": "y", "i": "us"}


def _read_length(reader: Reader) -> Amount:
    length = read_amount(reader, reader.state.settings, "length")
    reader.take(words("behind [(them|us|the party)]|ahead|away|back|off"))
    return length


def _read_mph(reader: Reader) -> Fraction:
    mph = read_number(reader, "a speed", 0, MAX_RATE)
    reader.take(r"mph\b(?! *\d)")
    return mph


def _figures(*parts: Part, between: str = "at|with|and|a") -> Parts:
    return Parts("figure", *parts, between=between, joint=JOINT)


_SCORES = (
    Part("con", "con[stitution]", lambda reader: read_score(reader, "Con")),
    Part("wis", "wis[dom]", lambda reader: read_score(reader, "Wis")),
)
_A_MEASURE = (
    r"\S+ (?:(?:ft|feet|foot)\.? )?(?:infravision|radius|range|reach|long|tall|wide|cone)\b"
)
"""A length that describes the creature, and is no gap."""

PACK_FIGURES = _figures(
    EACH_HP,
    Part("gap", "gap", _read_length, opens=rf"(?!{_A_MEASURE})(?:{WITH_UNIT}|\d+ *$)"),
    Part("goal", "goal", _read_length),
    Part("escape", "escape", _read_length),
    *CREATURE_PARTS,
    *_SCORES,
    *(part._replace(opens=rf"(?!d \d\b)(?:{part.opens})") for part in LETTERED_PARTS),  # Damage.
)
MOUNT_FIGURES = _figures(*CREATURE_PARTS, Part("wagon", "wagon|cart"))
ANIMAL_FIGURES = _figures(
    *CREATURE_PARTS,
    Part("hp", HIT_POINTS, read_hp, opens=EACH_HP.opens),
    Part("load", "load|carrying", read_pounds),
    *_SCORES,
)
VESSEL_FIGURES = _figures(
    *(Part(key, key, _read_mph) for key in ("sail", "mph")),
    Part("row", "row|oars", _read_mph),
    Part("move", "move|mv|rate", lambda reader: _read_mph(reader) / 2),  # A rating, not a speed.
)


class NewPack(Struct, frozen=True):
    """All that a chase line says."""

    name: str
    gap: Amount
    goal: Fraction | None
    escape: Fraction | None
    move: Fraction | None
    hit_dice: int
    con: int | None
    wis: int
    count: int | None = None
    fly: Fraction | None = None
    swim: Fraction | None = None
    hp: int | None = None


class NewAnimal(NamedTuple):
    name: str
    kind: Mount
    sheet: Sheet


def known(state: State) -> dict[str, Mount]:
    """The tables' creatures, after those that the DM has kept."""
    listed = _creatures(state.tables)
    return state.bestiary | {name: listed[name] for name in listed if name not in state.bestiary}


@lru_cache(maxsize=8)
def _creatures(tables: Tables) -> dict[str, Mount]:
    rows = tables.creatures
    found = {n: Mount(n, row.move, row.fly, row.swim, row.hd.count) for n, row in rows.items()}
    return found | {other: found[name] for other, name in other_names(rows).items()}


@lru_cache(maxsize=8)
def vessels(tables: Tables) -> dict[str, Vessel]:
    rows = tables.vessels
    found = {n: Vessel(n, row.sail, row.oar, row.house_sail) for n, row in rows.items()}
    return found | {other: found[name] for other, name in other_names(rows).items()}


@lru_cache(maxsize=1024)
def singulars(name: str) -> set[str]:
    key = squashed(re.sub(r"(?i)^(?:(?:\d+|an?|the) )?(?:(?:pack|band|herd|horde) of )?", "", name))
    return {key.removesuffix(many) + one for many, one in _PLURALS.items() if key.endswith(many)}


def listed_as(name: str, table: Mapping[str, T]) -> T | None:
    """Either may be the plural, for a pasted line may have kept `Marsh fiends`."""
    keys = singulars(name)
    found = next((each for known, each in table.items() if squashed(known) in keys), None)
    typed = squashed(name)
    return found or next((table[known] for known in table if typed in singulars(known)), None)


def read_pack(reader: Reader, settings: Settings) -> NewPack:
    example = "such as: chase worgs gap 200ft"
    reader.keyword("by|from|after")
    gap = _read_length(reader) if reader.take(_GAP_FIRST) else None
    if not reader.left or reader.sees(r"(?:gap|goal)\b"):
        raise Refusal(f"Name the creatures, {example}")
    name, count = read_heading(reader, PACK_FIGURES, f"|(?:(?:at|with|and) +)?(?:{AMOUNT})")
    given = _read_figures(reader, PACK_FIGURES)
    _take_as_a_pack(reader, given)
    if gap and given.setdefault("gap", gap) != gap:
        raise Refusal("That gives the gap twice. Keep one.")
    if "gap" not in given:
        raise Refusal(f"Give the gap between the two sides, {example}")
    kind = _kind(reader.state, name, given)
    if not _moves(kind) and settings.chase == "stamina":
        raise _unlisted("creature", name, known(reader.state), "move 12 hd 2")
    if count and any(pack.name.casefold() == name.casefold() for pack in packs(reader.state)):
        name = checked(f"{count} {name}")  # Nothing else tells the two packs apart.
    goal, escape = (given[key].value if key in given else None for key in ("goal", "escape"))
    body = (kind.move, kind.hit_dice, given.get("con"), given.get("wis", 10))
    return NewPack(
        name, given["gap"], goal, escape, *body, count, kind.fly, kind.swim, given.get("hp")
    )


def _take_as_a_pack(reader: Reader, given: dict[str, Any]) -> None:
    """Of a person's line, Con and Wis count, and the level stands for hit dice."""
    for figure, score in (each for run in given.pop("scores", ()) for each in run):
        if figure in ("con", "wis"):
            given.setdefault(figure, score[1] if isinstance(score, tuple) else score)
        else:
            reader.pass_over(figure.capitalize())
    if levels := [career.level for career in given.pop("class", ())]:
        if "hd" in given:
            reader.pass_over("the class and level")
        given.setdefault("hd", max(1, *levels))


def read_mount(reader: Reader) -> Mount:
    if not reader.left or reader.sees(MOUNT_FIGURES.pattern):
        raise Refusal("Name the animal, such as: mount party draft horse wagon")
    return _read_kind(reader, MOUNT_FIGURES, "mount")[0]


def read_creature(reader: Reader) -> Mount:
    """To keep under the name as it was typed."""
    if not reader.left:
        raise reader.expected("the creature's name and its figures")
    name, count = read_heading(reader, MOUNT_FIGURES)
    if count:
        reader.pass_over(f"the count of {count}")
    kind = _kind(reader.state, name, _read_figures(reader, MOUNT_FIGURES))
    if not _moves(kind):
        raise Refusal(f"Give a rate too, such as: creature {name} move 12 hd 2")
    return replace(kind, name=name)


def read_animal(reader: Reader) -> NewAnimal:
    """A name and then a kind. One word, a listed kind or a printed heading alone is both."""
    if not reader.left:
        raise reader.expected("the animal's name and its kind")
    start = reader.at
    name = _read_own_name(reader)
    reader.take(",")
    if reader.sees(f"$|{ANIMAL_FIGURES.start}|{NEXT_FIELD}|[:.(]"):
        reader.at = start
    kind, given = _read_kind(reader, ANIMAL_FIGURES, "animal")
    figures = {key: given[key] for key in ("hp", "load", "wis") if key in given}
    con = {"con": (None, given["con"])} if "con" in given else {}
    *_, last = name.split()
    if last != name and last.islower():
        reader.note(f'"{name}" was taken as the name, and {kind.name} as the kind.')
    return NewAnimal(name, kind, sheet_of(figures | con))


def read_vessel(reader: Reader) -> Vessel:
    if not reader.left:
        raise Refusal("Name the vessel, such as: board caravel")
    name = checked(reader.words_until(VESSEL_FIGURES.start))
    listed = vessels(reader.state.tables)
    vessel = listed_as(name, listed) or Vessel(name)
    if (count := re.match(r"\d+ ", name)) and vessel.name != name:
        reader.pass_over(f"the count of {count[0].strip()}")
    for figure, mph in VESSEL_FIGURES.read(reader).items():
        if figure != "row":
            vessel = replace(vessel, sail_mph=mph, house_sail_mph=None)
        if figure != "sail":
            vessel = replace(vessel, oar_mph=mph)
    if not (vessel.sail_mph or vessel.oar_mph):
        raise _unlisted("vessel", name, listed, "sail 3 row 2 (in mph)")
    return vessel


def _read_own_name(reader: Reader) -> str:
    """All the words before a listed kind, as in Old Ned mule. Failing that, the first."""
    if (quoted := reader.quoted()) is not None:
        return checked(quoted)
    heading, count = read_heading(reader.ahead(), ANIMAL_FIGURES)
    before, comma, _ = heading.partition(",")
    said, listed = heading.split(), known(reader.state)
    kind_at = next((n for n in range(len(said)) if listed_as(" ".join(said[n:]), listed)), None)
    if comma or kind_at == 0 or (kind_at is None and is_printed(reader)):
        name = before
    else:
        name = " ".join(said[: kind_at or 1])
    if count and name != heading:
        raise Refusal(f"One line adds one animal, not {count}. Try: animal Bessie mule")
    reader.take(rf"(?:.*? )??{' +'.join(map(re.escape, name.split()))}")
    return checked(name)


def _read_kind(reader: Reader, figures: Parts, noun: str) -> tuple[Mount, dict[str, Any]]:
    name, count = read_heading(reader, figures)
    if count:
        reader.pass_over(f"the count of {count}")
    given = _read_figures(reader, figures)
    if not _moves(kind := _kind(reader.state, name, given)):
        raise _unlisted(noun, name, known(reader.state), "move 12")
    return kind, given


def _read_figures(reader: Reader, figures: Parts) -> dict[str, Any]:
    if (given := read_fields(reader, figures, figures.words)) is None:
        raise unknown("figure", reader.word(), figures.words)
    return given


def _kind(state: State, name: str, given: dict[str, Any]) -> Mount:
    """The figures given, over those of the list."""
    fields = {"move": "move", "fly": "fly", "swim": "swim", "hd": "hit_dice", "wagon": "wagon"}
    own = {field: given[key] for key, field in fields.items() if key in given}
    return replace(listed_as(name, known(state)) or Mount(name), **own)


def _moves(kind: Mount) -> bool:
    return any(rate is not None for rate in (kind.move, kind.fly, kind.swim))


def _unlisted(noun: str, name: str, table: Mapping[str, T], figures: str) -> Refusal:
    return Refusal(f"{unknown(noun, name, table)} For one of your own, add its rate: {figures}")
