"""Splitting the party, and bringing it together again."""

from collections.abc import Iterable
from itertools import count
from typing import Annotated

from core.country import atlas
from core.grammar.arguments import Named
from core.grammar.declaration import Argument, Topic
from core.grammar.guards import a_party, no_chase
from core.grammar.names import EVERYONE, checked, present, read_one, sees_name
from core.grammar.reader import Reader
from core.movement import groups
from core.outcomes import Answer
from core.play import Play
from core.refusal import Refusal, nearest, shortened
from core.state import Group, State
from core.wording import as_typed

GROUPS = Topic("Groups", "group")

_AT = "at +(?=[^ ])"


def _read_group_name(reader: Reader, state: State) -> str:
    if reader.keyword("as|into"):
        reader.take("the +(?=[^ ])")
        return checked(reader.quoted() or reader.rest(), "group's name")
    taken = {group.name for group in state.groups.values()}
    return next(name for n in count(1) if (name := f"scouts {n}".removesuffix(" 1")) not in taken)


def _read_next(reader: Reader, state: State) -> Group:
    reader.take("to +(?=[^ ])")
    if not sees_name(reader, state.all_groups):
        reader.take("the +(?=[^ ])")
    if reader.left:
        return read_one(reader, state.all_groups, "group")
    return min(_others(state), key=lambda group: group.clock)


def _read_joiners(reader: Reader, state: State) -> list[Group]:
    named = []
    while not reader.sees(_AT) and reader.take("(?:,|and |with )? *(?=[^ ])"):
        if reader.take(EVERYONE):
            break
        named.append(read_one(reader, state.all_groups, "group"))
    return [group for group in named if group != state.group] or _others(state)


def _read_meeting_place(reader: Reader, state: State) -> Group | str | None:
    """A group stands for the spot where it is. A place that is new to the atlas is named by it."""
    if not reader.take(_AT):
        return None
    typed, name = reader.left, reader.title()
    if atlas.find(state.atlas, name):
        return name
    for group in state.all_groups:
        if atlas.spelling(group.name) == atlas.spelling(name):
            return group
    known = [*atlas.names(state.atlas), *(group.name for group in state.all_groups)]
    if name == typed and (near := nearest(name, known)):
        raise Refusal(
            f'There is no place "{shortened(name)}". Did you mean {near[0]}? '
            f'If it is a new one, type: join at "{shortened(name)}"'
        )
    return name


def _others(state: State) -> list[Group]:
    return [group for group in state.all_groups if group.id != state.active]


def _group_names(state: State) -> Iterable[str]:
    return [as_typed(group.name) for group in state.all_groups]


def _a_split(state: State) -> str | None:
    return None if len(state.groups) > 1 else "The party is all together. Try: split rick as scouts"


@GROUPS.command("split mike as scouts", needs=[a_party, no_chase])
def split(
    play: Play,
    leavers: Named,
    name: Annotated[str, Argument("[as NAME]", _read_group_name, lambda _: ["as"])],
) -> None:
    """Send some off as a group with its own clock, and play that group."""
    groups.split(play, present(play.state, leavers), name)


@GROUPS.command("switch main", needs=[_a_split, no_chase])
def switch(
    play: Play, group: Annotated[Group, Argument("[GROUP]", _read_next, _group_names)]
) -> Answer | None:
    """Play another group: with no name, the one furthest behind."""
    if group == play.group:
        return Answer(f"Group {group.name} is playing already.")
    play.change(active=group.id)
    play.tell(f"Play passed to group {group.name}.")
    return None


@GROUPS.command(
    "join", "join at Crow Ford", aliases=["rejoin", "regroup"], needs=[_a_split, no_chase]
)
def join(
    play: Play,
    others: Annotated[list[Group], Argument("[GROUP...]", _read_joiners, _group_names)],
    at: Annotated[
        Group | str | None,
        Argument("[at PLACE]", _read_meeting_place, lambda s: ["at", *atlas.names(s.atlas)]),
    ],
) -> None:
    """Bring groups together. Those behind rest for the difference.

    They meet where the group with the latest clock stands, unless you name a place or a group
    after at.
    """
    if isinstance(at, Group) and at not in (play.group, *others):
        raise Refusal(f"Group {at.name} is not among those joining. Name it too, or type: join")
    groups.join(play, others, at)
