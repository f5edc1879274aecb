"""The log itself: game sessions down the side, the entries, and the chosen one in full."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal

from campaign_data.records import Summary
from campaign_data.search import matching
from campaign_data.storage.log import Progress
from campaign_data.timeline.timeline import Timeline
from core.wording import counted
from tui.review.detail import Detail
from tui.review.enquiry import Enquiry
from tui.review.lists import EntryList, SessionList
from tui.review.mending import mends_for
from tui.review.picker import Picked
from tui.review.view import View
from tui.widgets.keybar import Key
from tui.widgets.pane import Pane


class Listing(NamedTuple):
    sentences: list[matching.Sentence]
    entries: int
    filtered: bool


class LogView(View[Listing]):
    WHOLE_CAMPAIGN = False

    def __init__(self, timeline: Timeline, sessions: SessionList) -> None:
        super().__init__()
        self.sessions = sessions
        self.entries = EntryList(timeline)
        self.detail = Detail(timeline)
        self.steered: Pane = self.entries.add_class("steered")

    def compose(self) -> ComposeResult:
        yield Horizontal(self.sessions, self.entries)
        yield self.detail

    @property
    def chosen(self) -> Summary | None:
        picked = self.entries.picked
        return picked[1] if picked else None

    @property
    def keys(self) -> list[Key]:
        mends = [mend.key for mend in mends_for(self.chosen, self.entries.state)]
        step = [Key("←→", "Step")] * self.detail.has_a_chase
        menu = [Key("enter", "Menu", rank=2)] * bool(mends)
        return [*step, *mends, *menu, Key("tab", "Pane", rank=1), Key("↑↓", "Choose", rank=3)]

    def gather(self, enquiry: Enquiry, progress: Progress) -> Listing:
        entries = enquiry.entries(progress)
        sentences = matching.sentences(entries, enquiry.wanted.days)
        return Listing(sentences, len(entries), bool(enquiry.words))

    def take(self, heading: str, gathered: Listing) -> None:
        heading = f"{heading} · {counted(gathered.entries, 'entry', plural='entries')}"
        self.entries.nothing = matching.NO_MATCH if gathered.filtered else matching.NOTHING_YET
        cursor = 0 if gathered.filtered else len(gathered.sentences)
        self.entries.fill(gathered.sentences, cursor, heading)
        self.detail.open(self.chosen)

    def clear(self, heading: str) -> None:
        self.entries.nothing = ""
        self.entries.fill((), 0, heading)
        self.detail.open(None)

    def steer(self, key: str) -> bool:
        if key in ("tab", "shift+tab"):
            panes: list[Pane] = [self.entries, self.sessions, self.detail]
            self._steer(panes[(panes.index(self.steered) + (1 if key == "tab" else -1)) % 3])
        elif key in ("left", "right") and self.detail.has_a_chase:
            self.entries.step(1 if key == "right" else -1)
        else:
            return self.steered.steer(key)
        return True

    def on_picked(self, event: Picked) -> None:
        if self.display:
            self._steer(event.picker)
        if event.picker is self.entries:
            self.detail.open(self.chosen)

    def _steer(self, pane: Pane) -> None:
        self.steered.remove_class("steered")
        self.steered = pane.add_class("steered")
