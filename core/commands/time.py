"""Passing time, resting, and notes."""

from typing import Annotated

from core.commands.arguments import free_text
from core.commands.declaration import Argument, Topic
from core.commands.guards import no_chase, nobody_running, running_on
from core.language.amounts import AMOUNT, read_seconds
from core.language.moments import read_future
from core.language.names import EVERYONE, sees_name
from core.language.numbers import read_whole
from core.language.reader import Reader
from core.outcomes import Answer
from core.play import Play
from core.refusal import NothingToDo, Refusal
from core.rules import clock, moving, resting
from core.rules.marching_day import next_morning
from core.rules.overland.march import march
from core.state import TURN, Marching, Resting, Running, Spending, State, Walking

TIME = Topic("Time", "time")
REST = Topic("Rest", "rest")

_IN_BED = r"(?:in )?beds?\b"


def _read_spending(reader: Reader, state: State) -> Spending:
    if reader.keyword("until|till"):
        return Spending(read_future(reader, state) - state.group.clock, _read_doing(reader))
    reader.keyword("for")
    seconds = read_seconds(reader, state.settings)
    if reader.sees(r",? *[-+*/^.\d]"):
        raise reader.expected("one time, and then what it was spent on")
    return Spending(seconds, _read_doing(reader))


def _read_doing(reader: Reader) -> str:
    reader.take("[,:;]")
    if command := reader.sees(r"(?:of +)?(rest|camp|march|walk|jog|run|sprint|swim)$"):
        raise Refusal(f"That would only pass the time. Start the line with {command[1].lower()}.")
    return reader.rest()


def _read_count(reader: Reader, _: State) -> tuple[int, str]:
    """What was done must begin with a word in -ing, so that "r est" is not taken for a round."""
    doing = r"[^\W\d]+ing\b"
    count = 1 if reader.sees(f"$|{doing}") else read_whole(reader, "the count", 1, 10**9)
    return count, reader.rest() if reader.sees(doing) else ""


def _read_rest(reader: Reader, state: State) -> Resting | None:
    """None is a rest until all are fresh, when all are fresh already."""
    now = state.group.clock
    reader.take(EVERYONE)
    in_bed = bool(reader.take(_IN_BED))
    reader.keyword("for")
    seconds = None
    if reader.take(r"(?:a )?(?:half[ -]?(?:a )?|½ ?|1/2 )day\b"):
        until = resting.next_half_day(state.group)
    elif reader.sees(r"\d+ half[ -]?days?\b"):
        until = resting.next_half_day(state.group, read_whole(reader, "half days", 1, 10_000))
        reader.take(r"half[ -]?days?")
    elif reader.take(r"overnight\b|the night\b"):
        until = next_morning(now)
    elif reader.take("(?:until|till) (?!fresh)"):
        until = read_future(reader, state)
    elif reader.sees(AMOUNT):
        seconds = read_seconds(reader, state.settings)
        until = now + seconds
    elif reader.left and not reader.sees(_IN_BED) and sees_name(reader, state.party):
        raise Refusal("A group rests together. To rest some of it, split them off first.")
    else:
        reader.take("(?:until|till) fresh")
        until = now + resting.until_fresh_s(state)
    in_bed |= bool(reader.take(_IN_BED))
    return Resting(until, in_bed, seconds=seconds) if until > now else None


Count = Annotated[tuple[int, str], Argument("[COUNT] [DOING WHAT]", _read_count)]
Spent = Annotated[Spending, Argument("TIME [DOING WHAT]", _read_spending)]
Text = Annotated[str, free_text("TEXT", "the text to keep")]
Rest = Annotated[
    Resting | None,
    Argument(
        "[TIME | until 14:00 | half day] [in bed]",
        _read_rest,
        lambda _: ("until", "half day", "in bed"),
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
    play.change_group(remainder=None)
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
        case _:
            raise NothingToDo("Nothing was interrupted, so there is nothing to resume.")


@TIME.command("note the ferryman is owed 5 gp", kind="note")
def note(play: Play, text: Text) -> None:
    """Write in the log."""
    play.tell(text)


@TIME.command("secret the ferryman lies", kind="secret")
def secret(play: Play, text: Text) -> None:
    """Write in the log, but not in a recap or the players' copy."""
    play.tell(f"Secret: {text}")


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


@REST.command("camp", aliases=["sleep"], needs=[no_chase])
def camp(play: Play) -> None:
    """Rest until the next marching day begins, at 08:00."""
    resting.rest(play, resting.camp(play.group))
