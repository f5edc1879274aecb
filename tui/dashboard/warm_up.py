"""What the first frame does without. A line that comes sooner fetches it for itself."""

import asyncio
import gc
import sys
from functools import cache
from importlib import import_module

from textual.screen import Screen

from core import units

_BREATH_S = 0.02  # For the thread that writes the frame to the terminal.


async def first_frame(screen: Screen[None]) -> None:
    """Wait for it. Textual holds back all painting until the app takes its first message."""
    painted = asyncio.Event()
    screen.app.call_later(screen.call_after_refresh, screen.set_timer, _BREATH_S, painted.set)
    await painted.wait()


async def load_the_rest() -> None:
    import_module("campaign_data.drafting")  # Importing this declares every command.
    await asyncio.to_thread(units.load)
    await asyncio.to_thread(import_module, "tui.dashboard.hints")
    _set_the_code_aside()
    # Handling a key switches threads many times, and each switch waits for a busy thread.
    sys.setswitchinterval(0.001)


@cache
def _set_the_code_aside() -> None:
    """Or the garbage collector would walk all of it in the middle of some turn."""
    gc.freeze()
    gc.set_threshold(50_000)
