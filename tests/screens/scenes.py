"""Screens from the demo campaign. They are both the snapshot tests and the manual's pictures."""

import re
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from campaign_data import demo
from campaign_data.campaign import Campaign
from tests.screens.dm import at_the
from tui.app import Winded

SNAPSHOTS = Path(__file__).with_name("snapshots")
TONIGHT = datetime(2026, 3, 7, 12).astimezone()


class Scene(NamedTuple):
    size: tuple[int, int]
    lines: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()


_FLIGHT = ("rest", "chase worgs gap 200ft goal 600ft", "sprint", "go")
SCENES = {
    "dashboard": Scene((120, 30), (*_FLIGHT, "go dice 7 12 4 9 3")),
    "chase": Scene((80, 24), _FLIGHT, ("f2",)),
    "journey": Scene((80, 24), ("camp", "force 20mi plains dice 3 17 5 8 2", "here Greyfen")),
    "groups": Scene((80, 24), ("split rick mike as scouts", "walk 360", "switch main", "r 2")),
    "log": Scene((120, 30), keys=("f5", *"chase", "right", "right", "right")),
    "miles": Scene((80, 24), keys=("f5", "f2")),
    "con": Scene((80, 24), keys=("f5", "f3", "down")),
}


async def staged(name, scratch):
    """The scene as text, and as SVG."""
    scene, path = SCENES[name], demo.build(scratch, TONIGHT)
    campaign = Campaign(path, seed=1, now=lambda: TONIGHT)
    for line in scene.lines:
        campaign.run(line)
    async with at_the(Winded(campaign), scene.size) as dm:
        for key in scene.keys:
            await dm.presses(key)
        picture = dm.app.export_screenshot(title="winded", simplify=True)
        return dm.screen, re.sub(r"(?s)@font-face \{.*?\}\s*", "", picture)
