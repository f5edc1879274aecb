"""Following a route: a stretch at a time, camping whenever the day is used up."""

from fractions import Fraction
from itertools import takewhile

from msgspec.structs import replace

from core import units, wording
from core.facts.travel import RanLate, Travel
from core.play import Play
from core.refusal import Refusal, check_duration, check_miles
from core.rules import clock, fatigue, resting, waking
from core.rules.marching_day import DAYLIGHT, next_morning, today
from core.rules.overland import terrain
from core.rules.overland.pace import Pace, pace
from core.state import DAY, MORNING, ZERO, Leg, Marching, day_of

VERBS = {"foot": "marched", "mount": "rode", "swimmer": "swam", "flier": "flew"}
AFLOAT = {"sail": "sailed", "row": "rowed"}


def march(play: Play, trip: Marching, *, resumed: bool = False) -> None:
    """A resumed march goes at the normal pace if it can no longer be forced."""
    route = [(leg, pace(play.state, leg.ground, trip.means)) for leg in trip.legs]
    _check_length(route, trip)
    clock.begin(play, trip)
    if today(play.group) != play.group.day:
        fatigue.end_forced_day(play)
        play.change_group(day=today(play.group))
    start, halted, insist = play.clock, False, not resumed
    miles_before = play.group.miles
    if not resumed:
        _remark_on_setting_out(play, trip)
    while route and not halted:
        leg, its_pace = route[0]
        if trip.forced and (reason := _cannot_force(play, its_pace)):
            if insist and not play.cup.rolls:  # A refusal would throw away a check just failed.
                raise Refusal(f"{reason} Type march for the normal pace.")
            play.tell(f"{reason} The march went on at the normal pace.", "warning")
            trip = replace(trip, forced=False)
        if _share_left(play, its_pace, trip.forced):
            rest_of_leg, halted = _stretch(play, leg, its_pace, trip)
            route[:1] = [(rest_of_leg, its_pace)] if rest_of_leg else []
            insist = False
            if not _share_left(play, its_pace, trip.forced):
                fatigue.end_forced_day(play)
                route = [(each, its) for each, its in route if not _open_ended(each)]
        else:
            halted = _camp(play, quiet=not insist)
        check_duration(play.clock - start)
    feet = units.convert(play.group.miles - miles_before, "mile", "foot")
    able = (who for who in play.state.members if not who.down)
    play.put(*(replace(who, distance_ft=who.distance_ft + feet) for who in able))
    if route:
        legs = tuple(leg for leg, _ in route)
        clock.interrupt(play, replace(trip, legs=legs), left_to_go(legs))
    elif trip.destination:
        arrive(play, trip.destination)


def arrive(play: Play, place: str) -> None:
    play.change_group(place=place)
    play.tell(f"{wording.subject(play.state)} reached {place}.", place=place)


def left_to_go(legs: tuple[Leg, ...]) -> str:
    if all(leg.miles for leg in legs):
        return wording.miles(sum((leg.miles or ZERO for leg in legs), ZERO))
    return "the rest of the march"


def _remark_on_setting_out(play: Play, trip: Marching) -> None:
    if fallen := [who for who in play.state.members if who.down]:
        play.tell(
            f"{wording.names(fallen)} had to be carried, at 0 hit points or fewer.", "warning"
        )
    if (trip.legs[0].days or 0) >= 1 and 0 < play.group.day.used < 1:
        play.tell("What was left of today counted as the first day.", "remark")


def _open_ended(leg: Leg) -> bool:
    return leg.miles is None and leg.days is None and leg.seconds is None


def _check_length(route: list[tuple[Leg, Pace]], trip: Marching) -> None:
    miles = days = ZERO
    for leg, its_pace in route:
        a_day = its_pace.day_miles * (its_pace.forced_share if trip.forced else 1)
        leg_days = leg.days or Fraction(leg.seconds or 0, its_pace.day_s)
        days += leg.miles / a_day if leg.miles else leg_days
        miles += leg.miles or leg_days * a_day
    check_miles(miles)
    check_duration(days * DAY)


def _cannot_force(play: Play, its_pace: Pace) -> str:
    if its_pace.forced_share == 1:
        return "By points a vessel has no forced pace; rule travel hours gives it one."
    if play.settings.travel == "points" and (who := fatigue.barred_by(play.state)):
        return f"After the failed check there is no forcing until {who} can rest off all fatigue."
    if play.group.day.closed and play.group.day.used < 1:
        return "A day with a half day's rest in it cannot be forced."
    return ""


def _share_left(play: Play, its_pace: Pace, forcing: bool) -> Fraction:
    day = play.group.day
    forced = day.forced or (forcing and not day.closed)
    return max(ZERO, (its_pace.forced_share if forced else 1) - day.used)


def _camp(play: Play, *, quiet: bool) -> bool:
    seconds = next_morning(play.clock) - play.clock
    passage = resting.lie_down(play, seconds, waking.RESTING, camp=True, quiet=quiet)
    play.change_group(day=today(play.group))
    return passage.halted


def _stretch(play: Play, leg: Leg, its_pace: Pace, trip: Marching) -> tuple[Leg | None, bool]:
    """Go on until the leg ends, the day is used up, midnight comes or something halts the group.

    Returns what is left of the leg, and whether the group was halted.
    """
    day, winded = play.group.day, [who for who in play.state.members if who.spent]
    forced = (day.forced or trip.forced) and its_pace.forced_share > 1
    whole = its_pace.forced_share if forced else Fraction(1)
    share_s = its_pace.forced_day_s if forced else Fraction(its_pace.day_s)
    toll = its_pace.toll_share * (1 - leg.toll_paid)
    share = min(
        whole - day.used,
        (DAY - play.clock % DAY) / share_s,
        toll + leg.miles / its_pace.day_miles if leg.miles else whole,
        leg.days * whole if leg.days else whole,
        leg.seconds / share_s if leg.seconds else whole,
    )
    # Rounding the day's running total, not each leg, keeps the clock true however a route is cut.
    seconds = units.nearest((day.used + share) * share_s) - units.nearest(day.used * share_s)
    start = play.clock
    play.change_group(ground=leg.ground, dark=False)
    passage = clock.pass_time(play, seconds, waking.MARCHING)
    if passage.seconds < seconds:
        share = passage.seconds / share_s
    play.change_group(day=replace(day, used=day.used + share, forced=forced))
    if forced and play.settings.travel == "points":
        fatigue.strain(play)

    miles = max(ZERO, share - toll) * its_pace.day_miles
    _log_miles(
        play, Travel(day_of(start), miles, terrain.name(leg.ground), forced), leg, its_pace, trip
    )
    _explain(play, leg, its_pace, share, miles, passage.seconds)
    resting.tell_recovery(play, winded)
    morning = MORNING + (day.number - 1) * DAY
    late = start - morning > day.used * its_pace.day_s + 1
    if late and play.clock > morning + DAYLIGHT and not _warned_since(play, morning):
        play.tell("The march started late, and ran on past 18:00.", "warning", fact=RanLate())

    if toll:
        leg = replace(leg, toll_paid=leg.toll_paid + min(share, toll) / its_pace.toll_share)
    if leg.miles:
        leg = replace(leg, miles=leg.miles - miles)
    elif leg.seconds:
        leg = replace(leg, seconds=leg.seconds - passage.seconds)
    elif leg.days and leg.days < 1:
        leg = replace(leg, days=leg.days - share / whole)
    elif leg.days and day.used + share == whole:
        leg = replace(leg, days=leg.days - 1)
    done = 0 in (leg.miles, leg.seconds, leg.days)
    return None if done else leg, passage.halted


def _warned_since(play: Play, morning: int) -> bool:
    todays = takewhile(lambda event: event.at >= morning, reversed(play.events))
    return any(isinstance(event.fact, RanLate) for event in todays)


def _log_miles(play: Play, travel: Travel, leg: Leg, its_pace: Pace, trip: Marching) -> None:
    group, miles, setter = play.group, travel.miles, its_pace.setter
    earlier = group.miles_today if group.miles_day == travel.day else ZERO
    play.change_group(miles=group.miles + miles, miles_day=travel.day, miles_today=earlier + miles)
    verb = AFLOAT.get(trip.means) or VERBS[setter.mode]
    how = ["forced"] if travel.forced else []
    if its_pace.alone or setter.mode == "foot":
        how.append(f"{setter.name} set the pace")
    aside = f" ({'; '.join(how)})" if how else ""
    play.tell(
        f"{wording.subject(play.state)} {verb} {wording.miles(miles)} of "
        f"{terrain.described(leg.ground)}{aside}.",
        travel=travel,
    )


def _explain(
    play: Play, leg: Leg, its_pace: Pace, share: Fraction, miles: Fraction, seconds: int
) -> None:
    for step in its_pace.steps:
        play.explain(step.origin, step.text)
    by_points = play.settings.travel == "points" and its_pace.setter.mode != "vessel"
    points = share * its_pace.setter.mph * 10
    spent = f"{wording.counted(points, 'point', 2)}, " if by_points else ""
    play.explain(
        "core" if by_points else "house" if play.settings.travel == "hours" else "book",
        f"So {spent}{wording.span(seconds)}: {wording.miles(miles)} of {terrain.name(leg.ground)}.",
    )
