"""The party as it stands, and one character in full."""

from core import units, wording
from core.rules import calendars, groups, sheets, stamina, timers
from core.rules.chases import initiative_chase, lanes, odds
from core.rules.party import described
from core.rules.rates import attack, rates
from core.rules.runners import SPEED_RULES, Pace, speed
from core.state import Character, Gait, InitiativeChase, State, day_of
from core.status import turns_and_rounds
from core.wording import counted, number, span


def elapsed(state: State) -> str:
    turns, rounds = turns_and_rounds(state)
    return f"{counted(turns, 'turn')} {counted(rounds, 'round')}"


def conditions(state: State, who: Character) -> list[str]:
    """Whatever a DM must not forget about a character, most urgent first."""
    ride = who.vessel or who.mount
    tired = who.mount.fatigue if who.mount else None
    notes = [
        "DOWN" if who.down else "",
        f"{attack(who, state)} to attack" if attack(who, state) else "",
        "no forcing" if who.fatigue.failed or (tired and tired.failed) else "",
        f"no {who.barred}" if who.barred else "",
        f"{ride.name}{f' fatigue {tired.days}' if tired and tired.days else ''}" if ride else "",
    ]
    return [note for note in notes if note]


def roster(state: State) -> str:
    rows = [("Name", "Move", "Run", "HP", "Con", "Wind", "")]
    for who in state.party:
        own, full_in = rates(who, state), stamina.full_con_in_s(who)
        notes = [f"full Con in {span(full_in)}"] if full_in else []
        notes += conditions(state, who)
        notes += [state.groups[who.group].name] if len(state.groups) > 1 else []
        rows.append(
            (
                who.name,
                number(own.move.value, 2),
                number(own.run.value, 2),
                "-" if who.hp is None else f"{who.hp}/{stamina.hp_max(who)}",
                f"{stamina.con_now(who)}/{who.con}",
                number(stamina.wind(who)),
                ", ".join(notes),
            )
        )
    return wording.table(rows) if state.party else "Nobody is in the party yet."


def overview(state: State) -> str:
    group = state.group
    date = calendars.day_and_date(state.calendar, day_of(group.clock))
    lines = [f"{date}, {wording.time_of(group.clock)} ({elapsed(state)}), {group.pace} pace"]
    if group.place or group.miles:
        place = f"Last place: {group.place}. " if group.place else ""
        lines.append(f"{place}{wording.miles(group.miles)} travelled.")
    lines += ["", roster(state), ""]
    for timer in timers.in_order(state):
        left = wording.game_span(timers.left_s(state, timer), state.settings)
        lines.append(
            f"{timers.title(state, timer)}: {left} left{'' if timer.ends else ', snuffed'}"
        )
    for each in state.all_groups if len(state.groups) > 1 else []:
        marks = ", playing" * (each == group) + ", behind" * (each == groups.behind(state))
        lines.append(f"Group {each.name}: {wording.moment(each.clock)}{marks}")
    return "\n".join(lines + _chase(state)).strip()


def sheet(state: State, who: Character) -> str:
    shown, own = sheets.shown(who), rates(who, state)
    scores = ", ".join(f"{key.capitalize()} {shown[key]}" for key in ("str", "dex", "con", "wis"))
    extras = [
        f"{key} {shown[key]}" for key in ("hp", "armor", "load", "skill") if shown[key] != "none"
    ]
    lines = [f"{who.name}, {described(who)}", "; ".join([scores, *extras, *conditions(state, who)])]
    for name in ("move", "march", "run", "swim"):
        rate = getattr(own, name)
        inherited = own.move.steps if name == "run" else ()
        lines.append(f"{name.capitalize()} {number(rate.value, 2)}")
        lines += [f"  {step}" for step in rate.steps if step not in inherited]
    gaits: list[Gait] = ["jog", "run", "sprint", "swim"] if state.settings.running != "off" else []
    rows: list[tuple[str, ...]] = [("Gait", "ft/rd", "mph", "Safe for", "To Con 3", "Rule")]
    walks: list[Pace] = ["cautious", "brisk"]
    for walk in walks:
        rows.append((walk, *_speeds(state, who, walk), "", "", _rule(walk)))
    for gait in gaits:
        lasts = (span(each(who, gait), 2) for each in (stamina.safe_s, stamina.most_s))
        rows.append((gait, *_speeds(state, who, gait), *lasts, _rule(gait)))
    return "\n".join([*lines, wording.table(rows)])


def _rule(gait: Pace) -> str:
    return f"[{SPEED_RULES[gait].origin}] {SPEED_RULES[gait].text}"


def _speeds(state: State, who: Character, gait: Pace) -> tuple[str, str]:
    feet_s = speed(who, state, gait)
    return number(feet_s * state.settings.round_s, 0), number(units.mph(feet_s))


def _chase(state: State) -> list[str]:
    chase = state.chase
    if chase is None:
        return []
    heading = f"Chase, {span(chase.elapsed_s)} in{f' ({chase.outcome})' if chase.outcome else ''}"
    if isinstance(chase, InitiativeChase):
        return [f"{heading}: the gap is {initiative_chase.told(chase, chase.gap)}"]
    forecasts = odds.forecasts(state, chase)
    rows = [
        (
            f"  {lanes.runner(state, lane).name}",
            lane.order,
            f"gap {wording.feet(lanes.gap(chase, lane))}",
            forecasts[n].text if n in forecasts else "",
        )
        for n, lane in sorted(chase.lanes.items())
    ]
    return [heading, wording.table(rows)]
