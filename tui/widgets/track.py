"""The chase: a track drawn to scale, a lane for each runner, and the forecast."""

from fractions import Fraction
from math import ceil

from rich.cells import cell_len

from core.reports.chases import escape_means
from core.rules import stamina
from core.rules.chases import initiative_chase, lanes
from core.rules.chases.odds import Forecast, forecasts
from core.state import InitiativeChase, Lane, StaminaChase, State
from core.wording import feet, number, percent, span
from tui.widgets.rows import SPACE, Ink, Row, in_columns, left, right, spread
from tui.widgets.vitals import con_ink

_FIGURES = f"{'Gap ft':>6} {'To go':>5} Wind Con Escape"
_FORECAST_WIDTH = 32
_BESIDE_FROM = 104


def chase_heading(state: State) -> str:
    chase = state.chase
    if chase is None:
        return ""
    return f"Chase · {span(chase.elapsed_s)}{f' · {chase.outcome}' if chase.outcome else ''}"


def chase_rows(state: State, width: int) -> list[Row]:
    match state.chase:
        case StaminaChase() as by_stamina:
            return _lanes(state, by_stamina, width)
        case InitiativeChase() as by_initiative:
            return _two_sides(by_initiative, width)
    return []


def _lanes(state: State, chase: StaminaChase, width: int) -> list[Row]:
    ahead = forecasts(state, chase)
    packs_first = sorted(chase.lanes.items(), key=lambda each: (each[1].pack is None, each[0]))
    names = {n: lanes.runner(state, lane).name for n, lane in packs_first}
    beside = width >= _BESIDE_FROM
    named = min(max(map(cell_len, names.values())), 14 if beside else 8)
    cells = max(8, width - named - len(_FIGURES) - 9 - beside * (_FORECAST_WIDTH + 2))
    positions = [lane.position for lane in chase.lanes.values()]
    start = min(positions)
    end = max(*positions, chase.goal or max(positions) + (max(positions) - start) / 4, start + 1)

    def cell_at(position: Fraction | None) -> int | None:
        if position is None or position > end:
            return None
        return round((position - start) / (end - start) * (cells - 1))

    scale = f"{number((end - start) / (cells - 1), 0 if end - start > 10 * cells else 1)} ft a dot"
    goal: Row = []
    if chase.goal and cells > 30:
        goal = [(f"safety {feet(chase.goal)} ", "faint"), ("╷", "good")]
    title = f" {_FIGURES}{'  If the orders stand' * beside}"
    rows: list[Row] = [
        [(" " * (named + 8), "plain"), *spread([(scale, "faint")], goal, cells), (title, "faint")]
    ]
    for n, lane in packs_first:
        forecast = ahead.get(n)
        marks: dict[int | None, tuple[str, Ink]] = {
            cell_at(chase.goal): ("┤", "good"),
            cell_at(forecast.caught_at if forecast else None): ("×", "warning"),
            cell_at(lane.position): ("◆" if lane.pack else "●", _lane_ink(lane)),
        }
        doing = lane.order if lane.state == "free" else lane.state.upper()
        rows.append(
            [
                (left(names[n], named) + " ", "accent" if lane.pack else "strong"),
                (f"{doing:<7}", "plain" if lane.state == "free" else _lane_ink(lane)),
                *_track(marks, cells),
                *_figures(state, chase, lane, forecast),
                *([("  " + forecast.text, _fate_ink(forecast))] if beside and forecast else []),
            ]
        )
    if not beside:
        told: list[Row] = [
            [(left(names[n], named) + " ", "plain"), (f.text, _fate_ink(f))]
            for n, f in ahead.items()
        ]
        rows += in_columns(told, 2 if len(told) > 2 else 1, width)
    return rows


def _track(marks: dict[int | None, tuple[str, Ink]], cells: int) -> Row:
    row: Row = []
    drawn = 0
    for cell in sorted(cell for cell in marks if cell is not None):
        row += [("·" * (cell - drawn), "faint"), marks[cell]]
        drawn = cell + 1
    return [*row, ("·" * (cells - drawn), "faint")]


def _figures(state: State, chase: StaminaChase, lane: Lane, forecast: Forecast | None) -> Row:
    who = lanes.runner(state, lane)
    to_go = number(max(Fraction(0), chase.goal - lane.position), 0) if chase.goal else "-"
    odds = percent(forecast.escape) if forecast and forecast.escape is not None else ""
    ink = con_ink(who)
    return [
        (f" {right(number(lanes.gap(chase, lane), 0), 6)} {right(to_go, 5)}", "plain"),
        (f" {int(stamina.wind(who)):>4}", "plain" if stamina.wind(who) else "faint"),
        (f" {stamina.con_now(who):>3}", "plain" if ink == "good" else ink),
        (f" {odds:>6}", _fate_ink(forecast) if forecast else "plain"),
    ]


def _lane_ink(lane: Lane) -> Ink:
    if lane.state != "free":
        return "good" if lane.state == "safe" else "alert"
    return "accent" if lane.pack else "strong"


def _fate_ink(forecast: Forecast) -> Ink:
    return "warning" if forecast.text.startswith(("caught", "never")) else "good"


def _two_sides(chase: InitiativeChase, width: int) -> list[Row]:
    party: Row = [("●", "strong")]
    others: Row = [("◆", "accent")]
    hunter, hunted = (others, party) if chase.party_flees else (party, others)
    cells = width - 3
    gap = min(cells, ceil(cells * chase.gap / (chase.escape or 2 * chase.gap or 1)))
    finish: Row = [("┤", "good")] if chase.escape else []
    track: Row = [*hunter, ("━" * gap, "remark"), *hunted, ("·" * (cells - gap), "faint"), *finish]
    sides: Row = [*party, (" the party  ", "plain"), *others, (f" the {chase.others}", "plain")]
    chance = initiative_chase.escape_chance(chase)
    told = (chase.outcome or "").upper() or f"{percent(chance)} {escape_means(chase)}"
    lead: Row = [("Gap", "faint"), SPACE, (initiative_chase.told(chase, chase.gap), "strong")]
    return [spread(sides, lead, width), track, [(told, "good" if chance >= 0.5 else "warning")]]
