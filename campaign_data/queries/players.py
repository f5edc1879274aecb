"""What the players may see. This is the one place that decides.

It works by allowing: a new kind of entry, fact, field or key stays hidden until it is listed here.
`players_copy.py` applies it, and every players' output is made from what that gives.
"""

import re
from typing import Any, Literal

from campaign_data.records import Summary
from core.events import Event
from core.facts import party, timers, travel
from core.state import State

Sight = Literal["as told", "in other words", "hidden"]

KINDS = {"chase", "group", "march", "mount", "move", "note", "party", "place", "rest", "session"}
KINDS |= {"supplies", "surprise", "time", "timer"}
ONLY_BY_FACTS = {"surprise", "timer"}
"""Kinds whose other sentences could be about something hidden, such as its dice."""

LINES = KINDS - {"chase", "surprise"}
"""The lines of those two hold creatures' figures, dice and modifiers."""

_THE_DMS_FIGURES = re.compile(r"(?<![a-z])d[\d%]|\bcost|^secret\b", re.IGNORECASE)

FACTS = (
    *(party.Joined, party.Left, party.Wounded, party.Healed, party.Laden),
    *(party.ChaseBegan, party.ChaseEnded, party.Mounted, party.Dismounted, party.Carried),
    *(timers.TimerBegan, timers.TimerChanged, timers.TimerRepeated, timers.TimerEnded),
    *(travel.Spent, travel.Rested, travel.RanLate, travel.Benighted, travel.Becalmed),
    *(travel.Split, travel.Rejoined, travel.Entered, travel.Reached, travel.Found),
    *(travel.Stocked, travel.Used, travel.WentWithout, travel.Fed, travel.Foraged),
)
FELT = (party.Wounded, party.Healed, party.Laden, travel.Found, travel.Stocked, travel.Entered)
"""What they know of, though a ruling brought it about."""

REWORDED = (travel.Surprised, travel.Weather)
"""The sentence for these tells more than the fact: a modifier, or the days to come."""

STATE = {"settings", "session", "title", "session_began", "characters", "animals", "active"}
STATE |= {"calendar", "own_tables"}
GROUP = {"id", "name", "clock", "pace", "place", "miles", "day", "miles_day", "miles_today"}
GROUP |= {"ground", "ground_above", "dark", "told_where", "where_since", "stock", "wanting"}
GROUP |= {"watches", "heading", "beyond_mi", "resting_since", "in_bed_since", "marched_until"}
TRAVEL = {"day", "miles", "forced", "ground", "way", "by", "weather", "night", "heading"}
TRAVEL |= {"start", "end"}

_CHARACTER = {"name", "group", "move", "run", "swim", "fly", "con", "con_full", "wind", "hp"}
_CHARACTER |= {"hp_max", "attack", "fatigue", "distance_ft", "hungry", "thirsty", "state", "mount"}
_CHARACTER |= {"carried_by", "kind", "load", "rider"}
_RUNNER = {"name", "position_ft", "gap_ft", "con", "order", "state", "caught_s"}
STATUS: dict[str, Any] = {
    **dict.fromkeys(("elapsed_s", "turns", "rounds", "day", "time", "date", "place", "pace")),
    **dict.fromkeys(("session", "group", "stock", "where")),
    "party": dict.fromkeys(_CHARACTER),
    "animals": dict.fromkeys(_CHARACTER),
    "chase": dict.fromkeys(("elapsed_s", "outcome", "gap_ft"))
    | {"runners": dict.fromkeys(_RUNNER)},
    "travel": dict.fromkeys(("miles", "points_left", "heading", "believed", "beyond_mi")),
    "timers": dict.fromkeys(("name", "bearer", "left_s", "group", "running")),
    "sky": dict.fromkeys(("sunrise", "sunset", "daylight", "season", "weather", "moons")),
    "groups": dict.fromkeys(("name", "elapsed_s")),
}
"""The keys of `status`. None allows all that lies under a key."""


def sight(entry: Summary, event: Event, state: State) -> Sight:
    """How much of one sentence they may see. `hide` and `reveal` have the last word."""
    shown, fact = state.shown.get(entry.number), event.fact
    if shown is False or event.tone == "remark":
        return "hidden"
    if shown:
        # To reveal a march is not to tell them that it went astray.
        astray = entry.kind == "march" and event.audience == "dm"
        if not astray or isinstance(fact, timers.AboutTimer | travel.Encounter):
            return "as told"
    if event.audience != "all":
        return "hidden"
    if isinstance(fact, timers.AboutTimer) and fact.kind == "alarm":
        return "hidden"
    if isinstance(fact, REWORDED) or (entry.kind == "ruling" and isinstance(fact, FELT)):
        return "in other words"
    if fact is None:
        allowed = entry.kind in KINDS and entry.kind not in ONLY_BY_FACTS
    else:
        allowed = entry.kind in KINDS and isinstance(fact, FACTS)
    return "as told" if allowed else "hidden"


def line_seen(entry: Summary) -> str:
    """As much of the typed line as they may read."""
    if entry.kind != "note" and (entry.kind not in LINES or _THE_DMS_FIGURES.search(entry.line)):
        return ""
    if any(event.travel and event.travel.astray for event in entry.events):
        return re.split("(?i) to ", entry.line)[0]  # A place never reached would give it away.
    return entry.line


def is_hidden_event(entry: Summary, event: Event, state: State) -> bool:
    return sight(entry, event, state) == "hidden"


def is_hidden(entry: Summary, state: State) -> bool:
    """Whether the players see nothing of it."""
    return all(is_hidden_event(entry, event, state) for event in entry.events)
