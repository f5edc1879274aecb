"""A chase of either kind, as rows."""

from math import ceil

from core.chases import initiative_chase
from core.chases.reports import escape_means
from core.state import InitiativeChase, StaminaChase, State
from core.wording import percent, span
from tui.widgets.lanes import Lanes
from tui.widgets.rows import SPACE, Row, spread


def chase_heading(state: State) -> str:
    chase = state.chase
    if chase is None:
        return ""
    return f"Chase · {span(chase.elapsed_s)}{f' · {chase.outcome}' if chase.outcome else ''}"


def chase_rows(state: State, width: int) -> list[Row]:
    match state.chase:
        case StaminaChase() as by_stamina:
            return Lanes(state, by_stamina).rows(width)
        case InitiativeChase() as by_initiative:
            return [*sides_rows(by_initiative, width), _chance_row(by_initiative)]
    return []


def sides_rows(chase: InitiativeChase, width: int) -> list[Row]:
    party: Row = [("●", "strong")]
    others: Row = [("◆", "accent")]
    hunter, hunted = (others, party) if chase.party_flees else (party, others)
    cells = width - 3
    gap = min(cells, ceil(cells * chase.gap / (chase.escape or 2 * chase.gap or 1)))
    finish: Row = [("┤", "good")] if chase.escape else []
    track: Row = [*hunter, ("━" * gap, "remark"), *hunted, ("·" * (cells - gap), "faint"), *finish]
    sides: Row = [*party, (" the party  ", "plain"), *others, (f" the {chase.others}", "plain")]
    lead: Row = [("Gap", "faint"), SPACE, (initiative_chase.told(chase, chase.gap), "strong")]
    return [spread(sides, lead, width), track]


def _chance_row(chase: InitiativeChase) -> Row:
    chance = initiative_chase.escape_chance(chase)
    told = (chase.outcome or "").upper() or f"{percent(chance)} {escape_means(chase)}"
    return [(told, "good" if (chance >= 0.5) == chase.party_flees else "warning")]
