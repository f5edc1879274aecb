"""Watching the campaign's files. Only one dashboard may write: a second takes over in its turn."""

from textual.screen import Screen

from campaign_data.campaign import Campaign
from campaign_data.storage.folder import InUse
from core.refusal import Refusal
from tui.dashboard.line_queue import LineQueue

FOLLOW_EVERY_S = 1


class FileWatcher:
    def __init__(self, campaign: Campaign, queue: LineQueue) -> None:
        self.campaign, self.queue = campaign, queue
        self._was_refused = False
        self._last_fault = ""

    @property
    def read_only(self) -> bool:
        return self._was_refused and not self.campaign.writable

    def take(self, screen: Screen[None]) -> None:
        screen.set_interval(FOLLOW_EVERY_S, self._follow)
        try:
            if not self.queue.busy:
                self.campaign.claim()
        except Refusal as refusal:
            self._was_refused, self._last_fault = True, str(refusal)
            self.queue.view.say(str(refusal), "warning")

    def _follow(self) -> None:
        view = self.queue.view
        if self.queue.busy or self.queue.asking:
            return
        try:
            if self.campaign.follow():
                view.draw()
            if self.read_only:
                self.campaign.claim()
                view.say("The other Winded has closed, so this one can write now.")
                view.draw()
        except InUse:
            pass
        except Refusal as fault:
            if self.campaign.writable and str(fault) != self._last_fault:
                view.say(str(fault), "warning")
                view.draw()
            self._last_fault = str(fault)
        else:
            self._last_fault = ""
