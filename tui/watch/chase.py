"""The chase as the runners see it: who is where. It has no odds and no forecast."""

from fractions import Fraction

from rich.cells import cell_len

from core.chases import lanes
from core.party import bodies
from core.state import InitiativeChase, Lane, StaminaChase, State
from core.wording import feet
from tui.widgets.rows import Ink, Row, left, right
from tui.widgets.track import sides_rows
from tui.widgets.vitals import told_apart

_LONGEST_NAME = 14
_AFTER_TRACK = 16


def lane_rows(state: State, width: int) -> list[Row]:
    match state.chase:
        case StaminaChase() as by_stamina:
            return _lanes(state, by_stamina, width)
        case InitiativeChase() as by_initiative:
            return sides_rows(by_initiative, width)
    return []


def _lanes(state: State, chase: StaminaChase, width: int) -> list[Row]:
    ordered = sorted(chase.lanes.items(), key=lambda each: (each[1].pack is None, each[0]))
    names = {n: lanes.who_in(state, lane).name for n, lane in ordered}
    named = min(max(map(cell_len, names.values())), _LONGEST_NAME)
    short = told_apart(list(names.values()), named)
    cells = max(8, width - named - _AFTER_TRACK - 3)
    positions = [lane.position for _, lane in ordered]
    start, lead = min(positions), max(positions)
    end = max(lead, chase.goal or lead + (lead - start) / 4, start + 1)

    def cell_at(position: Fraction) -> int:
        return round((position - start) / (end - start) * (cells - 1))

    gaps = lanes.gaps(chase)
    rows: list[Row] = []
    for n, lane in ordered:
        ink, cell = _ink(lane), cell_at(lane.position)
        rows.append(
            [
                (f"{left(short[names[n]], named)} ", "accent" if lane.pack else "strong"),
                ("━" * cell, "accent" if lane.pack else "remark"),
                ("◆" if lane.pack else "●", ink),
                ("·" * (cells - cell - 1), "faint"),
                ("┤ " if chase.goal else "  ", "good"),
                (_doing(state, lane, gaps[n]), ink if lane.state != "free" else "plain"),
            ]
        )
    return rows


def _doing(state: State, lane: Lane, gap: Fraction) -> str:
    if lane.state != "free":
        return lane.state.upper()
    who = lanes.who_in(state, lane)
    doing = "carried" if bodies.carriers(state, who) else "down" if who.down else lane.order
    return doing if lane.pack else f"{doing:<7}{right(feet(abs(gap)), 9)}"


def _ink(lane: Lane) -> Ink:
    if lane.state != "free":
        return "good" if lane.state == "safe" else "alert"
    return "accent" if lane.pack else "strong"
