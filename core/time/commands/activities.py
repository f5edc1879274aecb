"""Searching, listening, and whatever else has a usual time."""

from typing import Annotated

from core import wording
from core.dice import Throw
from core.grammar.arguments import party_names
from core.grammar.declaration import Argument, Topic
from core.grammar.guards import nobody_running
from core.grammar.throws import amount_dice
from core.play import Play
from core.refusal import check_duration
from core.state import Spending
from core.time import clock
from core.time.phrases.activities import Task, read_task

Doing = Annotated[
    Task,
    Argument(
        "[NAMES] ACTIVITY [WHAT] [TIME]",
        read_task,
        lambda state: [*state.tables.activities, *party_names(state)],
    ),
]


@Topic("Time", "time").command(
    "search",
    "listen at the door",
    "search 2 turns",
    "mike picks the lock",
    "memorize 9",
    needs=[nobody_running],
)
def activity(play: Play, task: Doing) -> None:
    """Pass the usual time for search, listen, pick lock, memorize and the like.

    The word activity is not needed. Give a time to overrule the usual one. memorize takes the
    spell levels in all. For anything that is not on the list, type spend.
    """
    doing = f"{task.activity.doing or f'on {task.activity.name}'} {task.about}".strip()
    if task.doers and task.doers != play.state.members:
        doing += f" ({wording.names(task.doers)})"
    clock.spend(play, Spending(task.seconds or _usual_time(play, task), doing))


def _usual_time(play: Play, task: Task) -> int:
    activity = task.activity
    dice = amount_dice(play.clock, activity.lasts.dice, earlier=len(play.cup.rolls))
    faces = tuple(roll.face or 0 for roll in play.cup.roll(dice))
    if faces:
        play.tell(str(Throw(activity.lasts.text, tuple(dice), faces, sum(faces))), audience="dm")
    origin = activity.origin("lasts", activity.source)
    play.explain(origin, f"The usual time to {activity.name} is {activity.lasts.text}.")
    seconds = activity.lasts.seconds(play.settings.round_s, task.levels or 1, faces)
    check_duration(seconds)
    return max(1, seconds)
