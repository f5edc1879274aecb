"""Effort, Con drain, and the hit points that follow Con. One number, `spent`, holds it all."""

from fractions import Fraction
from math import ceil, floor

from msgspec.structs import replace

from core.events import Die, Roll
from core.play import Play
from core.rules.tables import abilities, folk
from core.state import MINUTE, TURN, ZERO, Character, Gait
from core.wording import number, span

LOWEST_CON = 3
UNIT_S: dict[Gait, int] = {"jog": TURN, "run": MINUTE, "sprint": 1, "swim": MINUTE}
RANK: dict[Gait, int] = {"jog": 1, "run": 2, "swim": 2, "sprint": 3}


def wind(who: Character) -> Fraction:
    return max(ZERO, who.con - who.spent)


def drain(who: Character) -> int:
    return max(0, ceil(who.spent) - who.con)


def con_now(who: Character) -> int:
    return who.con - drain(who)


def limit(who: Character) -> int:
    """The most that can be spent: all the wind, then Con down to 3."""
    return who.con + max(0, who.con - LOWEST_CON)


def unit_s(who: Character, gait: Gait) -> int:
    skills = folk.ENDURANCE_SKILLS[gait]
    return UNIT_S[gait] * max((skills.get(skill, 1) for skill in who.skills), default=1)


def is_barred(who: Character, gait: Gait) -> bool:
    return who.barred is not None and RANK[gait] >= RANK[who.barred]


def safe_s(who: Character, gait: Gait) -> int:
    """Whole seconds until the wind is gone."""
    return 0 if is_barred(who, gait) else floor(wind(who) * unit_s(who, gait))


def most_s(who: Character, gait: Gait) -> int:
    """Whole seconds until Con 3."""
    return 0 if is_barred(who, gait) else floor((limit(who) - who.spent) * unit_s(who, gait))


def why_not(who: Character, gait: Gait) -> str:
    """For a character who has not a second of that gait left."""
    if is_barred(who, gait):
        return f"{who.name} failed a Wisdom save and cannot {gait} before a minute's rest"
    return f"{who.name} cannot {gait} another second without falling below Con {LOWEST_CON}"


def save_due_s(who: Character, gait: Gait) -> int | None:
    """Seconds until a Wisdom save, if this gait will need one."""
    covered = who.passed is not None and RANK[who.passed] >= RANK[gait]
    due = safe_s(who, gait)
    return None if covered or due >= most_s(who, gait) else due


def wisdom_save(who: Character, gait: Gait, at: int, *, pack: bool = False) -> Die:
    target = min(19, who.wis + who.level)
    die = Die(at, who.name, f"Wisdom save to {gait} on", 20, "dm" if pack else "player", target)
    return replace(die, kind="wisdom save", of=who.id)


def after_save(who: Character, gait: Gait, passed: bool) -> Character:
    return replace(who, passed=gait) if passed else replace(who, barred=gait)


def tell_save(play: Play, who: Character, roll: Roll) -> None:
    name = f"The {who.name}" if roll.die.owner == "dm" else who.name
    if roll.passed:
        play.tell(f"{name} pushed on: Wisdom save {roll.told}.", at=roll.die.at)
    else:
        play.tell(f"{name} gave out: Wisdom save {roll.told}.", "warning", at=roll.die.at)
    play.explain("house", "Going on once the wind is gone takes a Wisdom save.")
    play.explain(
        "ruling", f"{who.name} saves on Wis {who.wis} + level {who.level} or less; a 20 fails."
    )


def exert(who: Character, gait: Gait, seconds: int) -> Character:
    return follow_con(who, replace(who, spent=who.spent + Fraction(seconds, unit_s(who, gait))))


def recover(who: Character, seconds: int) -> Character:
    rested = replace(who, spent=max(ZERO, who.spent - Fraction(seconds, MINUTE)))
    return follow_con(who, rested if drain(rested) else replace(rested, passed=None))


def fresh_in_s(who: Character) -> int:
    return max(ceil(who.spent * MINUTE), MINUTE if who.barred else 0)


def full_con_in_s(who: Character) -> int:
    return max(0, ceil((who.spent - who.con) * MINUTE))


def hp_loss(who: Character) -> int:
    """Hit points that the present drain costs."""
    if who.hp is None or not drain(who):
        return 0
    return (_hp_a_level(who, who.con) - _hp_a_level(who, con_now(who))) * _hp_levels(who)


def hp_max(who: Character) -> int | None:
    return None if who.hp is None else max(1, who.hp_full - hp_loss(who))


def follow_con(before: Character, after: Character) -> Character:
    """Take or give back hit points for a change in Con. Drain leaves 1, and wounds stay."""
    due = hp_loss(after)
    more = due - hp_loss(before)
    if after.hp is None or not more:
        return after
    if more > 0:
        taken = min(more, max(0, after.hp - 1))
        return replace(after, hp=after.hp - taken, hp_taken=after.hp_taken + taken)
    returned = max(0, after.hp_taken - due)
    after = replace(after, hp_taken=after.hp_taken - returned)
    return after if after.down else healed(after, returned)


def healed(who: Character, points: int) -> Character:
    most = hp_max(who)
    return who if who.hp is None or most is None else replace(who, hp=min(most, who.hp + points))


def condition_change(before: Character, after: Character) -> str:
    """Con 14 → 8, hp 30 → 22: whatever differs."""
    figures = (
        ("Con", con_now(before), con_now(after)),
        ("hp", before.hp, after.hp),
        ("fatigue", before.fatigue.days, after.fatigue.days),
    )
    return ", ".join(f"{label} {was} → {now}" for label, was, now in figures if was != now)


def explain_effort(play: Play, before: Character, gait: Gait, seconds: int) -> None:
    after = exert(before, gait, seconds)
    play.explain(
        "house",
        f"{before.name}: {span(seconds)} at a {gait}, {span(unit_s(before, gait))} a unit, takes "
        f"effort from {number(before.spent, 2)} to {number(after.spent, 2)}. Against Con "
        f"{after.con} that leaves wind {number(wind(after), 2)} and drains {drain(after)}.",
    )
    if hp_loss(after) != hp_loss(before):
        full, now = _hp_a_level(after, after.con), _hp_a_level(after, con_now(after))
        play.explain(
            "book",
            f"{after.name}: {full:+} hp a level at Con {after.con}, {now:+} at {con_now(after)}, "
            f"x level {_hp_levels(after)} = {hp_loss(after)} hp lost.",
        )
        if after.hp == 1:
            play.explain("ruling", "Drain alone leaves at least 1 hit point.")


def _hp_a_level(who: Character, con: int) -> int:
    adjustment = abilities.row(abilities.WARRIOR_HP_A_LEVEL, con)
    warrior = any(name in folk.WARRIORS for name in who.classes)
    return adjustment if warrior else min(adjustment, abilities.OTHERS_MOST_HP_A_LEVEL)


def _hp_levels(who: Character) -> int:
    early_cap = any(name in folk.WARRIORS + folk.PRIESTS for name in who.classes)
    return min(who.level, 9 if early_cap else 10)
