"""The players' screen: it draws the follower's scene, and looks again several times a second."""

import asyncio
from typing import ClassVar

from textual import work
from textual.app import App, ComposeResult
from textual.binding import BindingType

from tui.watch.board import WatchBoard
from tui.watch.follower import Follower
from tui.widgets.themes import wear_chosen_theme

LOOK_EVERY_S = 0.25
LOOKS_OF_PATIENCE = 8  # A save in progress is over long before this.
_HOW_TO_LEAVE = "Q quits"
_WAITING = "! Waiting for the campaign's files"


class Watch(App[None]):
    TITLE = "Winded"
    CSS_PATH = "../winded.tcss"
    CSS = "WatchBoard Horizontal > Pane { width: 1fr; }"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [("q,Q,ctrl+c", "quit")]

    def __init__(self, follower: Follower) -> None:
        super().__init__()
        self.follower, self.board = follower, WatchBoard()
        self._missed = 0
        wear_chosen_theme(self)

    def compose(self) -> ComposeResult:
        yield self.board

    def on_mount(self) -> None:
        self.board.journal.border_subtitle = _HOW_TO_LEAVE
        self.draw()
        self._look_soon()

    def on_resize(self) -> None:
        self.call_later(self.draw)

    def draw(self) -> None:
        self.board.draw(self.follower.scene, *self.size)

    def _look_soon(self) -> None:
        self.set_timer(LOOK_EVERY_S, self._look)

    @work
    async def _look(self) -> None:
        before, banner = self.follower.scene, self.board.banner
        self._missed = 0 if await asyncio.to_thread(self.follower.look) else self._missed + 1
        if self.follower.scene is not before:
            self.draw()
        note = _WAITING if self._missed > LOOKS_OF_PATIENCE else ""
        if note != (banner.border_subtitle or ""):
            banner.border_subtitle = note
        self._look_soon()
