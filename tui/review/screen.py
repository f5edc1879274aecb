"""The log screen: a filter, a game session, and views of what they find.

It never touches the live game. A mending is handed to the dashboard as a line.
"""

from functools import partial
from typing import Any, ClassVar

from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Label

from campaign_data.campaign import Campaign
from campaign_data.storage.log import Progress
from campaign_data.timeline.sessions import sessions
from core.outcomes import Day
from tui.review.enquiry import Enquiry, Searcher
from tui.review.lists import SessionList
from tui.review.log_view import LogView
from tui.review.mending import MEND_KEYS, MendMenu, mends_for
from tui.review.picker import Picked
from tui.review.tabs import LOG, NEXT_VIEW, PREVIOUS_VIEW, TABS, Tab, TabBar, new_view
from tui.review.view import View
from tui.widgets.handed_line import HandedLine
from tui.widgets.keybar import Key, KeyBar
from tui.widgets.rows import Ink
from tui.widgets.status_line import StatusLine
from tui.widgets.text_field import TextField

_HELP = "Type to filter, or type a view's name and press Enter. Every key can be clicked."
_PLACEHOLDER = "a name, a kind (chase, march…), day 10-12, session 4, or any words"
_STEERING = ("up", "down", "left", "right", "pageup", "pagedown", "home", "end", "tab", "shift+tab")
_SESSION_STEPS = {"tab": 1, "shift+tab": -1, "down": 1, "up": -1}


class Review(Screen[HandedLine | None]):
    CSS = """
    TabBar { height: 1; border: none; background: $panel; }
    SessionList { width: 27%; min-width: 20; max-width: 30; }
    EntryList { width: 1fr; }
    """
    AUTO_FOCUS = "TextField"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, action, priority=True)  # Ahead of the find field's own.
        for key, action in (
            ("escape", "back"),
            ("enter", "enter"),
            ("f1", "help"),
            (NEXT_VIEW, "next_view(1)"),
            (PREVIOUS_VIEW, "next_view(-1)"),
            *((tab.key, f"view({index})") for index, tab in enumerate(TABS) if tab.key),
            *((key, f"mend('{key}')") for key in MEND_KEYS),
            *((key, f"steer('{key}')") for key in _STEERING),
        )
    ]

    def __init__(self, campaign: Campaign, words: str = "", opening: Tab = LOG) -> None:
        super().__init__()
        self.campaign, timeline = campaign, campaign.timeline
        self.field = TextField(words, _PLACEHOLDER, select_on_focus=False, compact=True)
        self.tabs, self.status, self.keybar = TabBar(timeline.state), StatusLine(), KeyBar()
        self.sessions = SessionList()
        self.log_view = LogView(timeline, self.sessions)
        self.views: dict[Tab, View[Any]] = {LOG: self.log_view}
        self.enquiry = Enquiry(timeline, words, None)
        self.searcher = Searcher(self, so_far=self._searching, failed=self._failed)
        self._session_chosen, self._opening = False, opening

    @property
    def view(self) -> View[Any]:
        return self.views[self.tabs.current]

    def compose(self) -> ComposeResult:
        yield self.tabs
        yield Horizontal(Label("Find: "), self.field, id="prompt")
        yield from (self.status, self.log_view, self.keybar)

    async def on_mount(self) -> None:
        self.field.cursor_blink = self.status.display = False
        newest_first = sessions(self.campaign.timeline)[::-1]
        self.sessions.fill([None, *newest_first], 0 if self.field.value else 1, "Sessions")
        if self._opening == LOG:
            self._look()
        else:
            await self._turn_to(self._opening)

    def on_resize(self) -> None:
        self._draw_keys()

    def on_view_drawn(self) -> None:
        self._draw_keys()

    def on_input_changed(self) -> None:
        if self.field.value != self.enquiry.words:
            if not self.enquiry.words:
                self.sessions.point_at(0)
            self._look()

    def on_picked(self, event: Picked) -> None:
        if event.picker is self.sessions:
            self._session_chosen = True
            self._look()
        self._draw_keys()

    async def on_tab_bar_chosen(self, event: TabBar.Chosen) -> None:
        await self._turn_to(event.tab)

    async def action_back(self) -> None:
        if self.tabs.current not in (LOG, self._opening):
            await self._turn_to(LOG)
        elif self.field.value:
            self.field.value = ""
        else:
            self._leave(None)

    async def action_enter(self) -> None:
        named = [tab for tab in TABS if tab.name.lower() == self.field.value.strip().lower()]
        entry = self.log_view.chosen if self.tabs.current == LOG else None
        if named:
            self.field.value = ""
            await self._turn_to(named[0])
        elif entry and (mends := mends_for(entry, self.campaign.state)):
            self.app.push_screen(MendMenu(entry, mends), self._mend_chosen)

    def action_help(self) -> None:
        self._say(_HELP, "remark")

    async def action_next_view(self, steps: int) -> None:
        await self._turn_to(self.tabs.after(steps))

    async def action_view(self, index: int) -> None:
        await self._turn_to(LOG if TABS[index] == self.tabs.current else TABS[index])

    def action_mend(self, key: str) -> None:
        entry = self.log_view.chosen if self.tabs.current == LOG else None
        for mend in mends_for(entry, self.campaign.state):
            if mend.key.name == key:
                self._leave(mend.handed)

    def action_steer(self, key: str) -> None:
        """What the view has no use for goes through the game sessions, or to the find field."""
        if self.view.steer(key):
            return
        if key not in _SESSION_STEPS:
            raise SkipAction
        self.sessions.go_round(_SESSION_STEPS[key])

    def _mend_chosen(self, handed: HandedLine | None) -> None:
        if handed:
            self._leave(handed)

    def _leave(self, handed: HandedLine | None) -> None:
        if self.is_active:
            self.dismiss(handed)

    async def _turn_to(self, tab: Tab) -> None:
        if tab not in self.views:
            self.views[tab] = new_view(tab)
            await self.mount(self.views[tab], before=self.keybar)
        self.tabs.point_at(tab)
        for view in self.views.values():
            view.display = view is self.view
        if not self._session_chosen and not self.field.value:
            self.sessions.point_at(0 if self.view.WHOLE_CAMPAIGN else 1)
        self._look()

    def _look(self) -> None:
        asked = self.field.value, self.sessions.picked
        if asked != (self.enquiry.words, self.enquiry.session):
            self.enquiry = Enquiry(self.campaign.timeline, *asked)
        self.searcher.start(partial(self._gather, self.view, self.enquiry), self._found)
        self._draw_keys()

    def _gather(self, view: View[Any], enquiry: Enquiry, progress: Progress) -> tuple[str, Any]:
        """For a single day, it also says where the party was and how far it had come."""
        days, standing = enquiry.wanted.days, ""
        if days and len(days) == 1 and days.start >= 1:
            standing = self.campaign.meet(Day(days.start)).text.partition("\n")[0]
        return standing, view.gather(enquiry, progress)

    def _found(self, news: tuple[str, Any]) -> None:
        standing, gathered = news
        self._say(standing, "accent")
        self.view.take(self._heading, gathered)
        self._draw_keys()

    def _searching(self, share: float) -> None:
        self.view.clear(f"{self._heading} · Searching… {share:.0%}")

    def _failed(self, reason: str) -> None:
        self._say(reason, "warning")
        self.view.clear(self._heading)
        self._draw_keys()

    @property
    def _heading(self) -> str:
        tab = self.tabs.current
        return self.enquiry.scope if tab == LOG else f"{tab.name} · {self.enquiry.scope}"

    def _say(self, text: str, ink: Ink) -> None:
        self.status.display = bool(text)
        self.status.say(text, ink)

    def _draw_keys(self) -> None:
        self.keybar.draw([Key("escape", "Back"), *self.view.keys], self.app.size.width - 2)
