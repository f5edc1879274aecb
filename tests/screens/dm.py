"""A DM at the keyboard, for Pilot tests."""

from contextlib import asynccontextmanager
from itertools import groupby, pairwise

from textual import events
from textual.geometry import Region

from campaign_data import library
from campaign_data.campaign import Campaign
from core import units
from core.status import status
from tui.app import Winded
from tui.dashboard.screen import Dashboard
from tui.widgets.themes import inks

_NAMES = {" ": "space"}
SIX = (
    "add Darien fighter lvl5 str18/50 con16 hp44 chain",
    "add Torgar dwarf fighter lvl3 con16 hp30 chain",
    "add Mike mage lvl5 con14 hp18",
    "add Rick ranger lvl4 con14 hp30 chain",
    "add Crystal cleric lvl4 con14 hp22 plate",
    "add Zoë thief",
)


def _painted(screen, y, spans):
    text = ""
    for (widget, region), run in groupby(spans, lambda span: screen.get_widget_at(span[0], y)):
        run = list(run)
        (strip,) = widget.render_lines(Region(0, y - region.y, region.width, 1))
        text += strip.crop(run[0][0] - region.x, run[-1][1] - region.x).text
    return text


class DM:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def campaign(self):
        return self.app.screen_stack[1].campaign

    @property
    def _busy(self):
        boards = [screen for screen in self.app.screen_stack if isinstance(screen, Dashboard)]
        dealing = getattr(self.app, "keys_in_hand", ()) and self.app.is_running
        return self.app.workers or dealing or any(board.queue.busy for board in boards)

    @property
    def status(self):
        return status(self.campaign.state)

    @property
    def entries(self):
        return self.campaign.timeline.revision[0]

    @property
    def screen(self):
        screen = self.app.screen
        width, height = screen.size
        regions = [widget.region for widget in screen.query("*")]
        edges = {x for region in regions for x in (region.x, region.right) if 0 < x < width}
        spans = list(pairwise(sorted({0, *edges, width})))
        return "".join(f"{_painted(screen, y, spans).rstrip()}\n" for y in range(height))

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

    def ink(self, text):
        """The ink of a text's first letter, where that text first appears."""
        row = self.row(text)
        style = self.app.screen.get_style_at(row.index(text), self.screen.splitlines().index(row))
        coloured = (ink for ink, each in inks(self.app).items() if each.color == style.color)
        return next(coloured, "plain")

    async def pastes(self, text):
        self.app.post_message(events.Paste(text))
        await self.settles()

    async def rattles(self, *keys):
        """All at once, as a held key or a fast typist sends them. Pilot waits between keys."""
        for key in keys:
            name = _NAMES.get(key, key)
            self.app.post_message(events.Key(name, key if len(key) == 1 else None))
        await self.settles()

    async def settles(self):
        await self.pilot.pause()
        while self._busy:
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
    async with app.run_test(size=size, notifications=True) as pilot:
        dm = DM(pilot)
        await dm.settles()
        yield dm


def opening(path, size=(80, 24)):
    return at_the(Winded(Campaign(path, seed=1)), size)


def after(*lines, size=(80, 24), rules="standard"):
    return opening(played(*lines, rules=rules), size)
