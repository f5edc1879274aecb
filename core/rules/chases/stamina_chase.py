"""The house rule's chase: ten-second steps, with a lane and a standing order for each runner."""

from fractions import Fraction
from math import ceil

from msgspec.structs import replace

from core import wording
from core.play import Play
from core.refusal import MAX_PACKS, Refusal
from core.rules import clock, stamina, waking
from core.rules.chases import lanes
from core.rules.chases.course import PAID, STEP_S, Course, can_pay, fastest_payable, plot
from core.rules.chases.lanes import Stop, runner
from core.rules.rates import rates, why_stuck
from core.rules.runners import SPEED_RULES, speed
from core.state import ZERO, Character, Gait, Lane, Order, StaminaChase, State
from core.wording import feet, number

OUTCOMES = {
    "escaped": "All who fled got away.",
    "caught": "All who fled were caught.",
    "mixed": "Some got away, and some were caught.",
}


def start(play: Play, pack: Character, gap: Fraction, goal: Fraction | None, flee: bool) -> None:
    pack = _named_apart(play.state, pack)
    party = {
        place: Lane(who.id, None, flee, ZERO if flee else -gap, _first_order(play, who))
        for place, who in enumerate(play.state.members)
    }
    others = Lane(None, pack, not flee, -gap if flee else ZERO, _first_order(play, pack))
    play.change(chase=StaminaChase(flee, {**party, len(party): others}, goal))
    who = wording.subject(play.state)
    ahead = f" and {feet(goal)} to safety" if goal else ""
    if flee:
        play.tell(f"{who} fled from the {pack.name}, with a lead of {feet(gap)}{ahead}.")
    else:
        refuge = f" and {feet(goal)} from safety" if goal else ""
        play.tell(f"{who} went after the {pack.name}, {feet(gap)} ahead{refuge}.")
    _explain_pack(play, pack)
    if any(who.mount for who in play.state.members):
        play.tell("Mounts count only overland. For a rider here: set NAME run RATE.", "remark")


def add_pack(
    play: Play, chase: StaminaChase, pack: Character, gap: Fraction, goal: Fraction | None
) -> None:
    """The gap is from the nearest of the party, wherever the chase has got to."""
    if sum(lane.pack is not None for lane in chase.lanes.values()) >= MAX_PACKS:
        raise Refusal(f"There are already {MAX_PACKS} packs in this chase, the limit.")
    position = pack_position(chase, gap)
    pack = _named_apart(play.state, pack)
    lane = Lane(None, pack, not chase.party_flees, position, _first_order(play, pack))
    chase = replace(chase, lanes={**chase.lanes, len(chase.lanes): lane})
    move_goal(play, chase, goal or chase.goal)
    side = "behind" if chase.party_flees else "ahead"
    play.tell(f"The {pack.name} joined the chase, {feet(gap)} {side}.")
    _explain_pack(play, pack)


def pack_position(chase: StaminaChase, gap: Fraction) -> Fraction:
    party = [lane.position for lane in lanes.free(chase, flees=chase.party_flees).values()]
    return min(party) - gap if chase.party_flees else max(party) + gap


def move_goal(play: Play, chase: StaminaChase, goal: Fraction | None) -> None:
    for lane in lanes.free(chase, flees=True).values():
        if goal is not None and lane.position >= goal:
            raise Refusal(
                f"That would put {runner(play.state, lane).name} at or past the goal, which "
                f"counts from where the chase began. Give a goal over {feet(lane.position)}."
            )
    play.change(chase=replace(chase, goal=goal))


def give_order(play: Play, chase: StaminaChase, named: list[int], order: Order) -> None:
    """An order to the whole party passes over those who cannot follow it."""
    asked = named or [n for n, lane in sorted(chase.lanes.items()) if lane.pack is None]
    objections = {n: _objection(play, chase.lanes[n], order) for n in asked}
    able = [n for n in asked if not objections[n]]
    if not able or (named and len(able) < len(asked)):
        raise Refusal(" ".join(list(filter(None, objections.values()))[:3]))
    ordered = {n: replace(chase.lanes[n], order=order) for n in able}
    play.change(chase=replace(chase, lanes=chase.lanes | ordered))
    who = wording.listed([lanes.told(play.state, lane) for lane in ordered.values()])
    play.tell(f"Orders for {who}: {order}.")
    for n in asked:
        if objections[n] and chase.lanes[n].state == "free":
            play.tell(objections[n], "warning")
    play.explain("house", "An order stands until it is changed or can no longer be paid for.")


def go(play: Play, chase: StaminaChase, steps: int) -> None:
    began = play.clock
    courses, stops, seconds = _run_saves(play, chase, steps * STEP_S)
    clock.pass_time(play, seconds, waking.CHASING)
    moved = {
        n: _advance(play, chase, n, course, stops.get(n), seconds, began)
        for n, course in courses.items()
    }
    chase = replace(chase, lanes=chase.lanes | moved, elapsed_s=chase.elapsed_s + seconds)
    chase = replace(chase, outcome=lanes.outcome(chase))
    play.change(chase=chase)
    if chase.outcome:
        play.tell(f"{OUTCOMES[chase.outcome]} Type end to close the chase.", "remark")
        return
    leads = [
        f"{runner(play.state, lane).name} {feet(lanes.gap(chase, lane))}"
        for lane in lanes.free(chase, flees=True).values()
    ]
    play.tell(f"Leads at {wording.span(chase.elapsed_s)}: {', '.join(leads)}.")


def _run_saves(
    play: Play, chase: StaminaChase, most_s: int
) -> tuple[dict[int, Course], dict[int, Stop], int]:
    """Plot every course as if its saves will pass, roll the earliest, and mend what failed."""
    free = {n: lane for n, lane in sorted(chase.lanes.items()) if lane.state == "free"}
    who = {n: runner(play.state, lane) for n, lane in free.items()}
    courses = {n: plot(who[n], lane, play.settings) for n, lane in free.items()}
    fails: dict[int, list[Gait]] = {n: [] for n in free}
    stops, rolled_until = lanes.stops(chase, courses, most_s), -1
    while True:
        last = max(stops[n].time if n in stops else most_s for n in free if free[n].flees)
        seconds = ceil(last / STEP_S) * STEP_S
        due = [
            (save.second, n, save.gait)
            for n, course in courses.items()
            for save in course.saves
            if rolled_until < save.second < min(seconds, stops[n].time if n in stops else seconds)
        ]
        if not due:
            return courses, {n: stop for n, stop in stops.items() if stop.time <= seconds}, seconds
        rolled_until = min(due)[0]
        now = [(n, gait) for second, n, gait in due if second == rolled_until]
        at = play.clock + rolled_until
        dice = [stamina.wisdom_save(who[n], g, at, pack=bool(free[n].pack)) for n, g in now]
        rolls = play.cup.roll(dice)
        for (n, gait), roll in zip(now, rolls, strict=True):
            stamina.tell_save(play, who[n], roll)
            if not roll.passed:
                fails[n].append(gait)
                courses[n] = plot(who[n], free[n], play.settings, fails[n])
        if not all(roll.passed for roll in rolls):
            stops = lanes.stops(chase, courses, most_s)


def _advance(
    play: Play,
    chase: StaminaChase,
    n: int,
    course: Course,
    stop: Stop | None,
    seconds: int,
    began: int,
) -> Lane:
    lane = chase.lanes[n]
    before, name = runner(play.state, lane), _subject(play.state, lane)
    time = stop.time if stop else Fraction(seconds)
    position = course.position(time)
    after = _pay(play, lane, course, time, began)
    after = replace(after, distance_ft=after.distance_ft + position - lane.position)
    if lane.pack is None:
        play.put(after)
    if change := stamina.condition_change(before, after):
        play.tell(f"{name}: {change}.", "warning", at=began + ceil(time))
    order = course.stretch_at(time).order
    lane = replace(lane, position=position, order=order, pack=after if lane.pack else None)
    if stop is None:
        return lane
    if stop.fate == "halted":
        return replace(lane, order="stand")
    when = chase.elapsed_s + stop.time
    if stop.by is None:
        text = f"{name} reached safety at {number(when)} s."
    else:
        short = f", {feet(chase.goal - position)} short" if chase.goal else ""
        hunter = _subject(play.state, chase.lanes[stop.by])
        text = f"{hunter} caught {lanes.told(play.state, lane)} at {number(when)} s{short}."
    ours = (stop.fate == "safe") == chase.party_flees
    play.tell(text, "good" if ours else "alert", at=began + ceil(time))
    play.explain(
        "house", f"{after.name}: {stop.fate} at {number(when, 2)} s, {number(position)} ft out."
    )
    return replace(lane, state=stop.fate, stopped_s=when)


def _pay(play: Play, lane: Lane, course: Course, time: Fraction, began: int) -> Character:
    """Charge for every second begun."""
    who = runner(play.state, lane)
    for stretch in course.stretches:
        if stretch.start >= time or stretch.pace == "stand":
            break
        ran = min(time, Fraction(stretch.end)) - stretch.start
        rule = SPEED_RULES[stretch.pace]
        play.explain(
            rule.origin,
            f"{who.name}: {stretch.pace} is {rule.text} = {number(stretch.speed, 2)} ft/s, "
            f"for {number(ran, 2)} s = {number(stretch.speed * ran)} ft.",
        )
        if stretch.pace != stretch.order:
            then = course.stretch_at(stretch.end).order
            later = f", then a {then}" if then != stretch.pace and stretch.end <= time else ""
            text = f"{_subject(play.state, lane)} dropped to a {stretch.pace}{later}."
            play.tell(text, "warning", at=began + stretch.start)
            play.explain("ruling", "A spent runner ends the step one gait slower, at no cost.")
        elif stretch.pace in PAID:
            stamina.explain_effort(play, who, PAID[stretch.pace], ceil(ran))
            who = stamina.exert(who, PAID[stretch.pace], ceil(ran))
    for save in course.saves:
        if save.second < time:
            who = stamina.after_save(who, save.gait, save.passed)
    return who


def _named_apart(state: State, pack: Character) -> Character:
    """A second pack of wolves is "wolves 2", so that each can be given orders."""
    taken = {who.name.casefold() for who in (*state.party, *lanes.packs(state))}
    numbered = (f"{pack.name} {count}" for count in range(2, len(taken) + 2))
    return replace(pack, name=next(n for n in (pack.name, *numbered) if n.casefold() not in taken))


def _subject(state: State, lane: Lane) -> str:
    name = lanes.told(state, lane)
    return wording.capital(name) if lane.pack else name


def _first_order(play: Play, who: Character) -> Order:
    return fastest_payable(who, "run") if speed(who, play.state, "run") else "stand"


def _objection(play: Play, lane: Lane, order: Order) -> str:
    who = runner(play.state, lane)
    if lane.state != "free":
        return f"{who.name} is already {lane.state}."
    if order != "stand" and not speed(who, play.state, order):
        return f"{why_stuck(who, play.state)}."
    if not can_pay(who, order):
        return f"{stamina.why_not(who, PAID[order])}. Try: {fastest_payable(who, order)} {who.name}"
    return ""


def _explain_pack(play: Play, pack: Character) -> None:
    run = rates(pack, play.state).run.value
    play.explain(
        "house",
        f"{pack.name}: rate {number(run)}, Con {pack.con}, Wis {pack.wis}, level {pack.level}. "
        "Unless typed, Con is 10 + hit dice.",
    )
    play.explain("book", "Each 4 bonus hit points, or part of 4, count as a hit die.")
