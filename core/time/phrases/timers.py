"""Picking out timers that are running, by name, by bearer or by both."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from core.calendar.phrases.moments import MOMENT, read_future, sees_day
from core.grammar.amounts import read_seconds
from core.grammar.names import as_before, fitting, folded, read_name, read_one, sees_name
from core.grammar.numbers import read_sign
from core.grammar.reader import WORD_END, Reader
from core.party import bodies
from core.refusal import NothingToDo, Refusal, unknown
from core.state import State, Timer
from core.time.timers import bearer_name, in_order, left_s
from core.wording import as_typed, listed

ALL = rf"(?:all|everything){WORD_END}"
_KINDS = {"lights": "light", "alarms": "alarm", "effects": "effect", "spells": "effect"}


def read_timer(reader: Reader, state: State, suits: Callable[[Timer], bool] = bool) -> Timer:
    """Of several that fit the words, the only one that `suits` the command is taken."""
    if (meant := reader.meanings.then.get("timer:")) and meant not in state.timers:
        raise NothingToDo("The timer that it meant is no longer running.")
    try:
        named, alike = _read_fitting(reader, state)
    except Refusal:
        if not meant:
            raise
        reader.rest()  # A mending has given it another name, or another bearer.
        named = alike = []
    found = [t for t in named if suits(t)] or [t for t in alike if suits(t)] or named or alike
    found = as_before(reader, "timer:", in_order(state), found)
    if len(found) > 1:
        choices = listed([how_to_name(state, timer) for timer in found[:6]], "or")
        raise Refusal(f"That could be {choices}. Say which.")
    reader.meanings.now["timer:"] = found[0].id
    return found[0]


def read_all(reader: Reader, state: State) -> list[Timer]:
    """What follows `all`: nothing, a kind such as alarms, a name, or a bearer."""
    reader.take(r"(?:of +)?(?:the +)?(?:timers\b)?")
    timers = in_order(state)
    if not reader.left or not timers:
        return timers
    if kind := reader.take(rf"({'|'.join(_KINDS)}){WORD_END}"):
        timers = [timer for timer in timers if timer.kind == _KINDS[kind[1].lower()]]
    elif not sees_name(reader, timers) and (alike := _plural_of(reader.next_word, timers)):
        reader.word()
        timers = alike
    elif not reader.sees("on "):
        return _read_fitting(reader, state)[1]
    return _borne_by(reader, state, timers) if reader.left else timers


def _plural_of(word: str, timers: list[Timer]) -> list[Timer]:
    return [t for t in timers if folded(word) in (f"{_plain_name(t)}s", f"{_plain_name(t)}es")]


def _read_fitting(reader: Reader, state: State) -> tuple[list[Timer], list[Timer]]:
    """Those that the words name; and those with any that differ only in a number, as torch 2."""
    named = alike = timers = in_order(state)
    if not timers:
        raise NothingToDo("No timer is running. Try: torch, or timer bless 6r")
    if not sees_name(reader, timers):
        reader.take("(?:the|timer|alarm) +(?=[^ ])")
    if sees_bearer_first(reader, state):
        named = alike = _borne_by(reader, state, timers)
    if reader.left and (sees_name(reader, named) or not sees_name(reader, bodies.named(state))):
        typed = read_name(reader, named)
        if not (named := fitting(typed, named)):
            raise unknown("timer", typed, [timer.name for timer in timers])
        names = {folded(timer.name) for timer in named}
        alike = [timer for timer in alike if timer in named or _plain_name(timer) in names]
    if not reader.sees(rf"$|[-+−–.\d½]|(?:at|to|in) |{MOMENT}") and not _sees_a_day(reader, state):
        alike = _borne_by(reader, state, alike)
    return [timer for timer in named if timer in alike], alike


def _sees_a_day(reader: Reader, state: State) -> bool:
    return not sees_name(reader, bodies.named(state)) and sees_day(reader, state)


def _plain_name(timer: Timer) -> str:
    return re.sub(r" \d+$", "", folded(timer.name))


def sees_bearer_first(reader: Reader, state: State) -> bool:
    """As in: mike's torch"""
    timers, ahead = list(state.timers.values()), reader.ahead()
    if not ahead.left or sees_name(ahead, timers):
        return False
    bearer = re.sub("['’][sS]$", "", read_name(ahead, bodies.named(state)))
    return bool(fitting(bearer, bodies.named(state))) and sees_name(ahead, timers)


def how_to_name(state: State, timer: Timer) -> str:
    bearer = bearer_name(state, timer)
    return as_typed(timer.name) + (f" {as_typed(bearer)}" if bearer else "")


def _borne_by(reader: Reader, state: State, timers: list[Timer]) -> list[Timer]:
    reader.take("(?:on|of|for|from) +(?=[^ ])")
    choices = state.party if sees_name(reader, state.party) else bodies.named(state)
    bearer = read_one(reader, choices, "character")
    if borne := [timer for timer in timers if timer.bearer == bearer.id]:
        return borne
    raise Refusal(f"{bearer.name} bears no such timer.")


def read_new_end(reader: Reader, state: State, timer: Timer) -> tuple[int, bool | None]:
    """The time left, a moment to end at, or a signed time to add; and whether it was a moment."""
    if reader.keyword("at") or reader.sees(MOMENT) or sees_day(reader, state):
        its_group = replace(state, active=timer.group)
        return read_future(reader, its_group) - its_group.group.clock, True
    reader.keyword("to|in")
    sign = read_sign(reader)
    seconds = read_seconds(reader, state.settings)
    if not sign:
        return seconds, False
    if timer.permanent:
        raise Refusal(f"It has no end to move. Give it one: set {how_to_name(state, timer)} 6r")
    seconds = left_s(state, timer) + sign * seconds
    if seconds <= 0:
        raise Refusal(f"That would leave no time. To end it, type: cancel {as_typed(timer.name)}")
    return seconds, None
