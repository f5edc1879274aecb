"""Picking out one timer, by its name, its bearer or both."""

import re
from collections.abc import Callable

from core.language.moments import MOMENT
from core.language.names import as_before, as_typed, fitting, read_name, read_one, sees_name
from core.language.reader import Reader
from core.refusal import Refusal, unknown
from core.rules.timers import in_order
from core.state import State, Timer
from core.wording import listed


def read_timer(reader: Reader, state: State, suits: Callable[[Timer], bool] = bool) -> Timer:
    """Of several that fit the words, the only one that `suits` the command is taken."""
    found = timers = in_order(state)
    if not timers:
        raise Refusal("No timer is running. Try: torch, or timer bless 6r")
    if not sees_name(reader, timers):
        reader.take("(?:the|timer|alarm) +(?=[^ ])")
    if sees_bearer_first(reader, state):
        found = _borne(reader, state, found)
    if reader.left and (sees_name(reader, found) or not sees_name(reader, state.party)):
        typed = read_name(reader, found)
        if not (found := fitting(typed, found)):
            raise unknown("timer", typed, [timer.name for timer in timers])
    if reader.left and not reader.sees(rf"[-+.\d½]|(?:at|to|in) |{MOMENT}"):
        found = _borne(reader, state, found)
    found = [timer for timer in found if suits(timer)] or found
    found = as_before(reader, "timer:", timers, found)
    if len(found) > 1:
        choices = listed([how_to_name(state, timer) for timer in found[:6]], "or")
        raise Refusal(f"That could be {choices}. Say which.")
    reader.meanings.now["timer:"] = found[0].id
    return found[0]


def sees_bearer_first(reader: Reader, state: State) -> bool:
    """As in: mike's torch"""
    timers, ahead = list(state.timers.values()), reader.ahead()
    if not ahead.left or sees_name(ahead, timers):
        return False
    bearer = re.sub("['’][sS]$", "", read_name(ahead, state.party))
    return bool(fitting(bearer, state.party)) and sees_name(ahead, timers)


def how_to_name(state: State, timer: Timer) -> str:
    bearer = f" {as_typed(state.characters[timer.bearer].name)}" if timer.bearer else ""
    return as_typed(timer.name) + bearer


def _borne(reader: Reader, state: State, timers: list[Timer]) -> list[Timer]:
    reader.take("(?:on|of|for) +(?=[^ ])")
    bearer = read_one(reader, state.party, "character")
    if borne := [timer for timer in timers if timer.bearer == bearer.id]:
        return borne
    raise Refusal(f"{bearer.name} bears no such timer.")
