"""Lights, effects and alarms. A timer holds when it ends, so passing time leaves it untouched."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from core.events import Audience
from core.facts.timers import TimerEnded
from core.play import Play
from core.refusal import MAX_TIMERS, Refusal
from core.rules.waking import Activity, Waker
from core.state import HOUR, MINUTE, Character, Group, State, Timer
from core.wording import capital


class Light(NamedTuple):
    radius_ft: int
    burns_s: int


LIGHTS = {
    "torch": Light(15, 30 * MINUTE),
    "lantern": Light(30, 6 * HOUR),
    "candle": Light(5, HOUR),
}
LIGHT_SPELLS = ("light", "continual light")
WARNING_ROUNDS = 2
LIGHT_WARNING_S = 5 * MINUTE


def left_s(state: State, timer: Timer) -> int:
    return timer.fuel_s if timer.ends is None else timer.ends - state.groups[timer.group].clock


def in_order(state: State) -> list[Timer]:
    """Soonest first, with snuffed lights last."""
    return sorted(state.timers.values(), key=lambda t: (t.ends is None, left_s(state, t), t.id))


def ends_soon(state: State, timer: Timer) -> bool:
    notice = WARNING_ROUNDS * state.settings.round_s if timer.kind == "effect" else LIGHT_WARNING_S
    return timer.ends is not None and left_s(state, timer) <= notice


def title(state: State, timer: Timer) -> str:
    if timer.bearer is None:
        return timer.name
    return f"{state.characters[timer.bearer].name}'s {timer.name}"


def subject(state: State, timer: Timer) -> str:
    """To open a sentence: Darien's torch, The torch, or Torch 2."""
    if timer.bearer:
        return title(state, timer)
    return capital(timer.name) if timer.name[-1].isdigit() else f"The {timer.name}"


def has_light(state: State, group: Group) -> bool:
    return any(t.group == group.id and _shines(t) for t in state.timers.values())


def in_the_dark(state: State, group: Group) -> bool:
    """Worth saying: its last light has gone, or it is apart from the others and not outdoors."""
    apart = len(state.groups) > 1 and group.ground is None
    return (group.dark or apart) and not has_light(state, group)


def start(
    play: Play,
    name: str,
    kind: Literal["light", "effect", "alarm"],
    seconds: int,
    bearer: Character | None,
) -> Timer:
    if len(play.state.timers) >= MAX_TIMERS:
        raise Refusal(f"There are already {MAX_TIMERS} timers, the limit. Cancel one first.")
    group = play.state.groups[bearer.group] if bearer else play.group
    holder = bearer.id if bearer else None
    taken = {t.name.casefold() for t in play.state.timers.values() if t.bearer == holder}
    numbered = (f"{name} {count}" for count in range(2, MAX_TIMERS + 2))
    name = next(each for each in (name, *numbered) if each.casefold() not in taken)
    timer = Timer(play.new_id(), name, kind, group.id, group.clock + seconds, holder)
    put(play, timer)
    return timer


def put(play: Play, timer: Timer) -> None:
    was = play.state.timers.get(timer.id)
    play.change(timers={**play.state.timers, timer.id: timer})
    if _shines(timer):
        play.change_group(timer.group, dark=False)
    elif was:
        _mind_the_dark(play, was, play.clock)


def set_left(play: Play, timer: Timer, seconds: int) -> None:
    if timer.ends is None:
        put(play, replace(timer, fuel_s=seconds))
    else:
        put(play, replace(timer, ends=play.state.groups[timer.group].clock + seconds))


def remove(play: Play, timer: Timer, at: int) -> None:
    play.change(timers={id_: t for id_, t in play.state.timers.items() if id_ != timer.id})
    _mind_the_dark(play, timer, at)


def _next_ending(state: State, _: Activity) -> int | None:
    ends = (timer.ends for timer in state.timers.values() if timer.group == state.active)
    return min(filter(None, ends), default=None)


def _expire(play: Play, activity: Activity) -> bool:
    """End the active group's timers that its clock has reached."""
    halts = False
    now, active = play.clock, play.state.active
    ended = [
        (timer.ends, timer.id)
        for timer in play.state.timers.values()
        if timer.group == active and timer.ends is not None and timer.ends <= now
    ]
    for at, id_ in sorted(ended):
        timer = play.state.timers[id_]
        name = title(play.state, timer)
        wording = {
            "light": f"{subject(play.state, timer)} went out.",
            "effect": f"{name if timer.bearer else capital(name)} ended.",
            "alarm": f"Alarm: {name}.",
        }
        bearer = play.state.characters[timer.bearer].name if timer.bearer else None
        fact = TimerEnded(timer.name, timer.kind, bearer)
        audience: Audience = "dm" if timer.kind == "alarm" or timer.hidden else "all"
        play.tell(wording[timer.kind], "alert", at=at, fact=fact, audience=audience)
        remove(play, timer, at)
        halts |= activity.stops_for == "any timer" or timer.kind == "alarm"
    return halts and activity.stops_for != "nothing"


WAKER = Waker(_next_ending, _expire)


def _shines(timer: Timer) -> bool:
    spell = timer.kind == "effect" and timer.name.casefold() in LIGHT_SPELLS
    return (timer.kind == "light" or spell) and timer.ends is not None


def _mind_the_dark(play: Play, gone: Timer, at: int) -> None:
    group = play.state.groups[gone.group]
    if _shines(gone) and not has_light(play.state, group):
        play.change_group(group.id, dark=True)
        who = "The party" if len(play.state.groups) == 1 else f"Group {group.name}"
        play.tell(f"{who} was left with no light.", "alert", at=at)
