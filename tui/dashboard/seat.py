"""Only one dashboard may write. A second follows it, and takes over when it closes."""

from contextlib import suppress

from textual.screen import Screen

from campaign_data.campaign import Campaign
from core.refusal import Refusal
from tui.dashboard.clerk import Clerk

FOLLOW_EVERY_S = 1


class Seat:
    def __init__(self, campaign: Campaign, clerk: Clerk) -> None:
        self.campaign, self.clerk = campaign, clerk
        self._was_refused = False

    @property
    def read_only(self) -> bool:
        return self._was_refused and not self.campaign.writable

    def take(self, screen: Screen[None]) -> None:
        try:
            if not self.clerk.busy:
                self.campaign.claim()
        except Refusal as refusal:
            self._was_refused = True
            self._following = screen.set_interval(FOLLOW_EVERY_S, self._follow)
            self.clerk.view.say(str(refusal), "warning")

    def _follow(self) -> None:
        view = self.clerk.view
        if self.clerk.busy:
            return
        with suppress(Refusal):
            if self.campaign.follow():
                view.draw()
            self.campaign.claim()
            self._following.stop()
            view.say("The other Winded has closed, so this one can write now.")
            view.draw()
