"""An application whose keys act in the order they were pressed, however fast that was.

Textual deals out keys without waiting, and a binding acts only once its key has come back, behind
all that were typed since. So Ctrl+U would erase later letters, a held key would close a screen
twice, and what is typed after F5 would go to the screen that it had just covered.
"""

import asyncio
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.widgets import Input

_LONGEST_WAIT_S = 1


class OrderlyApp(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self.keys_in_hand: deque[events.Key | events.Paste] = deque()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
            return
        self.keys_in_hand.append(event)
        if len(self.keys_in_hand) == 1:
            await self._deal()

    async def _deal(self) -> None:
        while isinstance(self.focused, Input) and _two_letters_lead(self.keys_in_hand):
            await super().on_event(self.keys_in_hand.popleft())  # The field keeps these in order.
        event, screen = self.keys_in_hand[0], self.screen
        handlers = (self.focused or screen).ancestors_with_self
        await super().on_event(event)
        if not event.is_forwarded:  # A priority binding has dealt with it already.
            handlers = []
            if len(self.keys_in_hand) == 1 and self.screen is screen:
                self.keys_in_hand.clear()
                return
        await self._wait_for(handlers)
        self.call_later(self._go_on, handlers, screen)

    async def _go_on(self, handlers: list[DOMNode], screen: DOMNode) -> None:
        """The key has come back by now, but its binding may have sent a message of its own."""
        await self._wait_for(handlers)
        if self.screen is not screen:
            await self._wait_for([self.screen])
        self.keys_in_hand.popleft()
        if self.keys_in_hand:
            await self._deal()

    async def _wait_for(self, nodes: Iterable[DOMNode]) -> None:
        """Wait until each widget in turn has handled all its messages."""
        for node in nodes:
            caught_up = asyncio.Event()
            if node is not self and node.call_later(caught_up.set):
                with suppress(TimeoutError):
                    async with asyncio.timeout(_LONGEST_WAIT_S):
                        await caught_up.wait()


def _two_letters_lead(keys: Iterable[events.Event]) -> bool:
    return sum(isinstance(key, events.Key) and key.is_printable for key in islice(keys, 2)) == 2
