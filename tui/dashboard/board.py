"""The panes that show the table, and how they share the room."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from campaign_data.campaign import Campaign
from tui.dashboard.chase import ChasePane
from tui.dashboard.header import ClockBar
from tui.dashboard.journey import JourneyPane, on_the_road
from tui.dashboard.log import LogPane
from tui.dashboard.party import PartyPane, rows_wanted
from tui.dashboard.timers import TimersPane, width_wanted

BOXED_FROM = 27
"""With fewer rows, a chase leaves no room for boxes, so each pane keeps only its top rule."""

LEAST_LOG = 3


class _Upper(Horizontal):
    BLANK = True  # Its panes cover it, so Textual need not paint it.


class Board(Vertical):
    BLANK = True

    def __init__(self) -> None:
        super().__init__()
        self.clock, self.party, self.timers = ClockBar(), PartyPane(), TimersPane()
        self.chase, self.journey, self.log_pane = ChasePane(), JourneyPane(), LogPane()
        self.upper = _Upper(self.party, self.timers)

    def compose(self) -> ComposeResult:
        yield from (self.clock, self.upper, self.chase, self.journey, self.log_pane)

    def draw(self, campaign: Campaign, width: int, height: int, covered: int) -> None:
        """Sizes come from the state alone, so a plain turn costs no new layout."""
        state = campaign.state
        tight = state.chase is not None and height < BOXED_FROM
        across, down = (2, 1) if tight else (4, 2)  # What the frames and padding take.
        self.set_class(tight, "tight")
        self.clock.draw(state, campaign.name, width - 2, read_only=not campaign.writable)
        self.log_pane.draw(campaign.timeline, width - across, max(0, covered - (down - 1)))

        # The log is promised its few rows, the chase or journey takes what it needs of the
        # rest, and the party has what remains.
        room = height - 1 - (LEAST_LOG + down)
        self.chase.display, self.journey.display = state.chase is not None, on_the_road(state)
        for pane in (self.chase, self.journey):
            if pane.display:
                pane.draw(state, width - across)
                pane.styles.height = rows = max(0, min(len(pane.rows) + down, room - 2 - down))
                room -= rows

        side = width_wanted(state, most=width // 3 - 1)
        self.timers.display, self.timers.styles.width = side > 0, side
        self.timers.draw(state, side - across)
        folded = state.chase is not None and rows_wanted(state) + down > room
        self.party.draw(state, width - side - across, folded=folded)
        wanted = max(len(self.party.rows), min(len(self.timers.rows), 2 if tight else 6))
        self.upper.styles.height = max(0, min(wanted + down, room, max(11, height * 3 // 5)))
