"""Seeded random lines, keys, clicks and resizes: the screen must never fail or drift."""

import random

import pytest

from campaign_data.campaign import Campaign
from core.commands import COMMANDS
from tests.conftest import SOAK
from tests.screens.dm import SIX, after
from tui.dashboard.keys import KEYS

LINES = [
    line
    for name, each in COMMANDS.items()
    if name not in ("quit", "export")
    for line in each.examples
]
LINES += ["go 3", "end", "end", "hurt darien 50", "remove party", "pursue ogre gap 9ft", "1", ""]
PRESSES = [key.name for key in KEYS if key.name not in ("ctrl+q", "ctrl+p")]
PRESSES += ["escape"] * 8 + ["tab", "up", "down", "left", "right", "pageup", "pagedown", "enter"]


@pytest.mark.parametrize("seed", range(40 if SOAK else 2))
async def test_nothing_a_dm_can_press_breaks_the_screen(seed):
    dice = random.Random(seed)
    async with after(*SIX) as dm:
        dashboard = dm.app.screen
        for _ in range(120 if SOAK else 50):
            roll = dice.random()
            if roll < 0.55 and dm.app.screen is dashboard:
                dashboard.entered(dice.choice(LINES))
            elif roll < 0.9:
                await dm.pilot.press(dice.choice(PRESSES))
            elif roll < 0.96:
                width, height = dm.app.size
                await dm.pilot.click(offset=(dice.randrange(width), dice.randrange(height - 1)))
            else:
                await dm.pilot.resize_terminal(dice.randrange(30, 160), dice.randrange(8, 50))
            await dm.settles()
            assert "fault of its own" not in dm.screen
        assert Campaign(dm.campaign.folder.path).state == dm.campaign.state
