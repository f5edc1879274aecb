"""Pictures of whatever the log screen has found: miles a day, Con, and the itinerary."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from textual.color import Color
from textual_plotext import Plot, PlotextPlot

from campaign_data.mileage import by_period, miles_by_day
from campaign_data.queries.itinerary import itinerary
from campaign_data.records import Told
from campaign_data.timeline.story import Timeline
from core import wording
from core.rules import calendars, stamina
from core.state import Calendar
from tui.widgets.rows import Row, joined, left

_MOST_ENTRIES = 2_000


class Picture(PlotextPlot):
    def miles(self, entries: Sequence[Told]) -> list[Row]:
        """Each drawing returns its caption."""
        plot, marched = self._fresh(), miles_by_day(entries)
        if not marched:
            return [[("Nobody marched in what is listed.", "faint")]]
        size, bars = by_period(marched, max(4, (self.app.size.width - 10) // 3))
        for bar in (bar for bar in bars if bar.miles):
            marker, ink = ("▒", "error") if bar.forced else ("█", "success")
            plot.bar(
                [bar.day], [bar.miles], marker=marker, color=self._colour(ink), width=size / 2.5
            )
        ticks = [bar.day for bar in bars[:: -(-len(bars) // 12)]]
        plot.xticks([*ticks], [str(day) for day in ticks])
        plot.xlim(bars[0].day - size / 2, bars[-1].day + size / 2)
        plot.yticks(_round_figures(max(bar.miles for bar in bars)))
        plot.xlabel("day" if size == 1 else f"day (each bar is the mean of {size})")
        total, best = sum(day.miles for day in marched), max(marched, key=lambda day: day.miles)
        key: list[Row] = [[("█ normal", "good")], [("▒ forced", "alert")]]
        facts = f"{wording.miles(total)} in {wording.counted(len(marched), 'day')} on the road"
        farthest = f"most: {wording.number(best.miles)} on day {best.day}"
        return [joined([*key, [(facts, "plain")], [(farthest, "plain")]])]

    def con(self, timeline: Timeline, entries: list[Told]) -> list[Row]:
        """By change, not by the clock: a ten-second drain would vanish beside a day's march."""
        plot, entries = self._fresh(), entries[-_MOST_ENTRIES:]
        lines: dict[int, dict[int, int]] = {}
        names: dict[int, str] = {}
        moments = []
        for _, state in timeline.states(entries):
            names |= {who.id: who.name for who in state.party}
            moments.append({who.id: stamina.con_now(who) for who in state.party})
        changes = [cons for cons, _ in groupby(filter(None, moments))]
        for step, cons in enumerate(changes):
            for id_, con in cons.items():
                lines.setdefault(id_, {})[step] = con
        if not lines:
            return [[("Nobody was in the party in what is listed.", "faint")]]
        width, height = self.app.size
        across = max(1, min(len(lines), width // 26))
        down = max(1, min(ceil(len(lines) / across), (height - 6) // 6))
        lowest_first = sorted(lines, key=lambda id_: min(lines[id_].values()))
        charted = sorted(lowest_first[: across * down])
        top = max(max(line.values()) for line in lines.values())
        plot.subplots(down, across)
        for place, id_ in enumerate(charted):
            chart = plot.subplot(place // across + 1, place % across + 1) if across > 1 else plot
            cons = lines[id_]
            least, most = min(cons.values()), max(cons.values())
            steps = [step + edge for step in cons for edge in (0, 1)]
            heights = [con for con in cons.values() for _ in (0, 1)]
            ink = "warning" if least < most else "success"
            chart.plot(steps, heights, marker="hd", color=self._colour(ink), fillx=True)
            chart.title(left(names[id_], 20).rstrip())
            chart.xlim(0, len(changes))
            chart.ylim(0, top)
            chart.xticks([])
            chart.yticks([*{least, most}])
        for place in range(len(charted), across * down):
            plot.subplot(place // across + 1, place % across + 1).frame(False)
        span = f"{wording.moment(entries[0].start)} to {wording.moment(entries[-1].end)}"
        only = f"; the {len(charted)} who fell lowest" if len(charted) < len(lines) else ""
        return [[(f"Change by change, from {span}{only}.", "plain")]]

    def _fresh(self) -> Plot:
        self.plt.main().clear_figure()
        self.refresh()
        return self.plt

    def _colour(self, ink: str) -> tuple[int, int, int]:
        return Color.parse(self.app.theme_variables[f"text-{ink}"]).rgb


def itinerary_rows(entries: Sequence[Told], calendar: Calendar | None) -> list[Row]:
    rows: list[Row] = []
    for stop in itinerary(entries):
        if rows or stop.miles:
            days = wording.counted(stop.days, "day") if stop.days else "the same day"
            rows.append([("│  ", "faint"), (f"{wording.miles(stop.miles)}, {days}", "faint")])
        place: Row = [
            ("● ", "accent"),
            (stop.place, "strong"),
            (f" [{stop.group}]" * bool(stop.group), "plain"),
        ]
        date: Row = [(calendars.day_and_date(calendar, stop.day), "plain")]
        rows.append(joined([place, date, [(f"{wording.miles(stop.miles_total)} in all", "plain")]]))
    return rows or [
        [("No place is named in what is listed. Name one with: here Crow Ford", "faint")]
    ]


def _round_figures(most: float) -> list[float]:
    step = next((each for each in (1, 2, 5, 10, 20, 50, 100, 500) if most <= 6 * each), 1_000)
    return list(range(0, int(most) + 1, step))
