"""Walking, jogging, running, sprinting and swimming, outside a chase."""

from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from core import units, wording
from core.play import Play
from core.refusal import Refusal, check_duration, check_miles
from core.rules import clock, recovery, stamina, waking
from core.rules.rates import SPEED_RULES, rates, speed, why_stuck
from core.rules.tables.folk import SOFT_ARMOUR
from core.state import Character, Extent, Gait, Running, Walking

PAST = {"jog": "jogged", "run": "ran", "sprint": "sprinted", "swim": "swam"}


class Dash(NamedTuple):
    """A speed held for an extent."""

    speed: Fraction
    extent: Extent
    seconds: int

    def feet_after(self, seconds: int) -> Fraction:
        if self.extent.feet is not None and seconds == self.seconds:
            return self.extent.feet
        return self.speed * seconds

    def left_after(self, seconds: int) -> Extent:
        if self.extent.feet is not None:
            return Extent(feet=self.extent.feet - self.feet_after(seconds))
        return self.extent if self.extent.until else Extent(self.seconds - seconds)


def seconds_for(feet: Fraction, feet_per_second: Fraction) -> int:
    return max(1, units.nearest(feet / feet_per_second))


def walk(play: Play, action: Walking) -> None:
    asked = _present(play, action.walkers)
    walkers = [who for who in asked if not who.down]
    if not walkers:
        raise _nobody_moves([why_stuck(who) for who in asked])
    pace = play.group.pace
    slowest = min(walkers, key=lambda who: rates(who, play.settings).move.value)
    if not (feet_per_second := speed(slowest, play.settings, pace)):
        raise Refusal(f"{why_stuck(slowest)}. Change that with set, or name those who walk.")
    dash = _dash(feet_per_second, action.extent)
    clock.begin(play, action)
    play.change_group(ground=None)
    passed = clock.pass_time(play, dash.seconds, waking.BUSY).seconds
    feet = dash.feet_after(passed)
    play.put(*(replace(who, distance_ft=who.distance_ft + feet) for who in walkers))

    unequal = len({rates(who, play.settings).move.value for who in walkers}) > 1
    whose = f"{slowest.name}'s" if unequal else "a"
    play.tell(
        f"{wording.subject(play.state, walkers)} walked {distance(feet)} in "
        f"{wording.game_span(passed, play.settings)}, at {whose} {pace} pace."
    )
    play.cite(slowest.name, rates(slowest, play.settings).move.steps)
    _explain_speed(play, slowest, pace, passed, feet)
    if units.convert(feet, "foot", "mile") > 1:
        play.tell("That is over a mile: long distances belong to march.", "remark")
    if passed < dash.seconds:
        left = dash.left_after(passed)
        clock.interrupt(play, Walking(action.walkers, left), _told(left))


def run(play: Play, action: Running) -> None:
    """Each goes at their own speed, and the clock moves by the longest time."""
    gait = action.gait
    asked = _present(play, tuple(action.extents))
    hindered = {who.id: _hindrance(play, who, gait, action.extents[who.id]) for who in asked}
    runners = [who for who in asked if not hindered[who.id]]
    if not runners:
        raise _nobody_moves(list(hindered.values()))
    dashes = {who.id: _own_dash(play, who, gait, action.extents[who.id]) for who in runners}
    clock.begin(play, action)
    recovery.break_rest(play)  # Even a save failed before the first step ends a rest.
    for reason in filter(None, hindered.values()):
        play.tell(f"{reason}.", "warning")
    start = play.clock
    ends = _run_the_clock(play, runners, gait, dashes)
    passed = play.clock - start
    for who in runners:
        _finish(play, who, gait, dashes[who.id], min(passed, ends[who.id]), start)
    if left := {id_: dashes[id_].left_after(passed) for id_, end in ends.items() if end > passed}:
        longest = max(left, key=ends.__getitem__)
        clock.interrupt(play, Running(gait, left), _told(left[longest]))


def distance(feet: Fraction) -> str:
    miles = units.convert(feet, "foot", "mile")
    return wording.miles(miles) if miles >= 1 else wording.feet(feet)


def _run_the_clock(
    play: Play, runners: list[Character], gait: Gait, dashes: dict[int, Dash]
) -> dict[int, int]:
    """Pass the time, pausing for each save. Returns how long each would keep going."""
    start = play.clock
    ends = {who.id: min(dashes[who.id].seconds, stamina.most_s(who, gait)) for who in runners}
    saves: dict[int, list[Character]] = {}
    for who in runners:
        due = stamina.save_due_s(who, gait)
        if due is not None and due < ends[who.id]:
            saves.setdefault(due, []).append(who)
    for due, savers in sorted(saves.items()):
        if clock.pass_time(play, start + due - play.clock, waking.BUSY).halted:
            return ends
        rolls = play.cup.roll([stamina.wisdom_save(who, gait, play.clock) for who in savers])
        for who, roll in zip(savers, rolls, strict=True):
            stamina.tell_save(play, who, roll)
            play.put(stamina.after_save(who, gait, roll.passed))
            if not roll.passed:
                ends[who.id] = due
    clock.pass_time(play, start + max(ends.values()) - play.clock, waking.BUSY)
    return ends


def _finish(play: Play, who: Character, gait: Gait, dash: Dash, seconds: int, start: int) -> None:
    if not seconds:
        return
    feet = dash.feet_after(seconds)
    after = stamina.exert(play.state.characters[who.id], gait, seconds)
    play.put(replace(after, distance_ft=after.distance_ft + feet))
    change = stamina.condition_change(who, after) or f"Wind {wording.number(stamina.wind(after))}"
    spent = seconds == stamina.most_s(who, gait)
    play.tell(
        f"{who.name} {PAST[gait]} {distance(feet)} in {wording.span(seconds)} "
        f"({wording.number(units.mph(dash.speed))} mph){', and could do no more' if spent else ''}"
        f". {change}.",
        "warning" if stamina.drain(after) else "plain",
        at=start + seconds,
    )
    own = rates(who, play.settings)
    play.cite(who.name, (own.swim if gait == "swim" else own.run).steps)
    _explain_speed(play, who, gait, seconds, feet)
    stamina.explain_effort(play, who, gait, seconds)
    if gait == "swim" and (who.armour not in SOFT_ARMOUR or who.load):
        burden = "under a load" if who.armour in SOFT_ARMOUR else f"in {who.armour} armour"
        play.tell(f"{who.name} swam {burden} and may sink: the DM decides.", "warning")


def _hindrance(play: Play, who: Character, gait: Gait, extent: Extent) -> str:
    if not speed(who, play.settings, gait):
        return why_stuck(who)
    if not stamina.most_s(who, gait):
        return stamina.why_not(who, gait)
    if extent.until == "safe" and not stamina.safe_s(who, gait):
        return f"{who.name} has no wind left to {gait} on safely"
    return ""


def _own_dash(play: Play, who: Character, gait: Gait, extent: Extent) -> Dash:
    feet_per_second = speed(who, play.settings, gait)
    if extent.until:
        lasts = stamina.safe_s if extent.until == "safe" else stamina.most_s
        return Dash(feet_per_second, extent, lasts(who, gait))
    return _dash(feet_per_second, extent)


def _dash(feet_per_second: Fraction, extent: Extent) -> Dash:
    seconds = seconds_for(extent.feet, feet_per_second) if extent.feet else extent.seconds or 0
    check_duration(seconds)
    check_miles(units.convert(extent.feet or feet_per_second * seconds, "foot", "mile"))
    return Dash(feet_per_second, extent, seconds)


def _present(play: Play, ids: tuple[int, ...]) -> list[Character]:
    """Someone may have left the group since the move was interrupted."""
    return [who for who in play.state.members if who.id in ids]


def _nobody_moves(reasons: list[str]) -> Refusal:
    return Refusal(f"{'; '.join(reasons[:4]) or 'Nobody is here to move'}.")


def _explain_speed(play: Play, who: Character, gait: str, seconds: int, feet: Fraction) -> None:
    rule = SPEED_RULES[gait]
    play.explain(
        rule.origin,
        f"{who.name}: {gait} is {rule.text} = {wording.number(speed(who, play.settings, gait), 2)} "
        f"ft/s, so {wording.number(feet)} ft takes {wording.span(seconds)}.",
    )


def _told(extent: Extent) -> str:
    if extent.feet is not None:
        return distance(extent.feet)
    return wording.span(extent.seconds) if extent.seconds else "more"
