"""Passing time, and going on with what was interrupted."""

from typing import Annotated

from core.amounts import Amount
from core.calendar.moments import When, clock_of
from core.calendar.phrases.moments import read_when
from core.dice import Rolled
from core.grammar.amounts import AMOUNT, read_time
from core.grammar.declaration import Argument, Form, Topic
from core.grammar.forms import words
from core.grammar.guards import no_chase, nobody_running, running_on
from core.grammar.numbers import read_count
from core.grammar.reader import Reader
from core.grammar.throws import ONLY_A_THROW
from core.movement import groups, moving
from core.play import Play
from core.refusal import NothingToDo, Refusal
from core.state import TURN, Marching, Resting, Running, Spending, Walking
from core.state.travel import Foraging, Joining
from core.time import clock, resting
from core.travel import foraging
from core.travel.march import march

TIME = Topic("Time", "time")

_DOING = r"[^\W\d]+ing\b"


def _read_length(reader: Reader) -> Amount | When:
    if reader.keyword("until|till"):
        return read_when(reader)
    reader.optional("for")
    length = read_time(reader)
    if reader.sees(r",? *[-+*/^.\d]"):
        raise reader.expected("one time, and then what it was spent on")
    return length


def _read_doing(reader: Reader) -> str:
    reader.take(f"[,:;]|{words('pass[es]|go[es] by|later')}[.]?$")
    if command := reader.sees(r"(?:of +)?(rest|camp|march|walk|jog|run|sprint|swim)$"):
        raise Refusal(f"That would only pass the time. Start the line with {command[1].lower()}.")
    return reader.rest()


def _read_count(reader: Reader) -> int | Rolled:
    return 1 if reader.sees(f"$|{_DOING}") else read_count(reader, "the count", 1, 10**9)


def _read_plain_doing(reader: Reader) -> str:
    """It must begin with a word in -ing, so that "r est" is not taken for a round."""
    return reader.rest() if reader.sees(_DOING) else ""


Count = Annotated[int, Argument("[COUNT]", _read_count)]
Length = Annotated[Amount | When, Argument("TIME", _read_length)]
Doing = Annotated[str, Argument("[DOING WHAT]", _read_doing)]
PlainDoing = Annotated[str, Argument("[DOING WHAT]", _read_plain_doing)]


@TIME.command(
    "r", "r 4", aliases=["round", "rounds"], also="(next|another) round", needs=[nobody_running]
)
def r(play: Play, rounds: Count, doing: PlainDoing) -> None:
    """Pass a round."""
    clock.spend(play, Spending(rounds * play.settings.round_s, doing))


@TIME.command(
    "t",
    "t searching",
    aliases=["turn", "turns"],
    also="(next|another) turn",
    needs=[nobody_running],
)
def t(play: Play, turns: Count, doing: PlainDoing) -> None:
    """Pass a turn of ten minutes."""
    clock.spend(play, Spending(turns * TURN, doing))


@TIME.command(
    "spend 2 turns searching",
    "3t",
    "spend until noon",
    aliases=["wait"],
    forms=[Form(then=f"(?!{ONLY_A_THROW}){AMOUNT}", stands="first")],
    needs=[nobody_running],
)
def spend(play: Play, length: Length, doing: Doing) -> None:
    """Pass any time. It is not rest.

    A line that starts with a time needs no command. The clock stops early when a timer ends or an
    encounter comes.
    """
    if isinstance(length, When):
        seconds = clock_of(play.state, length) - play.clock
    else:
        seconds = length.seconds(play.state)
    clock.spend(play, Spending(seconds, doing))


@TIME.command("resume", aliases=["continue"], also="carry on|keep going|press on", needs=[no_chase])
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
