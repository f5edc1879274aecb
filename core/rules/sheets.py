"""Writing typed figures onto a character. What the DM types is what the screen then shows."""

from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from core.refusal import Refusal
from core.rules import fatigue, stamina
from core.rules.rates import strength_score
from core.state import ZERO, Character
from core.wording import feet, number

Sheet = dict[str, Any]
"""Figures by the name they are typed under."""

BLANK: Sheet = {
    **dict.fromkeys(("hp", "load", "move", "run", "swim")),
    "race": "human",
    "class": (),
    "armor": "none",
    "skill": (),
    "bonus": ZERO,
    "fatigue": 0,
}
_FIELDS = {
    **{key: key for key in ("name", "race", "level", "dex", "wis", "load", "bonus")},
    **{key: key for key in ("move", "run", "swim")},
    "armor": "armour",
    "class": "classes",
    "distance": "distance_ft",
}


def written(who: Character, sheet: Sheet) -> Character:
    """Hit points come last, since a change of class, level or Con moves them."""
    after = replace(who, **{field: sheet[key] for key, field in _FIELDS.items() if key in sheet})
    if "str" in sheet:
        after = replace(after, strength=sheet["str"][0], percentile=sheet["str"][1])
    if "fatigue" in sheet:
        after = replace(after, fatigue=fatigue.set_days(who.fatigue, sheet["fatigue"]))
    after = replace(after, skills=_skills(who, sheet))
    if "con" in sheet:
        after = _with_con(after, *sheet["con"])
    if "wind" in sheet:
        after = _with_wind(after, sheet["wind"])
    if not stamina.drain(after):
        after = replace(after, passed=None)
    after = stamina.follow_con(who, after)
    if "hp" not in sheet:
        return after
    if sheet["hp"] is None:
        return replace(after, hp=None, hp_full=0, hp_taken=0)
    return _with_hp(after, *sheet["hp"])


def gives(sheet: Sheet, figure: str) -> bool:
    return figure in sheet


def updated(who: Character, sheet: Sheet) -> Character:
    """From a roster, whose single hp figure is the maximum, so that wounds are kept."""
    if who.hp is not None and sheet.get("hp") and sheet["hp"][1] is None:
        now = written(who, {key: sheet[key] for key in sheet if key != "hp"})
        most = max(1, sheet["hp"][0] - stamina.hp_loss(now))
        wounds = (stamina.hp_max(now) or 0) - (now.hp or 0)
        sheet = sheet | {"hp": (max(min(1, now.hp or 0), most - wounds), most)}
    return written(replace(who, skills=()) if "skill" in sheet else who, sheet)


def shown(who: Character) -> dict[str, str]:
    """Each figure as it could be typed again."""
    rates = {"load": who.load, "move": who.move, "run": who.run, "swim": who.swim}
    return {
        "name": who.name,
        "race": who.race,
        "class": "/".join(who.classes) or "none",
        "level": str(who.level),
        "str": strength_score(who),
        "dex": str(who.dex),
        "con": f"{stamina.con_now(who)}/{who.con}" if stamina.drain(who) else str(who.con),
        "wis": str(who.wis),
        "hp": "none" if who.hp is None else f"{who.hp}/{stamina.hp_max(who)}",
        "armor": who.armour,
        "skill": ", ".join(who.skills) or "none",
        **{key: "none" if rate is None else number(rate, 2) for key, rate in rates.items()},
        "bonus": number(who.bonus, 2),
        "wind": number(stamina.wind(who)),
        "fatigue": str(who.fatigue.days),
        "distance": feet(who.distance_ft),
    }


def differences(before: Character, after: Character) -> str:
    was = shown(before)
    if before.spent == after.spent:
        was["wind"] = shown(after)["wind"]  # It only followed the Con score.
    labels = {key: key.capitalize() for key in ("str", "dex", "con", "wis")}
    return ", ".join(
        f"{labels.get(key, key)} {was[key]} → {now}"
        for key, now in shown(after).items()
        if now != was[key]
    )


def _skills(who: Character, sheet: Sheet) -> tuple[str, ...]:
    skills = list(who.skills) if sheet.get("skill", True) else []
    for new in sheet.get("skill", ()):
        # A whole skill and its half are one skill.
        skills = [s for s in skills if s.removeprefix("half-") != new.removeprefix("half-")] + [new]
    for lost in sheet.get("lost skill", ()):
        if not {lost, f"half-{lost}"} & set(skills):
            raise Refusal(f"{who.name} does not have the {lost} skill.")
        skills = [skill for skill in skills if skill not in (lost, f"half-{lost}")]
    return tuple(sorted(skills))


def _with_con(who: Character, now: int | None, full: int) -> Character:
    """A new score alone keeps the drain, or the effort if there is no drain."""
    scored = replace(who, con=full)
    if now is None:
        spent = who.spent + full - who.con if stamina.drain(who) else min(who.spent, Fraction(full))
        return replace(scored, spent=min(spent, Fraction(stamina.limit(scored))))
    if now > full:
        raise Refusal(f"Con {now}/{full} has the present figure above the full one.")
    if now < min(full, stamina.LOWEST_CON):
        raise Refusal(f"Drain cannot take Con below {stamina.LOWEST_CON}.")
    if now == full:
        return replace(scored, spent=min(who.spent, Fraction(full)))
    return replace(scored, spent=Fraction(2 * full - now))


def _with_wind(who: Character, wind: Fraction) -> Character:
    if wind > who.con:
        raise Refusal(f"{who.name}'s wind cannot be above full Con, which is {who.con}.")
    if not wind and stamina.drain(who):
        return who
    return replace(who, spent=who.con - wind, barred=None if wind else who.barred)


def _with_hp(who: Character, now: int, most: int | None) -> Character:
    if most is not None and now > most:
        raise Refusal(f"Hp {now}/{most} has the present figure above the maximum.")
    if most is None and who.hp is not None and now <= (stamina.hp_max(who) or 0):
        return replace(who, hp=now)
    if (most or now) < 1:
        raise Refusal(f"Give {who.name}'s maximum too, such as hp {now}/10.")
    loss = stamina.hp_loss(replace(who, hp=now))
    return replace(who, hp=now, hp_full=(most or now) + loss, hp_taken=loss)
