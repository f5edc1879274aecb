"""The chase as the runners see it: who is where. It has no odds and no forecast."""

from fractions import Fraction
from math import ceil

from rich.cells import cell_len

from core.rules.chases import initiative_chase, lanes
from core.state import InitiativeChase, Lane, StaminaChase, State
from core.wording import feet
from tui.widgets.rows import Ink, Row, left, right, spread

_LONGEST_NAME = 14
_AFTER_TRACK = 16


def lane_rows(state: State, width: int) -> list[Row]:
    match state.chase:
        case StaminaChase() as by_stamina:
            return _lanes(state, by_stamina, width)
        case InitiativeChase() as by_initiative:
            return _two_sides(by_initiative, width)
    return []


def _lanes(state: State, chase: StaminaChase, width: int) -> list[Row]:
    ordered = sorted(chase.lanes.items(), key=lambda each: (each[1].pack is None, each[0]))
    names = {n: lanes.runner(state, lane).name for n, lane in ordered}
    named = min(max(map(cell_len, names.values())), _LONGEST_NAME)
    cells = max(8, width - named - _AFTER_TRACK - 3)
    positions = [lane.position for _, lane in ordered]
    start, lead = min(positions), max(positions)
    end = max(lead, chase.goal or lead + (lead - start) / 4, start + 1)

    def cell_at(position: Fraction) -> int:
        return round((position - start) / (end - start) * (cells - 1))

    rows: list[Row] = []
    for n, lane in ordered:
        ink, cell = _ink(lane), cell_at(lane.position)
        rows.append(
            [
                (f"{left(names[n], named)} ", "accent" if lane.pack else "strong"),
                ("━" * cell, "accent" if lane.pack else "remark"),
                ("◆" if lane.pack else "●", ink),
                ("·" * (cells - cell - 1), "faint"),
                ("┤ " if chase.goal else "  ", "good"),
                (_doing(chase, lane), ink if lane.state != "free" else "plain"),
            ]
        )
    return rows


def _doing(chase: StaminaChase, lane: Lane) -> str:
    if lane.state != "free":
        return lane.state.upper()
    gap = "" if lane.pack else right(feet(abs(lanes.gap(chase, lane))), 9)
    return f"{lane.order:<7}{gap}"


def _ink(lane: Lane) -> Ink:
    if lane.state != "free":
        return "good" if lane.state == "safe" else "alert"
    return "accent" if lane.pack else "strong"


def _two_sides(chase: InitiativeChase, width: int) -> list[Row]:
    party: Row = [("●", "strong")]
    others: Row = [("◆", "accent")]
    hunter, hunted = (others, party) if chase.party_flees else (party, others)
    cells = width - 3
    gap = min(cells, ceil(cells * chase.gap / (chase.escape or 2 * chase.gap or 1)))
    finish: Row = [("┤", "good")] if chase.escape else []
    sides: Row = [*party, (" the party  ", "plain"), *others, (f" the {chase.others}", "plain")]
    lead: Row = [("Gap ", "plain"), (initiative_chase.told(chase, chase.gap), "strong")]
    track: Row = [*hunter, ("━" * gap, "remark"), *hunted, ("·" * (cells - gap), "faint"), *finish]
    return [spread(sides, lead, width), track]
