"""Passing time, resting, and notes."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from core.calendar.phrases.moments import MOMENT, read_future
from core.country import places
from core.grammar.amounts import read_seconds
from core.grammar.arguments import free_text
from core.grammar.calls import take_calls
from core.grammar.declaration import Argument, Topic
from core.grammar.guards import no_chase, nobody_running, running_on
from core.grammar.names import sees_name
from core.grammar.numbers import read_whole
from core.grammar.parts import words
from core.grammar.reader import Reader
from core.movement import groups, moving
from core.outcomes import Answer
from core.play import Play
from core.refusal import NothingToDo, Refusal
from core.state import TURN, Marching, Resting, Running, Spending, State, Walking
from core.state.travel import Foraging, Joining
from core.time import clock, resting, timers
from core.time.commands.timers import read_hidden
from core.time.phrases.rests import Camp, read_camp, read_rest
from core.time.phrases.timers import read_timer
from core.travel import foraging
from core.travel.march import march
from core.wording import game_span, moment

TIME = Topic("Time", "time")
REST = Topic("Time", "rest")


def _read_spending(reader: Reader, state: State) -> Spending:
    if reader.keyword("until|till"):
        return Spending(read_future(reader, state) - state.group.clock, _read_doing(reader))
    reader.keyword("for")
    seconds = read_seconds(reader, state.settings)
    if reader.sees(r",? *[-+*/^.\d]"):
        raise reader.expected("one time, and then what it was spent on")
    return Spending(seconds, _read_doing(reader))


def _read_doing(reader: Reader) -> str:
    reader.take(f"[,:;]|{words('pass[es]|go[es] by|later')}[.]?$")
    if command := reader.sees(r"(?:of +)?(rest|camp|march|walk|jog|run|sprint|swim)$"):
        raise Refusal(f"That would only pass the time. Start the line with {command[1].lower()}.")
    return reader.rest()


def _read_count(reader: Reader, _: State) -> tuple[int, str]:
    """What was done must begin with a word in -ing, so that "r est" is not taken for a round."""
    doing = r"[^\W\d]+ing\b"
    count = 1 if reader.sees(f"$|{doing}") else read_whole(reader, "the count", 1, 10**9)
    return count, reader.rest() if reader.sees(doing) else ""


def _read_secret(reader: Reader, state: State) -> Callable[[Play], None] | str:
    """A hidden alarm or timer, which may end in dice; or else text, where dice is only a word."""
    if reader.sees(words("alarm|timer")) and reader.cup:
        ahead = reader.ahead()
        with suppress(Refusal):
            reader.cup.typed.extend(take_calls(ahead))
        if (start := read_hidden(ahead, state)) and not ahead.left:
            reader.rest()
            reader.adopt(ahead)
            return start
        reader.cup.typed.clear()
    if not reader.left:
        raise reader.expected("the text to keep")
    return reader.rest()


def _read_awaited(reader: Reader, state: State) -> int:
    ahead = reader.ahead()
    ahead.take("the +")
    if sees_name(ahead, list(state.timers.values())) and not ahead.sees(MOMENT):
        return state.group.clock + timers.left_s(state, read_timer(reader, state))
    return read_future(reader, state)


Count = Annotated[tuple[int, str], Argument("[COUNT] [DOING WHAT]", _read_count)]
Spent = Annotated[Spending, Argument("TIME [DOING WHAT]", _read_spending)]
Text = Annotated[str, free_text("TEXT", "the text to keep")]
Secret = Annotated[
    Callable[[Play], None] | str,
    Argument("TEXT | alarm ... | timer ...", _read_secret, free_text=True),
]
Awaited = Annotated[int, Argument("TIME OF DAY | DATE | TIMER", _read_awaited)]
Camped = Annotated[Camp, Argument("[at PLACE | TIME]", read_camp, lambda _: ("at", "until"))]
Rest = Annotated[
    Resting | None,
    Argument(
        "[TIME | until 14:00 | half day] [in bed]",
        read_rest,
        lambda _: ("until", "half day", "in bed", "until second watch"),
    ),
]


@TIME.command("r", "r 4", aliases=["round", "rounds"], needs=[nobody_running])
def r(play: Play, count: Count) -> None:
    """Pass a round."""
    rounds, doing = count
    clock.spend(play, Spending(rounds * play.settings.round_s, doing))


@TIME.command("t", "t searching", aliases=["turn", "turns"], needs=[nobody_running])
def t(play: Play, count: Count) -> None:
    """Pass a turn of ten minutes."""
    turns, doing = count
    clock.spend(play, Spending(turns * TURN, doing))


@TIME.command(
    "spend 2 turns searching", "3t", "spend until noon", aliases=["wait"], needs=[nobody_running]
)
def spend(play: Play, action: Spent) -> None:
    """Pass any time. It is not rest.

    A line that starts with a time needs no command. The clock stops early when a timer ends or an
    encounter comes.
    """
    clock.spend(play, action)


@TIME.command("resume", aliases=["continue"], needs=[no_chase])
def resume(play: Play) -> None:
    """Do the remainder of whatever was interrupted."""
    action = play.group.remainder
    play.change_group(remainder=play.group.journey, journey=None)
    match action:
        case Spending():
            clock.spend(play, action)
        case Walking():
            play.kind = "move"
            moving.walk(play, action)
        case Running():
            if reason := running_on(play.state):
                raise Refusal(reason)
            play.kind = "move"
            moving.run(play, action)
        case Resting() if action.seconds or action.until > play.clock:
            play.kind = "rest"
            resting.rest(play, action)
        case Marching():
            play.kind = "march"
            march(play, action, resumed=True)
        case Foraging():
            play.kind = "supplies"
            foraging.forage(play, action)
        case Joining():
            play.kind = "group"
            groups.go_on_joining(play, action)
        case Resting() if play.group.remainder:
            resume(play)
        case _:
            raise NothingToDo("Nothing was interrupted, so there is nothing to resume.")


@TIME.command("note the ferryman is owed 5 gp", kind="note")
def note(play: Play, text: Text) -> None:
    """Write in the log."""
    play.tell(text)


@TIME.command("secret the ferryman lies", "secret alarm ambush in 2h", kind="secret")
def secret(play: Play, kept: Secret) -> None:
    """Write in the log, but not in a recap or the players' copy.

    If the rest reads whole as an alarm or a timer, it starts one that the players do not see.
    """
    if isinstance(kept, str):
        play.tell(f"Secret: {kept}")
        if (word := kept.split()[0].lower()) in ("alarm", "timer"):
            play.tell(f"That was kept as a note, and starts no {word}.", "remark")
    else:
        kept(play)


@Topic("Questions", "note").command("until dawn", "how long until 18:00?")
def until(play: Play, then: Awaited) -> Answer:
    """How long it is until a time, a date or the end of a timer."""
    left = then - play.clock
    return Answer(f"{game_span(left, play.settings)}, until {moment(then)}.", {"left_s": left})


@REST.command(
    "rest", "rest 4min", "rest until 14:00", "rest half day", "rest 3d in bed", needs=[no_chase]
)
def rest(play: Play, action: Rest) -> Answer | None:
    """Rest for a time, or until all are fresh.

    Each minute gives back a point of Con, then of wind. Each full day heals 1 hit point, or 3 in
    bed, and each half day removes 1 fatigue.
    """
    if action is None:
        if any(who.fatigue.days for who in play.state.members):
            return Answer("Nobody is out of breath. To shed fatigue, type: rest half day")
        return Answer("Everyone is fresh. For a longer rest, give a time: rest 1h")
    resting.rest(play, action)
    return None


@REST.command("camp", "camp at Old Oak", "sleep 8 hours", aliases=["sleep"], needs=[no_chase])
def camp(play: Play, wanted: Camped) -> None:
    """Rest until the next marching day begins, at 08:00.

    at PLACE names the place first. With a time, it is the same as rest.
    """
    if wanted.place:
        places.arrive(play, wanted.place)
    resting.rest(play, wanted.rest)
