"""Running a stamina chase on by some steps: the saves, the effort, and who is caught or safe."""

from fractions import Fraction
from math import ceil

from msgspec.structs import replace

from core import wording
from core.dice import DiceNeeded
from core.events import Audience, Die
from core.play import Play
from core.rules import bodies, clock, effects, stamina, waking
from core.rules.chases import lanes, orders
from core.rules.chases.course import PAID, STEP_S, Course, Plan, Save, Stretch, plot
from core.rules.chases.field import Field, Stop, Team, survey
from core.rules.expedition import healing
from core.rules.runners import Pack, Rider
from core.state import Character, Gait, Lane, StaminaChase, State
from core.wording import feet, number

OUTCOMES = {
    "escaped": "All who fled got away.",
    "caught": "All who fled were caught.",
    "mixed": "Some got away, and some were caught.",
}


def go(play: Play, chase: StaminaChase, steps: int) -> None:
    began, field = play.state, survey(play.state, chase)
    courses, stops, seconds = _run_saves(play, field, steps * STEP_S)
    clock.pass_time(play, seconds, waking.CHASING)
    moved: dict[int, Lane] = {}
    for n, team in field.teams.items():
        stop = stops.get(n)
        time = stop.time if stop else seconds
        position = field.feet(courses[n].position(time))
        after = _pay(play, began, field, team, courses[n], time)
        _arrive(play, chase, team, after, position)
        order = courses[n].stretch_at(time).order
        for each in team.lanes:
            lane = chase.lanes[each]
            pack = after[0] if lane.pack else None
            moved[each] = _stopped(
                replace(lane, position=position, order=order, pack=pack), chase, stop
            )
        if stop and stop.fate != "halted":
            _tell_fate(play, began, field, team, stop, position)
    after_step = replace(chase, lanes=chase.lanes | moved, elapsed_s=chase.elapsed_s + seconds)
    after_step = replace(after_step, outcome=lanes.outcome(after_step))
    play.change(chase=after_step)
    _tell_rides(play, field, chase, after_step)
    _tell_leads(play, after_step)


def _run_saves(
    play: Play, field: Field, most_s: int
) -> tuple[dict[int, Course], dict[int, Stop], int]:
    """Plot every course as if its saves will pass, roll the earliest, and mend what failed."""
    courses = {n: plot(team.legs, Plan(team.order)) for n, team in field.teams.items()}
    fails: dict[int, list[tuple[int, Gait]]] = {n: [] for n in courses}
    stops, rolled_until = field.stops(courses, most_s), -1
    while True:
        last = max(stops[n].time if n in stops else most_s for n in field.side(flees=True))
        seconds = max(1, ceil(last / STEP_S)) * STEP_S
        coming = sorted(
            (save.second, field.teams[n].runners[save.lungs].who.id, n, save)
            for n, course in courses.items()
            for save in course.saves
            if rolled_until < save.second < seconds
        )
        due = [(n, s) for second, _, n, s in coming if n not in stops or second < stops[n].time]
        if not due:
            return courses, {n: stop for n, stop in stops.items() if stop.time <= seconds}, seconds
        rolled_until, failed = due[0][1].second, set()
        for n, save in due:
            if save.second > rolled_until or n in failed:
                continue
            team = field.teams[n]
            try:
                (roll,) = play.cup.roll([_die(play, team, save)])
            except DiceNeeded:
                later = [(each[2], each[3]) for each in coming]
                raise DiceNeeded(
                    _may_need(play, field, stops, later[later.index((n, save)) :])
                ) from None
            stamina.tell_save(play, team.runners[save.lungs].body, roll)
            if not roll.passed:
                failed.add(n)
                fails[n].append((save.lungs, save.gait))
                courses[n] = plot(team.legs, Plan(team.order), fails[n])
        if failed:
            stops = field.stops(courses, most_s)


def _die(play: Play, team: Team, save: Save) -> Die:
    runner = team.runners[save.lungs]
    at = play.clock + save.second
    return stamina.wisdom_save(runner.body, save.gait, at, pack=isinstance(runner, Pack))


def _may_need(
    play: Play, field: Field, stops: dict[int, Stop], coming: list[tuple[int, Save]]
) -> list[Die]:
    """The players' saves in the rest of this step, but for those who will surely have stopped."""
    step_end = (coming[0][1].second // STEP_S + 1) * STEP_S
    # A failure puts a catch off only if it is a pursuer's, or changes whom a pursuer stops for.
    upsets = (
        save.second for n, save in coming if not field.party_flees or not field.teams[n].flees
    )
    sure_until = min(upsets, default=step_end)

    def stopped_before(n: int, second: int) -> bool:
        stop = stops.get(n)
        return bool(
            stop and stop.time <= (second if stop.fate == "safe" else min(second, sure_until))
        )

    dice = [
        _die(play, field.teams[n], save)
        for n, save in coming
        if save.second < step_end and not stopped_before(n, save.second)
    ]
    return [die for die in dice if die.owner == "player" and die.key not in (play.cup.called or ())]


def _pay(
    play: Play, began: State, field: Field, team: Team, course: Course, time: Fraction | int
) -> list[Character]:
    """Charge for every second begun. Returns the team's bodies."""
    start, tables = began.group.clock, began.tables
    before = [bodies.find(play.state, each.body.id) for each in team.runners]
    after = list(before)
    run = [each for each in course.stretches if each.start < time and each.pace != "stand"]
    for last, stretch in zip([None, *run], run, strict=False):
        ran = min(time, stretch.end) - stretch.start
        _explain_speed(play, began, field, team, stretch, ran)
        if stretch.pace != stretch.order and not (last and last[5:7] == stretch[5:7]):
            step_end = (stretch.start // STEP_S + 1) * STEP_S
            then = course.stretch_at(step_end).order
            later = f", then a {then}" if then != stretch.pace and step_end <= time else ""
            text = f"{_subject(began, team)} dropped to a {stretch.pace}{later}."
            play.tell(text, "warning", at=start + stretch.start)
            play.explain("ruling", "A spent runner ends the step one gait slower, at no cost.")
        for n in stretch.paying:
            stamina.explain_effort(play, after[n], PAID[stretch.pace], ceil(ran))
            after[n] = stamina.exert(after[n], PAID[stretch.pace], ceil(ran), tables)
    for save in course.saves:
        if save.second < time:
            after[save.lungs] = stamina.after_save(after[save.lungs], save.gait, save.passed)
    for runner, was, now in zip(team.runners, before, after, strict=True):
        if change := stamina.condition_change(was, now):
            pack = isinstance(runner, Pack)
            audience: Audience = "dm" if pack else "all"
            text = f"{'The ' * pack}{now.name}: {change}."
            play.tell(text, "warning", at=start + ceil(time), audience=audience)
    return after


def _arrive(
    play: Play, chase: StaminaChase, team: Team, after: list[Character], position: Fraction
) -> None:
    """Keep the effort and the distance. A pack is kept in its lane."""
    lane = chase.lanes[team.lanes[0]]
    if lane.pack:
        return
    bodies.put(play, *after)
    ids = {chase.lanes[n].character or 0 for n in team.lanes} | {b.id for b in after if b.id > 0}
    moved = (bodies.find(play.state, id_) for id_ in ids)
    covered = position - lane.position
    bodies.put(play, *(replace(who, distance_ft=who.distance_ft + covered) for who in moved))
    healing.strained(play, *(bodies.find(play.state, id_) for id_ in ids))


def _stopped(lane: Lane, chase: StaminaChase, stop: Stop | None) -> Lane:
    if stop is None:
        return lane
    if stop.fate == "halted":
        return replace(lane, order="stand")
    return replace(lane, state=stop.fate, stopped_s=chase.elapsed_s + stop.time)


def _tell_fate(
    play: Play, began: State, field: Field, team: Team, stop: Stop, position: Fraction
) -> None:
    chase = orders.under_way(began)
    who = wording.listed([lanes.told(began, chase.lanes[n]) for n in team.lanes])
    when = chase.elapsed_s + stop.time
    if stop.by is None:
        who = who if chase.party_flees else wording.capital(who)
        text = f"{who} reached safety at {number(when)} s."
    else:
        short = f", {feet(chase.goal - position)} short" if chase.goal else ""
        text = f"{_subject(began, field.teams[stop.by])} caught {who} at {number(when)} s{short}."
    ours = (stop.fate == "safe") == chase.party_flees
    play.tell(text, "good" if ours else "alert", at=began.group.clock + ceil(stop.time))
    name = team.runners[0].who.name
    play.explain("house", f"{name}: {stop.fate} at {number(when, 2)} s, {number(position)} ft out.")


def _tell_rides(play: Play, field: Field, before: StaminaChase, after: StaminaChase) -> None:
    went: dict[str, list[str]] = {}
    for n, team in field.teams.items():
        if covered := after.lanes[n].position - before.lanes[n].position:
            for each in team.runners:
                if isinstance(each, Rider):
                    went.setdefault(feet(covered), []).append(each.who.name)
    if went:
        rides = (f"{wording.listed(riders)} rode {far}" for far, riders in went.items())
        play.tell(f"{'; '.join(rides)}.")


def _tell_leads(play: Play, chase: StaminaChase) -> None:
    if chase.outcome:
        play.tell(f"{OUTCOMES[chase.outcome]} Type end to close the chase.", "remark")
        return
    gaps, state = lanes.gaps(chase), play.state
    leads = [
        f"{who.name} {feet(gaps[n]) if gaps[n] > 0 else 'out of reach'}"
        for n, lane in lanes.free(chase, flees=True).items()
        if not (who := lanes.who_in(state, lane)).carriers or who.carriers[0] in state.animals
    ]
    play.tell(f"Leads at {wording.span(chase.elapsed_s)}: {', '.join(leads)}.")


def _subject(state: State, team: Team) -> str:
    names = orders.told(state, [team])
    return wording.capital(names) if isinstance(team.runners[0], Pack) else names


def _explain_speed(
    play: Play, began: State, field: Field, team: Team, stretch: Stretch, ran: Fraction | int
) -> None:
    motions, pace = team.motions_at(stretch.start), stretch.pace
    slowest = min(range(len(motions)), key=lambda n: motions[n].speed(pace)) if motions[1:] else 0
    motion, runner = motions[slowest], team.runners[slowest]
    name, feet_s, rule = runner.body.name, stretch.speed / field.grains, motion.rule(pace)
    if isinstance(runner, Rider):
        play.explain("house", "A rider has the mount's rate, and the mount spends the effort.")
    if motions[1:]:
        play.explain("ruling", "Carriers keep together, and all slow down when one gives out.")
    if runner.body.kind or motion.flight or team.lanes[1:] or effects.on(began, runner.body):
        play.cite(name, motion.rate(pace).steps)
    play.explain(
        rule.origin,
        f"{name}: {rule.text} = {number(feet_s, 2)} ft/s, "
        f"for {number(ran, 2)} s = {number(feet_s * ran)} ft.",
    )
