"""Lights, effects and alarms."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, NamedTuple

from msgspec.structs import replace

from core import wording
from core.commands.arguments import party_names
from core.commands.declaration import Argument, Topic
from core.language.amounts import AMOUNT, TIME, read_seconds
from core.language.dates import sees_date
from core.language.moments import MOMENT, read_future
from core.language.names import (
    EVERYONE,
    as_typed,
    checked,
    read_characters,
    read_name,
    read_one,
    sees_misspelt_name,
    sees_name,
)
from core.language.reader import Reader
from core.language.timers import read_timer
from core.play import Play
from core.refusal import Refusal
from core.rules import lights, timers
from core.rules.party import called
from core.state import Character, State, Timer

TIMERS = Topic("Timers", "timer")

_LENGTH = rf"(?:(?:for|in) +)?(?:{TIME}|[-+]?[\d.,]+[^ ]*$)"
_WHEN = rf"{_LENGTH}|(?:(?:at|on|until) +)?(?:{MOMENT})|(?:at|on) +\d"


class NewLight(NamedTuple):
    kind: str
    bearers: list[Character]
    fuel_s: int | None


def _read_bearers(reader: Reader, state: State) -> list[Character]:
    reader.take(rf"(?:for|by) +(?!{AMOUNT})")
    return read_characters(reader, state, f"{AMOUNT}|for ")


def _read_fuel(reader: Reader, state: State) -> int | None:
    reader.take(rf"for +(?={AMOUNT})")
    return read_seconds(reader, state.settings) if reader.sees(AMOUNT) else None


def _read_label(reader: Reader, state: State) -> str:
    """It ends where the time or the bearer begins."""
    if (quoted := reader.quoted()) is not None:
        return checked(quoted)
    start = reader.at
    while reader.word() and not reader.sees(_WHEN) and not _sees_bearer(reader, state):
        pass
    label = reader.text[start : reader.at].strip(" ,")
    if label.lower().split()[-1:] == ["every"]:
        raise Refusal("A timer does not repeat. For wandering monsters, type: rule encounters on")
    if Reader(label).sees(f"(?:{_WHEN}|at|in|for|until|on(?: .*)?)?$"):
        raise Refusal("Give it a name, then its time: timer bless 6r, or alarm guards at 18:00")
    return checked(label)


def _sees_bearer(reader: Reader, state: State) -> bool:
    """Without `on`, only a name spelled in full, just before the time."""
    ahead = reader.ahead()
    whole_name = called(state, read_name(ahead, state.party))
    return bool(whole_name and ahead.sees(_LENGTH)) or _sees_on(reader, state)


def _sees_on(reader: Reader, state: State) -> bool:
    """On a bearer or on a date, but not as in: bridge on fire"""
    ahead = reader.ahead()
    if not ahead.take("on +"):
        return False
    if sees_date(ahead, state.calendar):
        return True
    if sees_misspelt_name(ahead, state.party):
        return bool(read_one(ahead, state.party, "character"))
    return bool(ahead.sees(EVERYONE)) or sees_name(ahead, state.party)


def _read_when(reader: Reader, state: State) -> int:
    """Seconds from now."""
    if reader.keyword("at|until") or reader.sees(f"on |{MOMENT}"):
        return read_future(reader, state) - state.group.clock
    reader.keyword("for|in")
    return read_seconds(reader, state.settings)


def _read_targets(reader: Reader, state: State) -> list[Character]:
    """An effect on the whole party is one timer, with no bearer."""
    reader.take("on +(?=[^ ])")
    return [] if reader.take(EVERYONE) else read_characters(reader, state, _WHEN)


def _timer_words(state: State) -> Iterable[str]:
    return [*(as_typed(timer.name) for timer in state.timers.values()), *party_names(state)]


def _a_timer(suits: Callable[[Timer], bool]) -> Argument:
    return Argument("TIMER [BEARER]", lambda r, state: read_timer(r, state, suits), _timer_words)


def _burning(timer: Timer) -> bool:
    return timer.kind == "light" and timer.ends is not None


def _read_unlit(reader: Reader, state: State) -> Timer | NewLight:
    """A snuffed light; or a new one, if those named have none of that kind."""
    ahead = reader.ahead()
    found = ahead.take(rf"(?:(?:an?|the) +)?({'|'.join(state.tables.lights)})\b")
    if found and not ahead.sees(rf"(?!{TIME})\d"):
        kind, bearers = found[1].lower(), _read_bearers(ahead, state)
        holders = {who.id for who in bearers}
        held = (t for t in state.timers.values() if not holders or t.bearer in holders)
        if not any(timer.name.startswith(kind) for timer in held):
            fuel = _read_fuel(ahead, state)
            reader.at = len(reader.text) - len(ahead.left)
            return NewLight(kind, bearers, fuel)
    return read_timer(reader, state, lambda timer: timer.ends is None)


Bearers = Annotated[list[Character], Argument("[BEARER]", _read_bearers, party_names)]
Fuel = Annotated[int | None, Argument("[TIME]", _read_fuel)]
Label = Annotated[str, Argument("NAME", _read_label)]
# An alarm has no bearer, so a character's name is just part of its own.
AlarmLabel = Annotated[
    str, Argument("NAME", lambda r, s: _read_label(r, replace(s, characters={})))
]
Lasting = Annotated[int, Argument("TIME", _read_when)]
Targets = Annotated[list[Character], Argument("[on WHO]", _read_targets, party_names)]
When = Annotated[int, Argument("in TIME | at 14:00 | day 9", _read_when)]
Unlit = Annotated[Timer | NewLight, Argument("TIMER [BEARER]", _read_unlit, _timer_words)]


@TIMERS.command("torch darien", "torch darien 1h", any_order=True)
def torch(play: Play, bearers: Bearers, fuel: Fuel) -> None:
    """Light a torch: 30 minutes, unless you give a time."""
    _kindle(play, "torch", bearers, fuel)


@TIMERS.command("lantern mike", any_order=True)
def lantern(play: Play, bearers: Bearers, fuel: Fuel) -> None:
    """Light a lantern: 6 hours."""
    _kindle(play, "lantern", bearers, fuel)


@TIMERS.command("candle mike", any_order=True)
def candle(play: Play, bearers: Bearers, fuel: Fuel) -> None:
    """Light a candle: 1 hour."""
    _kindle(play, "candle", bearers, fuel)


@TIMERS.command(
    "timer bless 6r", "timer haste 8r on mike", aliases=["effect", "spell", "cast"], any_order=True
)
def timer(play: Play, name: Label, seconds: Lasting, targets: Targets) -> None:
    """Time a spell or any other effect.

    One that is on a character goes with them when the party splits. An effect called light or
    continual light counts as a light. A timer does not repeat.
    """
    length = wording.game_span(seconds, play.settings)
    bearers: Sequence[Character | None] = targets or (None,)
    for bearer in bearers:
        title = timers.title(
            play.state, timers.start(play, name, "effect", seconds, bearer, light=None)
        )
        play.tell(f"{title if bearer else wording.capital(title)} began, to last {length}.")


@TIMERS.command(
    "alarm ritual in 3d", "alarm guards at 14:00", "alarm new moon day 12 21:00", any_order=True
)
def alarm(play: Play, name: AlarmLabel, seconds: When) -> None:
    """Set an alarm, which stops even a rest or a march."""
    started = timers.start(play, name, "alarm", seconds, None)
    play.tell(f"An alarm, {started.name}, was set for {wording.moment(play.clock + seconds)}.")


@TIMERS.command("snuff torch", "snuff torch darien", aliases=["douse", "extinguish"])
def snuff(play: Play, lit: Annotated[Timer, _a_timer(_burning)]) -> None:
    """Put out a light, keeping its fuel."""
    title = timers.title(play.state, lit)
    if lit.kind != "light":
        raise Refusal(f"{title} is not a light. To end it, type: cancel {as_typed(lit.name)}")
    if lit.ends is None:
        raise Refusal(f"{title} is out already. Type light {as_typed(lit.name)} to relight it.")
    fuel = timers.left_s(play.state, lit)
    left = wording.game_span(fuel, play.settings)
    play.tell(f"{timers.subject(play.state, lit)} was snuffed, with {left} left.")
    timers.put(play, replace(lit, ends=None, fuel_s=fuel))


@TIMERS.command("light torch", aliases=["relight"])
def light(play: Play, unlit: Unlit) -> None:
    """Relight a snuffed light."""
    if isinstance(unlit, NewLight):
        _kindle(play, *unlit)
        return
    if unlit.ends is not None:
        fresh = (
            f" For a new one, type: {unlit.name.split()[0]} NAME" if unlit.kind == "light" else ""
        )
        raise Refusal(f"{timers.subject(play.state, unlit)} is running already.{fresh}")
    ends = play.state.groups[unlit.group].clock + unlit.fuel_s
    timers.put(play, replace(unlit, ends=ends, fuel_s=0))
    left = wording.game_span(unlit.fuel_s, play.settings)
    play.tell(f"{timers.subject(play.state, unlit)} was lit again, with {left} left.")


@TIMERS.command("cancel torch", aliases=["dispel"])
def cancel(play: Play, unwanted: Annotated[Timer, _a_timer(bool)]) -> None:
    """Throw a timer away."""
    play.tell(f"{timers.subject(play.state, unwanted)} was cancelled.")
    timers.remove(play, unwanted, play.clock)


def _kindle(play: Play, name: str, bearers: list[Character], fuel: int | None) -> None:
    holders: Sequence[Character | None] = bearers or (None,)
    for bearer in holders:
        lights.kindle(play, name, bearer, fuel)
