"""Split parties. Each group has its own clock, and timers go with their bearers."""

from msgspec.structs import replace

from core import wording
from core.play import Play
from core.refusal import Refusal
from core.rules import resting, timers, waking
from core.rules.marching_day import today
from core.state import Character, Group, MarchingDay, State


def behind(state: State) -> Group | None:
    """The group that should play next, if the clocks differ."""
    last = min(state.all_groups, key=lambda group: group.clock)
    return last if any(group.clock > last.clock for group in state.groups.values()) else None


def split(play: Play, leavers: list[Character], name: str) -> None:
    if len(leavers) == len(play.state.members):
        raise Refusal("That would leave nobody behind. Name only those who go.")
    if any(group.name.casefold() == name.casefold() for group in play.state.groups.values()):
        raise Refusal(f"There is already a group called {name}. Choose another name.")
    old = play.group
    had_light = timers.has_light(play.state, old)
    new = replace(old, id=play.new_id(), name=name, remainder=None)
    play.change(groups={**play.state.groups, new.id: new}, active=new.id)
    play.put(*(replace(who, group=new.id) for who in leavers))
    bearers = {who.id for who in leavers}
    _hand_over(play, [t.id for t in play.state.timers.values() if t.bearer in bearers], new)
    play.tell(f"{wording.names(leavers)} split off as {name}.")
    for group in (new, old):
        if had_light and not timers.has_light(play.state, group):
            play.change_group(group.id, dark=True)
            play.tell(f"Group {group.name} was left with no light.", "alert")


def join(play: Play, others: list[Group]) -> None:
    """The oldest group gives its name, and the active one its place and pace."""
    host = play.group
    ids = sorted({host.id, *(group.id for group in others)})
    latest = max(play.state.groups[id_].clock for id_ in ids)
    for id_ in ids:
        play.change(active=id_)
        if play.clock < latest:
            play.tell(f"Group {play.group.name} began to wait for the others.", "remark")
            resting.lie_down(play, latest - play.clock, waking.WAITING)
            play.explain("ruling", "The group that is behind rests for the difference.")
    groups = [play.state.groups[id_] for id_ in ids]
    joined = _merged(play.state.groups[host.id], groups)
    apart = {id_: group for id_, group in play.state.groups.items() if id_ not in ids}
    play.change(groups={**apart, joined.id: joined}, active=joined.id)
    play.put(*(replace(who, group=joined.id) for who in play.state.party if who.group in ids))
    _hand_over(play, [t.id for t in play.state.timers.values() if t.group in ids], joined)
    play.tell(f"Groups {wording.listed([group.name for group in groups])} joined up.")


def _merged(host: Group, groups: list[Group]) -> Group:
    days = [today(group) for group in groups]
    farthest = max(groups, key=lambda group: group.miles)
    rests = [group.resting_since for group in groups]
    return replace(
        host,
        id=groups[0].id,
        name=groups[0].name,
        place=host.place or farthest.place,
        miles=farthest.miles,
        miles_day=farthest.miles_day,
        miles_today=farthest.miles_today,
        day=MarchingDay(
            days[0].number,
            max(day.used for day in days),
            forced=any(day.forced for day in days),
            closed=any(day.closed for day in days),
        ),
        resting_since=max(filter(None, rests)) if all(rests) else None,
        in_bed_since=None,
        remainder=next((group.remainder for group in groups if group.remainder), None),
    )


def _hand_over(play: Play, timer_ids: list[int], group: Group) -> None:
    moved = {id_: replace(play.state.timers[id_], group=group.id) for id_ in timer_ids}
    play.change(timers=play.state.timers | moved)
