"""Moments: a time of day, a day, or both."""

from typing import Literal, NamedTuple

from core.calendar import calendars, repeats, sky
from core.calendar.phrases import dates
from core.grammar.numbers import read_whole
from core.grammar.reader import WORD_END, Reader, Vocabulary
from core.refusal import Refusal
from core.state import DAY, HOUR, MINUTE, MORNING, State, day_of
from core.state.timers import Counted, Days, Hour, MoonPhase, OnDays, Weekday
from core.time import watches
from core.wording import moment

LAST_DAY = 1_000_000
HOURS: Vocabulary[Hour] = Vocabulary(
    "time of day",
    {"dawn": "dawn", "morning": MORNING, "noon": 12 * HOUR, "dusk": "dusk", "midnight": 0},
    {"sunrise": "dawn", "sunset": "dusk", "midday": "noon", "evening": "dusk"},
)
_CLOCK = r"(\d\d?)(?:[:.](\d\d)(?::(\d\d))?)? *([ap])\.?m\b\.?|(\d\d?)[:.h](\d\d)(?::(\d\d))?\b"
_WATCH = rf"(?:the +)?({'|'.join(watches.SPOKEN)}|last|[1-9]\d?(?:st|nd|rd|th)) +watch\b"
RARE_HOUR = rf"(?:daybreak|nightfall){WORD_END}|{_WATCH}"
"""As likely to be in a name as to be a time, unless at or until comes before it."""
_ON = ",? *(?:on +)?"
PHASE = r"(?:the +)?(?:next +)?(full|new)[ -]?"
MOMENT = rf"\d\d?:\d\d|\d\d? *[ap]m\b|{HOURS.pattern}|day *\d|tomorrow\b"
"""The start of a moment, in any calendar."""


class Moment(NamedTuple):
    clock: int
    hour: Hour
    by_date: bool = False


def read_hour(reader: Reader) -> Hour:
    if (named := reader.phrase(HOURS)) is not None:
        return named
    if word := reader.take(f"(daybreak|nightfall){WORD_END}"):
        return "dawn" if word[1].lower() == "daybreak" else "dusk"
    if watch := reader.take(_WATCH):
        nth = watch[1].lower()
        number = watches.SPOKEN.index(nth) + 1 if nth in watches.SPOKEN else -1
        return watches.begins(reader.state, int(nth[:-2]) if nth[0].isdigit() else number)
    found = reader.take(_CLOCK)
    if not found:
        raise reader.expected("a time of day, such as 14:00 or noon")
    half = found[4]
    hour, minute, second = (int(part or 0) for part in found.groups()[: 3 if half else 7][-3:])
    if hour > (12 if half else 24) or minute > 59 or second > 59 or (hour == 24 and minute):
        raise Refusal(f"There is no such time as {found[0].strip()}.")
    if half:
        hour = hour % 12 + (12 if half.lower() == "p" else 0)
    return (hour * HOUR + minute * MINUTE + second) % DAY


def sees_hour(reader: Reader) -> bool:
    return bool(reader.sees(f"{_CLOCK}|{HOURS.pattern}|{RARE_HOUR}"))


def read_hour_after(reader: Reader) -> Hour | None:
    """The time that may follow a day."""
    usual = rf"\d|{HOURS.pattern}"
    found = reader.take(rf",? *(?:at +(?={usual}|{RARE_HOUR})|(?={usual}))")
    return read_hour(reader) if found else None


def read_future(reader: Reader, state: State) -> int:
    return read_moment(reader, state).clock


def read_moment(reader: Reader, state: State) -> Moment:
    """A time alone is its next coming. A day alone is that day's morning, or a moon's dusk."""
    now = state.group.clock
    hour = read_hour(reader) if sees_hour(reader) else None
    # In "at midnight new moon", the moon is an alarm's name.
    if hour is not None and (reader.sees(f"{PHASE}moon") or not sees_day(reader, state)):
        then = Moment(next_coming(state, Counted(1, "day", 0), hour), hour)
    else:
        then = _read_day_and_hour(reader, state, hour)
    if then.clock <= now:
        raise Refusal(f"That is not in the future: it is now {moment(now)}.")
    calendars.check_span(state, then.clock - now)
    return then


def sees_day(reader: Reader, state: State) -> bool:
    ahead = reader.ahead()
    ahead.take(_ON)
    if ahead.sees(rf"day *\d|(?:today|tomorrow)\b|{PHASE}moon\b"):
        return True
    return dates.sees_date(ahead, state.calendar) or read_named_days(ahead, state) is not None


def _read_day_and_hour(reader: Reader, state: State, hour: Hour | None) -> Moment:
    calendar, today = state.calendar, day_of(state.group.clock)
    reader.take(_ON)
    _skip_day_before_a_date(reader, state)
    day: int | Days | dates.Written
    if word := reader.take(rf"(today|tomorrow){WORD_END}"):
        day = today + (word[1].lower() == "tomorrow")
    elif reader.take(r"day *(?=\d)"):
        day = read_whole(reader, "the day", 1, LAST_DAY)
    elif not dates.sees_date(reader, calendar) and (days := read_named_days(reader, state)):
        day = days
    elif calendar and reader.left:
        year = calendars.date_of(calendar, today).year
        day = dates.read_written(reader, calendars.almanac(calendar), year)
    else:
        raise reader.expected("a time of day, such as 14:00 or noon")
    typed = read_hour_after(reader) if hour is None else hour
    hour = usual_hour(day) if typed is None else typed
    if isinstance(day, int):
        return Moment(sky.clock_at(state, day, hour), hour)
    if not isinstance(day, dates.Written):
        return Moment(next_coming(state, day, hour), hour, by_date=True)
    assert calendar
    # Today's date, with no time and its morning gone, is next year's.
    gone = typed is None and sky.clock_at(state, today, hour) <= state.group.clock
    meant = dates.day_meant(calendar, day, today + gone, "next")
    return Moment(sky.clock_at(state, meant, hour), hour, by_date=True)


def read_coming_day(reader: Reader, state: State) -> int:
    """Any day by its number, or the next that has a date, a weekday or a moon."""
    calendar, today = state.calendar, day_of(state.group.clock)
    reader.take("on +")
    _skip_day_before_a_date(reader, state)
    if word := reader.take(rf"(today|tonight|tomorrow){WORD_END}"):
        return today + (word[1].lower() == "tomorrow")
    if calendar and dates.sees_date(reader, calendar):
        if (day := dates.read_day(reader, calendar, today, "next")) < 1:
            raise dates.before_the_start(calendar, day)
        return day
    if days := read_named_days(reader, state):
        return repeats.next_day(state, days, today) or today
    reader.take(r"day *(?=\d)")
    return read_whole(reader, "the day", 1, LAST_DAY)


def _skip_day_before_a_date(reader: Reader, state: State) -> None:
    ahead = reader.ahead()
    if ahead.take("day +") and dates.sees_date(ahead, state.calendar):
        reader.take("day +")


def read_named_days(reader: Reader, state: State) -> Weekday | MoonPhase | None:
    """Godsday, full moon, the new moon of Celene, full Celene or Celene's full moon."""
    if state.calendar is None:
        if reader.sees(rf"{PHASE}moon\b"):
            raise Refusal("There is no moon without a calendar. Try: calendar harptos")
        return None
    words, start = dates.words_of(calendars.almanac(state.calendar)), reader.at
    reader.take("next +")
    if weekday := words.weekdays.take(reader):
        return Weekday(weekday)
    owner = reader.take(words.moons.possessive)
    moon = words.moons.take(Reader(owner[0].strip()[:-2]) if owner else reader)
    if found := reader.take(rf"(?:is +)?{PHASE}(?:moon\b|\b)"):
        reader.take(rf"of +(?={words.moons.pattern})")
        moon = moon or words.moons.take(reader)
        if moon or "moon" in found[0].lower():
            if not (moon := moon or next(iter(words.moons.meanings), None)):
                raise Refusal("This calendar has no moon.")
            return MoonPhase(moon, "full" if found[1].lower() == "full" else "new")
    reader.at = start
    return None


def usual_hour(days: object) -> Hour:
    return "dusk" if isinstance(days, MoonPhase) else MORNING


def next_coming(state: State, days: Days, hour: Hour) -> int:
    if (then := repeats.next_after(state, OnDays(days, hour), state.group.clock)) is None:
        raise Refusal("That day never comes in this calendar.")
    return then


def read_new_clock(reader: Reader, state: State, figure: Literal["time", "day", "date"]) -> int:
    """What follows set time, set day or set date. With no year, a date is the nearest such."""
    now, calendar = state.group.clock, state.calendar
    if figure == "time":
        return sky.clock_at(state, day_of(now), read_hour(reader))
    if calendar and (figure == "date" or dates.sees_date(reader, calendar)):
        if (day := dates.read_day(reader, calendar, day_of(now), "nearest")) < 1:
            raise Refusal(
                f"{dates.before_the_start(calendar, day)} "
                "To give the campaign other dates, type calendar and today's date."
            )
        if day > LAST_DAY:
            raise Refusal(f"That is past day {LAST_DAY:,}, the limit.")
    elif figure == "date":
        raise Refusal("There is no calendar yet. Type set day 5, or: calendar harptos 5 Ches 1372")
    else:
        day = read_whole(reader, "the day", 1, LAST_DAY)
    hour = read_hour(reader) if reader.take(",? *(?:at )?(?=[^ ])") else now % DAY
    return sky.clock_at(state, day, hour)
