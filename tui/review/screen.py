"""The log screen: game sessions, entries, a filter and pictures. It never touches the live game."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Label
from textual.worker import get_current_worker

from campaign_data.campaign import Campaign
from campaign_data.queries import search
from campaign_data.queries.answers import NO_MATCH
from campaign_data.records import Told
from campaign_data.timeline.sessions import Session, sessions
from core.language.filters import LogFilter, filter_from
from core.outcomes import Day
from core.refusal import Refusal
from core.wording import counted
from tui.review.detail import Detail
from tui.review.lists import EntryList, SessionList
from tui.review.picker import Picked
from tui.widgets.errand import Errand
from tui.widgets.keybar import Key, KeyBar
from tui.widgets.pane import Pane
from tui.widgets.rows import Ink
from tui.widgets.status_line import StatusLine
from tui.widgets.text_field import TextField

if TYPE_CHECKING:
    from tui.review.charts import Picture

VIEWS = {"f2": "Miles a day", "f3": "Con", "f4": "Itinerary"}
KEYS = (
    Key("escape", "Back"),
    Key("↑↓", "Choose"),
    Key("tab", "Pane"),
    Key("f2", "Miles"),
    Key("f3", "Con"),
    Key("f4", "Itinerary"),
    Key("ctrl+q", "Quit", rank=1),
)
_HELP = "Type to filter. The arrows choose, and Tab moves them to another pane."
_STEP = Key("←→", "Step")
_PLACEHOLDER = "type a name, a kind (chase, march…), day 10-12, session 4, or any words"


class Found(NamedTuple):
    entries: list[Told]
    sentences: list[search.Sentence]
    summary: str


class SearchNews(Message):
    def __init__(self, search: int, news: Found | str) -> None:
        super().__init__()
        self.search = search
        self.news = news


class _Abandoned(Exception):
    """A newer search has taken over."""


class Review(Screen[Errand | None]):
    AUTO_FOCUS = "TextField"

    def __init__(self, campaign: Campaign, words: str = "") -> None:
        super().__init__()
        self.campaign = campaign
        self.sessions, self.entries, self.detail = SessionList(), EntryList(), Detail()
        self.lists = Horizontal(self.sessions, self.entries)
        self.status, self.keybar, self.caption = StatusLine(), KeyBar(), Pane()
        self.field = TextField(words, _PLACEHOLDER, select_on_focus=False, compact=True)
        self.picture: Picture | None = None
        self.steered: Pane = self.entries
        self.found = Found([], [], "")
        self.view = ""
        self._session_chosen = False
        self._words, self._searches = words, 0

    def compose(self) -> ComposeResult:
        yield Horizontal(Label("Find: "), self.field, id="prompt")
        yield from (self.status, self.lists, self.detail, self.caption, self.keybar)

    def on_mount(self) -> None:
        self.field.cursor_blink = self.caption.display = False
        self.entries.calendar = self.campaign.state.calendar
        self.entries.add_class("steered")
        newest_first = sessions(self.campaign.timeline)[::-1]
        self.sessions.fill([None, *newest_first], 0 if self._words else 1, "Sessions")
        self._search()

    def on_resize(self) -> None:
        self._draw_detail()

    def on_input_changed(self, event: TextField.Changed) -> None:
        if event.value != self._words:
            if not self._words:
                self.sessions.point_at(0)
            self._words = event.value
            self._search()

    def on_picked(self, event: Picked) -> None:
        if not self.view:
            self._steer(event.picker)
        if event.picker is self.sessions:
            self._session_chosen = True
            self._search()
        else:
            self._draw_detail()

    async def on_key(self, event: events.Key) -> None:
        key = event.key
        if key in VIEWS or (key == "escape" and self.view):
            await self._turn_to("" if VIEWS.get(key, self.view) == self.view else VIEWS[key])
        elif key == "escape" and self.field.value:
            self.field.value = ""
        elif key == "f1":
            self._say(_HELP, "remark")
        elif key in ("escape", "f5"):
            self.dismiss()
        elif key in ("tab", "shift+tab"):
            panes: list[Pane] = [self.entries, self.sessions, self.detail]
            self._steer(panes[(panes.index(self.steered) + (1 if key == "tab" else -1)) % 3])
        elif key in ("left", "right") and self.detail.has_a_chase and not self.view:
            self.entries.step(1 if key == "right" else -1)
        elif not self._under_the_arrows().steer(key):
            return
        event.stop()

    def on_search_news(self, event: SearchNews) -> None:
        if event.search != self._searches:
            return
        if isinstance(event.news, str):
            self._say(event.news, "remark")
            return
        self.found = found = event.news
        session = self.sessions.picked
        count = counted(len(found.entries), "entry", plural="entries")
        heading = f"{session.heading if session else 'All sessions'} · {count}"
        self.entries.fill(found.sentences, 0 if self._words else len(found.sentences), heading)
        self._say(found.summary, "accent" if found.entries else "warning")
        self._draw_detail()
        self._draw_view()

    def _search(self) -> None:
        self._searches += 1
        session = self.sessions.picked
        work = partial(self._in_a_thread, self._searches, self._words, session)
        self.run_worker(work, thread=True, exclusive=True)

    def _in_a_thread(self, number: int, words: str, session: Session | None) -> None:
        def progress(done: int, total: int) -> None:
            if get_current_worker().is_cancelled:
                raise _Abandoned
            if done % 25 == 24:
                self.post_message(SearchNews(number, f"Searching… {done / total:.0%}"))

        try:
            wanted = filter_from(words, self.campaign.state)
            if session and wanted.sessions is None:
                wanted = wanted._replace(sessions=range(session.number, session.number + 1))
            summary = self._summary(wanted)
            entries = list(search.search(self.campaign.timeline, wanted, progress))
            found = Found(entries, search.sentences(entries, wanted.days), summary)
        except _Abandoned:
            return
        except (Refusal, OSError) as refusal:
            found = Found([], [], str(refusal))
        nothing = NO_MATCH if words else "Nothing is logged yet."
        summary = found.summary or ("" if found.entries else nothing)
        self.post_message(SearchNews(number, found._replace(summary=summary)))

    def _summary(self, wanted: LogFilter) -> str:
        """For a single day: where the party was, and how far it had come."""
        if wanted.days is None or len(wanted.days) > 1 or wanted.days.start < 1:
            return ""
        return self.campaign.meet(Day(wanted.days.start)).text.partition("\n")[0]

    def _say(self, text: str, ink: Ink) -> None:
        self.status.say(text, ink)

    def _steer(self, pane: Pane) -> None:
        self.steered.remove_class("steered")
        self.steered = pane.add_class("steered")

    def _under_the_arrows(self) -> Pane:
        """Over a chart, the arrows go through the game sessions."""
        return (
            self.caption
            if self.view == "Itinerary"
            else self.sessions
            if self.view
            else self.steered
        )

    def _draw_detail(self) -> None:
        picked, size = self.entries.picked, self.app.size
        try:
            self.detail.draw(
                self.campaign.timeline, picked[1].number if picked else None, size.width - 4
            )
        except (Refusal, OSError) as refusal:
            self._say(str(refusal), "alert")
        self.detail.styles.height = (size.height - 3) // 2
        self.keybar.draw([*KEYS[:2], *[_STEP] * self.detail.has_a_chase, *KEYS[2:]], size.width - 2)

    async def _turn_to(self, view: str) -> None:
        from tui.review.charts import Picture

        if self.picture is None:
            self.picture = Picture()
            await self.mount(self.picture, before=self.keybar)
        self.view = view
        if view and not self._session_chosen and not self._words:
            # The road is best seen whole, and Con one evening at a time.
            self.sessions.point_at(1 if view == "Con" else 0)
            self._search()
        self.lists.display = self.detail.display = not view
        self.caption.display, self.picture.display = bool(view), view in ("Miles a day", "Con")
        self._draw_view()

    def _draw_view(self) -> None:
        if not self.view or self.picture is None:
            return
        from tui.review.charts import itinerary_rows

        entries, heading = (
            self.found.entries,
            f"{self.view} · {self.entries.heading.rpartition(' · ')[0]}",
        )
        if self.view == "Itinerary":
            rows = itinerary_rows(entries, self.campaign.state.calendar)
        elif self.view == "Con":
            rows = self.picture.con(self.campaign.timeline, entries)
        else:
            rows = self.picture.miles(entries)
        self.caption.styles.height = len(rows) + 2 if self.picture.display else "1fr"
        self.caption.show(
            rows, f"{heading} · ↑↓ other sessions" if self.picture.display else heading, top=0
        )
