"""`set` and `unset`: any tracked number can be overruled."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Annotated, Literal

from core.calendar.phrases.moments import LAST_DAY, MOMENT, read_new_clock
from core.grammar.amounts import AMOUNT, TIME, read_amount, read_feet
from core.grammar.arguments import body_names, party_names
from core.grammar.declaration import Argument, Topic
from core.grammar.guards import a_party
from core.grammar.names import (
    EVERYONE,
    Named,
    fitting,
    in_party_order,
    read_name,
    read_next,
    sees_misspelt_name,
    sees_name,
)
from core.grammar.numbers import SIGN, read_number, read_sign
from core.grammar.parts import words
from core.grammar.reader import Reader
from core.party import bodies, membership
from core.party.phrases.sheets import FIGURES, read_blanks, read_sheet, sheet_parts, sheet_words
from core.party.sheets import Sheet, replaced_skills, with_bonus_added
from core.play import Play
from core.refusal import Refusal
from core.rulings import overruling
from core.state import Animal, Body, State, day_of
from core.time.phrases.timers import read_new_end, read_timer, sees_bearer_first
from core.wording import as_typed

RULINGS = Topic("Party", "ruling")

Change = Callable[[Play], None]
_CLOCK_FIGURES: dict[str, Literal["time", "day", "date"]] = {
    "time": "time",
    "clock": "time",
    "day": "day",
    "date": "date",
}
_TABLE_FIGURES = (*_CLOCK_FIGURES, "miles", "points", "gap", "goal", "escape")


def _read_change(reader: Reader, state: State) -> Change:
    if figure := _take_table_figure(reader, state):
        return _read_table_figure(reader, state, figure)
    if _about_a_timer(reader, state):
        timer = read_timer(reader, state)
        seconds, dated = read_new_end(reader, state, timer)
        return partial(overruling.set_timer, timer=timer, seconds=seconds, dated=dated)
    named = _read_whose(reader, state)
    adds_bonus = bool(reader.sees(rf"(?:.*[ ,;])?bonus *{SIGN}"))
    below_zero = reader.sees(r"(?:.*[ ,;])?hps? *-(\d+)(?![\d/]| +of\b)")
    for who in named if below_zero else ():
        if below_zero and (who.hp or 0) > int(below_zero[1]):
            name, points = as_typed(who.name), below_zero[1]
            raise Refusal(
                f"That could be damage, or hit points below zero. Type: hurt {name} {points}, "
                f"or: set {name} hp to -{points}"
            )
    if (sheet := read_sheet(reader)) is None:
        raise Refusal(f"Say what to change, such as: set {as_typed(named[0].name)} con 12/14")
    return partial(_amend, named=named, sheet=sheet, adds_bonus=adds_bonus)


def _take_table_figure(reader: Reader, state: State) -> str | None:
    """A character or a timer called Day is followed by no figure, hour or date."""
    start = reader.at
    found = reader.take(rf"(?:the +)?({'|'.join(_TABLE_FIGURES)})(?![a-z]) *(?:=|to )?")
    others: list[Named] = [*bodies.named(state), *state.timers.values()]
    unclaimed = found and not fitting(found[1], others)
    if found and (unclaimed or reader.sees(rf"{SIGN}|[.\d]|{words('noon|midnight|dawn|dusk')}$")):
        return found[1].lower()
    reader.at = start
    return None


def _read_table_figure(reader: Reader, state: State, figure: str) -> Change:
    sign = read_sign(reader)
    if moment := _CLOCK_FIGURES.get(figure):
        if sign:
            return partial(overruling.set_clock, clock=_read_moved_clock(reader, moment, sign))
        return partial(overruling.set_clock, clock=read_new_clock(reader, state, moment))
    if figure in ("miles", "points"):
        count = read_number(reader, figure, 0, 10**7 if figure == "miles" else 10_000)
        rule = overruling.set_miles if figure == "miles" else overruling.set_points
        return partial(rule, figure=overruling.Figure(count, sign))
    feet = overruling.Figure(read_feet(reader, state.settings), sign)
    return partial(overruling.set_gap if figure == "gap" else overruling.set_goal, figure=feet)


def _read_moved_clock(reader: Reader, figure: str, sign: int) -> int:
    state = reader.state
    by = read_amount(reader, state.settings, "time", bare=None if figure == "time" else "day")
    if day_of(clock := state.group.clock + sign * by.seconds) > LAST_DAY:
        raise Refusal(f"That is past day {LAST_DAY:,}, the limit.")
    return clock


def _about_a_timer(reader: Reader, state: State) -> bool:
    """A character's name is followed by an attribute; a timer's by a time, or by its bearer."""
    running, runners = list(state.timers.values()), bodies.named(state)
    if "timer:" in reader.meanings.then and reader.meanings.then["timer:"] not in state.timers:
        return True  # Played again, it has nothing to do.
    if not running or reader.sees(EVERYONE):
        return False
    is_timer, is_character = sees_name(reader, running), sees_name(reader, runners)
    ahead = reader.ahead()
    read_name(ahead, [*running, *runners])
    if is_timer:
        return not is_character or bool(ahead.sees(AMOUNT))
    if sees_bearer_first(reader, state):
        return bool(ahead.sees(f".* (?:{TIME}|{MOMENT})$"))
    return not is_character and bool(ahead.sees(TIME))


def _read_whose(reader: Reader, state: State) -> list[Body]:
    choices = bodies.named(state)
    named: list[Body] = []
    while reader.left and _sees_owner(reader, choices, first=not named):
        named += read_next(reader, state, choices)
    if not named:
        raise Refusal("Say whose figure it is, such as: set mike con 12/14")
    return in_party_order(named)


def _sees_owner(reader: Reader, choices: Sequence[Body], *, first: bool) -> bool:
    """An attribute beats a name, unless it comes first and has no value: set con con 15"""
    if reader.sees(sheet_parts(reader.state.tables).start):
        return first and sees_name(reader, choices) and not reader.sees(r"[^ ]+[ =:]+[-+\d]")
    return (
        first
        or bool(reader.sees(EVERYONE))
        or sees_name(reader, choices)
        or sees_misspelt_name(reader, choices)
    )


def _read_blanks(reader: Reader, state: State) -> Change:
    named = _read_whose(reader, state)
    if (sheet := read_blanks(reader)) is None:
        raise Refusal(f"Say what to unset, such as: unset {as_typed(named[0].name)} move")
    return partial(_amend, named=named, sheet=sheet)


def _amend(play: Play, named: list[Body], sheet: Sheet, *, adds_bonus: bool = False) -> None:
    for who in named:
        membership.amend(play, who, with_bonus_added(sheet, who) if adds_bonus else sheet)
        for remark in replaced_skills(() if isinstance(who, Animal) else who.skills, sheet):
            play.tell(remark, "remark")


def _settable(state: State) -> Iterable[str]:
    running = (as_typed(timer.name) for timer in state.timers.values())
    return [*body_names(state), *running, *sheet_words(state.tables), *_TABLE_FIGURES]


Setting = Annotated[Change, Argument("WHO FIGURE VALUE | TIMER TIME", _read_change, _settable)]
Unsetting = Annotated[
    Change,
    Argument(
        "WHO FIGURE", _read_blanks, lambda s: [*party_names(s), *FIGURES.words, *s.tables.skills]
    ),
]


@RULINGS.command("set mike con 12/14", "set darien hp 9", "set torch 12r", "set time 14:00")
def set_(play: Play, change: Setting) -> None:
    """Overrule any tracked number.

    A character takes every attribute of add, and also wind, fatigue, hungry, thirsty and distance.
    con 16 changes the score, and con 12/14 the drain too; hp 9 is the present figure, and hp 9/18
    both. A timer takes the time left. You can also set time, day, date, miles or points, and in a
    chase gap, goal or escape. For those, a timer or a bonus, + adds and - takes away, as in
    set gap +30ft. Setting the clock passes no time, so no timer runs down.
    """
    change(play)


@RULINGS.command("unset mike move", "unset darien load", needs=[a_party])
def unset(play: Play, change: Unsetting) -> None:
    """Take a figure back to its default.

    unset mike skill running takes away one skill.
    """
    change(play)
