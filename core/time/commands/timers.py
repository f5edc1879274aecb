"""Lights, effects and alarms."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Annotated, Any

from core import wording
from core.calendar import calendars, repeats
from core.facts.timers import TimerBegan, TimerEnded
from core.grammar.arguments import party_names
from core.grammar.declaration import Argument, Topic
from core.grammar.reader import Reader
from core.play import Play
from core.refusal import NothingToDo, Refusal
from core.state import Body, Person, State, Timer, day_of
from core.tables.rows import Spell
from core.time import lights, spells, timers
from core.time.phrases.lights import (
    NewLight,
    read_bearers,
    read_fuel,
    read_gift,
    read_lit,
    read_unlit,
)
from core.time.phrases.new_timers import NewTimer, read_alarm
from core.time.phrases.new_timers import read_effect as read_effect
from core.time.phrases.timers import ALL, read_all, read_timer
from core.wording import as_typed

TIMERS = Topic("Timers", "timer")


def _timer_words(state: State) -> Iterable[str]:
    return [*(as_typed(timer.name) for timer in state.timers.values()), *party_names(state)]


def _read_unwanted(reader: Reader, state: State) -> list[Timer]:
    if not reader.take(ALL):
        return [read_timer(reader, state)]
    if unwanted := read_all(reader, state):
        return unwanted
    raise NothingToDo("There is nothing to cancel.")


def _running(usage: str, read: Callable[[Reader, State], object]) -> Argument:
    return Argument(usage, read, _timer_words)


Bearers = Annotated[list[Person], Argument("[BEARER]", read_bearers, party_names)]
Fuel = Annotated[int | None, Argument("[TIME]", read_fuel)]
NewEffect = Annotated[
    NewTimer,
    Argument("NAME [every] TIME [on WHO] [x1/2 | move N | fly N]", read_effect, party_names),
]
NewAlarm = Annotated[
    NewTimer, Argument("NAME in TIME | at 14:00 | day 9 | every TIME [quiet]", read_alarm)
]
Lit = Annotated[list[Timer], _running("TIMER [BEARER] | all", read_lit)]
Unwanted = Annotated[list[Timer], _running("TIMER [BEARER] | all", _read_unwanted)]
Unlit = Annotated[Timer | NewLight, _running("TIMER [BEARER]", read_unlit)]
Gift = Annotated[tuple[Timer, Person], _running("LIGHT to WHO", read_gift)]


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
    "timer bless 6r",
    "timer limp 5h on mike x1/2",
    "timer poison every 1t",
    aliases=["effect"],
)
def timer(play: Play, new: NewEffect) -> None:
    """Time any effect, once, again and again, or as permanent.

    One that is on a character goes with them when the party splits. With x1/2, move 24 or fly 18
    it changes their rates. A name is only a label here, though light and continual light count
    as lights. cast knows what spells do.
    """
    begin(play, new)


@TIMERS.command(
    "alarm ritual in 3d",
    "alarm guards at 14:00",
    "alarm moot day 12 21:00",
    "alarm pay every day at 9:00",
    "alarm tithe every 7d quiet",
)
def alarm(play: Play, new: NewAlarm) -> None:
    """Set an alarm, which stops even a rest or a march, unless it is quiet.

    With a calendar it can be on 5 Ches, at full moon, every month or every Godsday. One set for a
    day or an hour keeps to it when you set the clock.
    """
    _set_alarm(play, new)


@TIMERS.command("snuff torch", "snuff torch darien", "snuff all", aliases=["douse", "extinguish"])
def snuff(play: Play, lit: Lit) -> None:
    """Put out a light, keeping its fuel."""
    for each in lit:
        title, name = timers.title(play.state, each), as_typed(each.name)
        if each.kind != "light":
            raise Refusal(f"{title} is not a light. To end it, type: cancel {name}")
        if each.snuffed:
            raise Refusal(f"{title} is out already. Type light {name} to relight it.")
        lights.snuff(play, each)


@TIMERS.command("light torch", "light another torch mike", aliases=["relight"])
def light(play: Play, unlit: Unlit) -> None:
    """Relight a snuffed light, or light a new one of any kind in the tables."""
    if isinstance(unlit, NewLight):
        _kindle(play, *unlit)
    elif unlit.snuffed:
        lights.relight(play, unlit)
    else:
        another = f" For a new one, type: light another {timers.light_of(unlit)} NAME"
        running = f"{timers.subject(play.state, unlit)} is running already."
        raise Refusal(running + another * (unlit.kind == "light"))


@TIMERS.command("give torch to mike", aliases=["hand"])
def give(play: Play, gift: Gift) -> None:
    """Hand a light to someone else in the group."""
    lights.give(play, *gift)


@TIMERS.command("cancel torch", "cancel all", aliases=["dispel"])
def cancel(play: Play, unwanted: Unwanted) -> None:
    """Throw a timer away. all takes every one; all alarms or all haste, every such."""
    for each in unwanted:
        timers.tell(play, each, f"{timers.subject(play.state, each)} was cancelled.", TimerEnded)
        timers.remove(play, each, play.clock)


def read_hidden(reader: Reader, state: State) -> Callable[[Play], None] | None:
    """What follows `secret`, if the whole of it reads as an alarm or a timer."""
    ahead = reader.ahead()
    try:
        if ahead.keyword("alarm"):
            start = partial(_set_alarm, new=read_alarm(ahead, state), hidden=True)
        elif ahead.keyword("timer"):
            start = partial(begin, new=read_effect(ahead, state), hidden=True)
        else:
            return None
    except Refusal:
        return None
    reader.follow(ahead)
    return start


def begin(play: Play, new: NewTimer, *, hidden: bool = False) -> None:
    """With no rate to change, an effect on the whole party is one timer that nobody bears."""
    targets = play.state.members if new.on_party and new.effect else new.targets
    spell = play.state.tables.spells.get(new.name.lower())
    fields: dict[str, Any] = {"hidden": hidden, "quiet": new.quiet}
    if new.schedule.repeat:
        fields |= {"repeat": new.schedule.repeat, "keeps_to": new.schedule.keeps_to}
    shines = spell is not None and spell.shines
    bearers: Sequence[Body | None] = targets or (None,)
    for bearer in bearers:
        began = timers.begin_effect(
            play, new.name, new.seconds, bearer, effect=new.effect, shines=shines, **fields
        )
        if began and bearer and new.effect:
            spells.tell_rates(play, bearer, hidden=hidden)
    if advice := _advice(play, new, spell):
        play.tell(advice, "remark", audience="dm")


def _advice(play: Play, new: NewTimer, spell: Spell | None) -> str | None:
    whom = "party" if new.on_party else " ".join(as_typed(who.name) for who in new.targets)
    if new.effect:
        return None if whom else "It is on nobody, so it changes no rate. To name a target: on WHO"
    if spell is None or (spell.times, spell.move, spell.fly) == (None, None, None):
        return None
    length = f" {wording.game_span(new.seconds, play.settings)}" if new.seconds else ""
    return (
        f"That changes no rate. For the spell, type: cast {spell.name}{length} on {whom or 'WHO'}"
    )


def _set_alarm(play: Play, new: NewTimer, *, hidden: bool = False) -> None:
    state, (seconds, keeps_to, repeat) = play.state, new.schedule
    fields = {"keeps_to": keeps_to, "repeat": repeat, "quiet": new.quiet, "hidden": hidden}
    started = timers.start(play, new.name, "alarm", seconds, None, **fields)
    rings = play.clock + timers.left_s(play.state, started)
    when = wording.moment(rings)
    if state.calendar:
        when += f" ({calendars.date(state.calendar, day_of(rings))})"
    if repeat:
        when = f"{repeats.told(state, repeat)}, first on {when}"
    kind = "A quiet alarm" if new.quiet else "An alarm"
    timers.tell(play, started, f"{kind}, {started.name}, was set for {when}.", TimerBegan)


def _kindle(play: Play, name: str, bearers: list[Person], fuel: int | None) -> None:
    holders: Sequence[Person | None] = bearers or (None,)
    for bearer in holders:
        lights.kindle(play, name, bearer, fuel)
