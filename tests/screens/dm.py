"""A DM at the keyboard, for Pilot tests."""

from contextlib import asynccontextmanager

from campaign_data import library
from campaign_data.campaign import Campaign
from core import units
from core.status import status
from tui.app import Winded
from tui.dashboard.screen import Dashboard

SIX = (
    "add Darien fighter lvl5 str18/50 con16 hp44 chain",
    "add Torgar dwarf fighter lvl3 con16 hp30 chain",
    "add Mike mage lvl5 con14 hp18",
    "add Rick ranger lvl4 con14 hp30 chain",
    "add Crystal cleric lvl4 con14 hp22 plate",
    "add Zoë thief",
)


class DM:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def campaign(self):
        return self.app.screen_stack[1].campaign

    @property
    def _dashboards(self):
        return [screen for screen in self.app.screen_stack if isinstance(screen, Dashboard)]

    @property
    def status(self):
        return status(self.campaign.state)

    @property
    def entries(self):
        return self.campaign.timeline.revision[0]

    @property
    def screen(self):
        strips = self.app.screen._compositor.render_strips()
        return "\n".join(strip.text.rstrip() for strip in strips) + "\n"

    @property
    def typed(self):
        return self.app.focused.value

    def sees(self, *texts):
        for text in texts:
            assert text in self.screen, f"{text!r} is not in:\n{self.screen}"

    def row(self, text):
        """The first row that holds a text."""
        self.sees(text)
        return next(row for row in self.screen.splitlines() if text in row)

    async def settles(self):
        await self.pilot.pause()
        while self.app.workers or any(board.clerk.busy for board in self._dashboards):
            await self.pilot.pause(0.01)
        await self.pilot.pause()

    async def presses(self, *keys):
        await self.pilot.press(*keys)
        await self.settles()

    async def writes(self, text):
        self.app.focused.insert_text_at_cursor(text)
        await self.settles()

    async def types(self, *lines):
        for line in lines:
            self.app.focused.insert_text_at_cursor(line)
            await self.presses("enter")

    async def clicks(self, text):
        rows = self.screen.splitlines()
        y = rows.index(self.row(text))
        await self.pilot.click(offset=(rows[y].index(text), y))
        await self.settles()


def played(*lines, name="The Barrow", rules="standard"):
    path = library.create(name, rules)
    with Campaign(path, seed=1) as campaign:
        for line in lines:
            campaign.run(line)
    return path


@asynccontextmanager
async def at_the(app, size=(80, 24)):
    units.load()
    async with app.run_test(size=size) as pilot:
        dm = DM(pilot)
        await dm.settles()
        yield dm


def opening(path, size=(80, 24)):
    return at_the(Winded(Campaign(path, seed=1)), size)


def after(*lines, size=(80, 24), rules="standard"):
    return opening(played(*lines, rules=rules), size)
