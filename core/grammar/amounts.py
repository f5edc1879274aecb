"""Lengths, times and speeds. We split the text; pint is handed only a number and a unit."""

from fractions import Fraction
from typing import Literal, NamedTuple

from core import units
from core.calendar import calendars
from core.grammar.numbers import NUMBER, value_of
from core.grammar.parts import aliases, words
from core.grammar.reader import Reader, Vocabulary, same
from core.grammar.throws import RANGE, THROW, read_rolled, refuse_range
from core.refusal import Refusal, check_miles, nearest, shortened, unknown
from core.state import Settings
from core.wording import counted, listed

Dimension = Literal["length", "time"]

_LENGTHS = {
    "foot": "ft feet",
    "yard": "yd yds yards y",
    "mile": "mi miles",
    "league": "leagues",
    "metre": "metres meter meters",
    "kilometre": "km kms kilometres kilometer kilometers",
    "hex": "hexes",
}
_TIMES = {
    "second": "s sec secs seconds",
    "minute": "min mins minutes",
    "hour": "h hr hrs hours",
    "day": "d days",
    "week": "w wk wks weeks",
    "tenday": "tendays",
    "month": "months",
    "year": "yr yrs years",
    "round": "r rd rds rnd rnds rounds",
    "turn": "t tn turns",
}
UNITS = Vocabulary(
    "unit",
    same([*_LENGTHS, *_TIMES, "m"]),
    {alias: unit for unit, others in (_LENGTHS | _TIMES).items() for alias in others.split()},
    ending=r"(?![^\W\d]|['’])",
)
_SPEEDS = Vocabulary(
    "speed",
    {"mph": "mile/hour", "kph": "kilometre/hour", "fps": "foot/second"},
    {"kmh": "kph"},
)
_SMALL = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SPELLED = {word: n for n, word in enumerate(_SMALL.split(), 1)}
_SPELLED |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_SPELLED |= {"twenty-five": 25, "forty-five": 45, "a hundred": 100}
COUNTS = Vocabulary(
    "number",
    {"half": Fraction(1, 2), "a quarter": Fraction(1, 4)}
    | {word: Fraction(n) for word, n in _SPELLED.items()},
    aliases({"half": "half (a|an)|a half", "a quarter": "a quarter of (a|an)", "one": "a|an"}),
    ending=r"(?= +[a-z]{3})",
)
_FOOT_MARK = r"['’′]"


def _any_unit(table: dict[str, str]) -> str:
    return rf"(?:{'|'.join([*table, *' '.join(table.values()).split()])})(?![^\W\d])"


# 1d4h has always been a day and four hours. 1d4r, 1d4 h and 1d4hours are dice.
_USUAL_DIE = r"\d+d(?:(?:[23468]|1[02]|20|100)(?![\dh])|(?:[468]|1[02]|20)hours\b)"
_DAYS_AND_MORE = rf"(?!{_USUAL_DIE})\d+d\d+(?:[.,/]\d+)? *(?:{_any_unit(_TIMES)}|m(?![a-z]))"
DICE = rf"(?!{_DAYS_AND_MORE}){THROW}"
# These only tell that an amount is next. They are kept short, as many patterns are built on them.
_LIKE_DICE = r"\(?\d*d[\d%]+\)?(?: ?[-+−–x×*] ?\d*d?\d+\)?)*"
_COUNT = rf"(?>{_LIKE_DICE}|{RANGE}|{NUMBER}|{COUNTS.pattern})"
WITH_UNIT = rf"{_COUNT} *(?:{_FOOT_MARK}|{UNITS.pattern})"
AMOUNT = rf"(?:{NUMBER}|\(?d[\d%]|\(\d+d\d|{COUNTS.pattern} +{UNITS.pattern})"
TIME = rf"{_COUNT} *(?:{_any_unit(_TIMES)}|m(?![a-z]))(?!['’])"
_USUAL_UNITS = {"length": ("ft", "yd"), "time": ("s", "r", "t", "min", "h")}
_EXAMPLES = {"length": "a distance, such as 200ft", "time": "a time, such as 3t or 10min"}
_BASE = {"length": "foot", "time": "second"}


class Amount(NamedTuple):
    value: Fraction  # Feet or seconds.
    dimension: Dimension
    unit: str  # The first that was typed.

    @property
    def seconds(self) -> int:
        if not (seconds := units.nearest(self.value)):
            raise Refusal("That is less than a second, the smallest step of the clock.")
        return seconds


def read_amount(
    reader: Reader, settings: Settings, *fits: Dimension, bare: str | None = None
) -> Amount:
    """`bare` is the unit of a number that has none."""
    wanted = ", or ".join(_EXAMPLES[each] for each in fits)
    start = reader.at
    parts = _read_parts(reader, wanted)
    typed = shortened(reader.text[start : reader.at].strip())
    if parts[0][1] == "" and bare is None:
        choices = [f"{typed}{unit}" for each in fits for unit in _USUAL_UNITS[each]]
        raise Refusal(f"{typed} needs a unit, such as {listed(choices, 'or')}.")
    parts = [(value, unit or bare or "") for value, unit in parts]
    named = {_dimension(unit) for _, unit in parts if unit != "m"}
    dimension, *others_too = named or fits
    if others_too and named:
        raise Refusal(f"{typed} mixes a time with a distance. Give one of them.")
    if others_too:
        count = typed.rstrip("mM. ")
        raise Refusal(f"{typed} could be {count}min, {count} metres or {count}mi. Say which.")
    if dimension not in fits:
        raise Refusal(f"Give {wanted}, not {typed}.")
    if any(value < 0 for value, _ in parts) or not any(value for value, _ in parts):
        raise Refusal(f"The amount must be more than nothing, not {typed}.")
    total = sum((_in_base(*part, dimension, settings, reader) for part in parts), Fraction(0))
    if dimension == "time":
        calendars.check_span(reader.state, total)
    else:
        check_miles(units.convert(total, "foot", "mile"))
    return Amount(total, dimension, _in_pint(parts[0][1], dimension, settings))


def read_seconds(reader: Reader, settings: Settings) -> int:
    return read_amount(reader, settings, "time").seconds


def read_feet(reader: Reader, settings: Settings) -> Fraction:
    return read_amount(reader, settings, "length").value


class Conversion(NamedTuple):
    source: str  # As typed.
    value: Fraction
    target: str


def read_conversion(reader: Reader, settings: Settings) -> Conversion:
    sides = reader.take(r"(.+?) +(?:to|in|into|as|=|->) +(.+)$")
    if not sides:
        raise Refusal("Give an amount and a unit, such as: convert 12 ft/s to mph")
    source, target = reader.within(sides[1]), Reader(sides[2])
    if source.sees(rf"{NUMBER} *(?:{_SPEEDS.pattern}|[^\d/]+?(?:/| per | an? ))"):
        value = _read_count(source, "a speed")
        value = units.convert(value, _read_speed(source, settings), _read_speed(target, settings))
    else:
        if target.sees(rf"{_SPEEDS.pattern}|.*(?:/| per )"):
            raise Refusal(f"{shortened(sides[1])} is not a speed, as {shortened(sides[2])} is.")
        unit = _read_unit(target) or target.choose(UNITS)
        fits: tuple[Dimension, ...] = ("length", "time") if unit == "m" else (_dimension(unit),)
        amount = read_amount(source, settings, *fits)
        dimension = amount.dimension
        value = amount.value / _in_base(Fraction(1), unit, dimension, settings, reader)
    if stray := source.next_word or target.next_word:
        raise unknown("unit", stray, UNITS.spellings)
    reader.adopt(source)
    return Conversion(sides[1], value, sides[2])


def _read_speed(reader: Reader, settings: Settings) -> str:
    if speed := reader.phrase(_SPEEDS):
        return speed
    length = _read_unit(reader) or reader.choose(UNITS)
    time = reader.choose(UNITS) if reader.take(r"/|(?:per|an?) ") else "foot"
    if length in _TIMES or time in _LENGTHS:
        raise Refusal("A speed converts only to a speed: a distance over a time, such as ft/s.")
    if length == "hex" or time == "month":
        raise Refusal("Give a speed in plain units, such as miles a day.")
    return f"{_in_pint(length, 'length', settings)}/{_in_pint(time, 'time', settings)}"


def _read_parts(reader: Reader, wanted: str) -> list[tuple[Fraction, str]]:
    """1 hour 30 min is two parts. A number with no unit has the unit ""."""
    if not reader.sees(AMOUNT):
        raise reader.expected(wanted)
    like_dice = reader.sees(_DAYS_AND_MORE)
    parts = [(_read_count(reader, wanted), _read_unit(reader))]
    if not parts[0][1] and (reader.sees(r"(?<! )[^ ,;]") or _is_misspelt_unit(reader.next_word)):
        raise unknown("unit", reader.word(), UNITS.spellings, f"Give {wanted}.")
    while parts[-1][1]:
        if reader.take(rf"(?:and +)?(?={WITH_UNIT})"):
            parts.append((_read_count(reader, wanted), _read_unit(reader)))
        elif reader.take(words("and a half")):
            parts.append((Fraction(1, 2), parts[-1][1]))
        elif parts[-1][1] == "hour" and (minutes := reader.take(r"(?<! )[0-5]\d\b")):
            parts.append((Fraction(minutes[0]), "minute"))
        else:
            break
    if like_dice and len(parts) > 1:
        reader.note(_how_to_mean_dice(like_dice[0].strip(), *parts[:2]))
    return parts


def _how_to_mean_dice(typed: str, days: tuple[Fraction, str], more: tuple[Fraction, str]) -> str:
    unit = "minute" if more[1] == "m" else more[1]
    dice = f"{days[0]}d{int(more[0])}"
    dice = dice if Reader(dice).sees(_USUAL_DIE) else f"({dice})"
    meant = f"{counted(days[0], 'day')} and {counted(more[0], unit)}"
    return f"{typed} is {meant}. For dice, type: {dice} {unit}s"


def _is_misspelt_unit(word: str) -> bool:
    return len(word) > 2 and bool(nearest(word, UNITS.spellings, 0.85))


def _read_count(reader: Reader, wanted: str) -> Fraction:
    refuse_range(reader)
    if reader.sees(DICE):
        return Fraction(read_rolled(reader))
    if found := reader.take(NUMBER):
        return value_of(found[0])
    if count := reader.phrase(COUNTS):
        return count
    raise reader.expected(wanted)


def _read_unit(reader: Reader) -> str:
    if reader.take(rf"{_FOOT_MARK}(?!\w)"):
        return "foot"
    unit = reader.phrase(UNITS)
    if unit:
        reader.take(r"(?<! )\.(?!\d)")
    return unit or ""


def _dimension(unit: str) -> Dimension:
    return "length" if unit in _LENGTHS else "time"


def _in_base(
    count: Fraction, unit: str, dimension: Dimension, settings: Settings, reader: Reader
) -> Fraction:
    """In feet or seconds."""
    if unit == "hex":
        return units.convert(count * settings.hex, "mile", "foot")
    if unit == "month":
        return calendars.long_time_s(reader.state, count, "month")
    if unit == "year":
        return calendars.long_time_s(reader.state, count, "year")
    return units.convert(count, _in_pint(unit, dimension, settings), _BASE[dimension])


def _in_pint(unit: str, dimension: Dimension, settings: Settings) -> str:
    if unit == "m":
        return "metre" if dimension == "length" else "minute"
    return f"round_{settings.round}" if unit == "round" else unit
