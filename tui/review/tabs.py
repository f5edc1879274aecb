"""The views of the log screen, and the row of their names."""

from collections.abc import Callable
from typing import Any, NamedTuple

from textual import events
from textual.message import Message

from core.state import State
from tui.review.view import View
from tui.widgets.pane import Pane
from tui.widgets.rows import Row, spread, width_of

NEXT_VIEW, PREVIOUS_VIEW = "ctrl+n", "ctrl+b"


def _has_travelled(state: State) -> bool:
    return any(group.miles or group.place for group in state.groups.values())


class Tab(NamedTuple):
    name: str
    key: str = ""
    when: Callable[[State], object] = lambda state: True  # Otherwise its name is not offered.


TABS = LOG, JOURNAL, MAP, MILES, CON, PLACES, TOTALS = (
    Tab("Log"),
    Tab("Journal"),
    Tab("Map", when=_has_travelled),
    Tab("Miles", "f2", _has_travelled),
    Tab("Con", "f3", lambda state: state.characters),
    Tab("Places", "f4", _has_travelled),
    Tab("Totals", when=_has_travelled),
)


def new_view(tab: Tab) -> View[Any]:
    """The view for any tab but the log.

    Imported late, since the plotting library is slow to load.
    """
    if tab in (MILES, CON):
        from tui.review.charts import ConView, MilesView

        return MilesView() if tab == MILES else ConView()
    if tab == MAP:
        from tui.review.map_view import MapView

        return MapView()
    from tui.review.pages import JournalView, PlacesView, TotalsView

    return JournalView() if tab == JOURNAL else PlacesView() if tab == PLACES else TotalsView()


class TabBar(Pane):
    class Chosen(Message):
        def __init__(self, tab: Tab) -> None:
            super().__init__()
            self.tab = tab

    def __init__(self, state: State) -> None:
        super().__init__()
        self.state, self.current = state, LOG
        self._tab_at: list[Tab] = []

    @property
    def offered(self) -> list[Tab]:
        return [tab for tab in TABS if tab.when(self.state) or tab == self.current]

    def after(self, steps: int) -> Tab:
        offered = self.offered
        return offered[(offered.index(self.current) + steps) % len(offered)]

    def point_at(self, current: Tab) -> None:
        self.current, self._tab_at = current, []
        row: Row = []
        for tab in self.offered:
            name: Row = [(f" {tab.name} ", "plain")]
            if tab == current:
                name = [(f"[{tab.name}]", "accent")]
            key: Row = [(f" {tab.key.upper()}", "faint")] if tab.key else []
            row += [*key, *name, (" ", "plain")]
            self._tab_at += [tab] * (width_of(row) - len(self._tab_at))
        self.show([spread(row, [("^N", "accent"), (" Next", "plain")], self.size.width)])

    def on_resize(self) -> None:
        self.point_at(self.current)

    def on_click(self, event: events.Click) -> None:
        if offset := event.get_content_offset(self):
            on_a_name = offset.x < len(self._tab_at)
            self.post_message(self.Chosen(self._tab_at[offset.x] if on_a_name else self.after(1)))
