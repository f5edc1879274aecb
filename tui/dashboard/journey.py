"""The road: what is left of today, how far the group has come, and who is worn."""

from core import wording
from core.rules import fatigue
from core.rules.marching_day import today
from core.rules.overland.pace import outlook
from core.state import HOUR, ZERO, State, day_of
from tui.widgets.pane import Pane
from tui.widgets.rows import Row, gauge, joined


class JourneyPane(Pane, can_focus=True):
    HELP = (
        "What is left of today's march over open ground; a new day begins at 08:00. Try march "
        "plains, force 30mi hills, plan 40mi forest, camp, and here PLACE. why gives the sums."
    )

    def draw(self, state: State, width: int) -> None:
        group, day = state.group, outlook(state)
        time = wording.span(round(day.hours_left * HOUR / 60) * 60, 2)
        points = f"{wording.number(day.points_left)} of {wording.counted(day.points, 'point')}"
        left = f"{points} left, {time}" if state.settings.travel == "points" else f"{time} left"
        to_go: Row = [
            ("Today ", "faint"),
            *gauge(day.points_left, day.points, 24 if width > 100 else 12, "good"),
            (
                f" {left if day.points_left else 'used up' if day.points else 'cannot travel'}",
                "plain",
            ),
        ]
        forced: Row = [("forced", "warning")] if today(group).forced else []
        setter: Row = [("pace: ", "faint"), (day.setter, "plain")] if day.setter else []
        miles = group.miles_today if group.miles_day == day_of(group.clock) else ZERO
        so_far: list[Row] = [
            [(wording.miles(miles), "strong"), (" today", "faint")],
            [(wording.miles(group.miles), "strong"), (" in all", "faint")],
            [("last place: ", "faint"), (group.place, "accent")] if group.place else [],
        ]
        rows = [joined([to_go, forced, setter]), joined(so_far), _worn(state)]
        self.show([row for row in rows if row], "Journey")


def on_the_road(state: State) -> bool:
    """From a march or a mount until the group next walks, and for as long as anyone is fatigued."""
    laden = any(who.mount or who.vessel or who.fatigue.days for who in state.members)
    return state.chase is None and (state.group.ground is not None or laden)


def _worn(state: State) -> Row:
    tired = {who.name: who.fatigue.days for who in state.members}
    tired |= {who.mount.name: who.mount.fatigue.days for who in state.members if who.mount}
    by_level: dict[int, list[str]] = {}
    for name, days in tired.items():
        by_level.setdefault(days, []).append(name)
    by_level.pop(0, None)
    levels: list[Row] = [
        [(f"fatigue {days}: {', '.join(names)}", "warning")] for days, names in by_level.items()
    ]
    barred = fatigue.barred_by(state)
    return joined([[(f"! no forcing ({barred})", "alert")] if barred else [], *levels])
