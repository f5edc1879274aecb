"""Effects and alarms, and asking how long is left."""

from typing import Annotated

from core.calendar.moments import When, clock_of
from core.calendar.phrases.moments import MOMENT, read_when
from core.facts.timers import TimerEnded
from core.grammar.declaration import Argument, Topic
from core.grammar.names import offer_names, sees_name
from core.grammar.reader import Reader
from core.outcomes import Answer
from core.play import Play
from core.refusal import NothingToDo
from core.state import Timer
from core.time import timers
from core.time.new_timers import NewTimer, begin_effect, set_alarm
from core.time.phrases.new_timers import read_alarm, read_effect
from core.time.phrases.timers import ALL, read_all, read_timer
from core.wording import game_span, moment

TIMERS = Topic("Timers", "timer")


def _read_unwanted(reader: Reader) -> list[Timer]:
    if not reader.keyword(ALL):
        return [read_timer(reader)]
    if unwanted := read_all(reader):
        return unwanted
    raise NothingToDo("There is nothing to cancel.")


def _read_awaited(reader: Reader) -> Timer | When:
    ahead, running = reader.ahead(), list(reader.state.timers.values())
    ahead.leading("the")
    offer_names(ahead, running)
    if sees_name(ahead, running) and not ahead.sees(MOMENT):
        return read_timer(reader)
    return read_when(reader)


NewEffect = Annotated[
    NewTimer, Argument("NAME [every] TIME [on WHO] [x1/2 | move N | fly N]", read_effect)
]
NewAlarm = Annotated[
    NewTimer, Argument("NAME in TIME | at 14:00 | day 9 | every TIME [quiet]", read_alarm)
]
Unwanted = Annotated[list[Timer], Argument("TIMER [BEARER] | all", _read_unwanted)]
Awaited = Annotated[Timer | When, Argument("TIME OF DAY | DATE | TIMER", _read_awaited)]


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
    begin_effect(play, new)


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
    set_alarm(play, new)


@TIMERS.command("cancel torch", "cancel all", aliases=["dispel"])
def cancel(play: Play, unwanted: Unwanted) -> None:
    """Throw a timer away. all takes every one; all alarms or all haste, every such."""
    for each in unwanted:
        timers.tell(play, each, f"{timers.subject(play.state, each)} was cancelled.", TimerEnded)
        timers.remove(play, each, play.clock)


@Topic("Questions", "note").command(
    "until dawn", "how long until 18:00?", also="how long [is it] (until|till|before)", asks=True
)
def until(play: Play, awaited: Awaited) -> Answer:
    """How long it is until a time, a date or the end of a timer."""
    if isinstance(awaited, Timer):
        left = timers.left_s(play.state, awaited)
    else:
        left = clock_of(play.state, awaited) - play.clock
    told = f"{game_span(left, play.settings)}, until {moment(play.clock + left)}."
    return Answer(told, {"left_s": left})
