"""An application whose keys act in the order they were pressed, however fast that was."""

import asyncio
from contextlib import suppress

from textual import events
from textual.app import App
from textual.dom import DOMNode

_LONGEST_WAIT_S = 1


class OrderlyApp(App[None]):
    """Textual deals out keys without waiting, so a held one would close a screen twice, and
    letters typed after F5 would go to the screen that it had just covered."""

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
            return
        screen, target = self.screen, self.focused or self.screen
        await super().on_event(event)
        if event.is_forwarded or screen.is_modal:  # A dialog's Enter is followed by a message.
            for node in target.ancestors_with_self:
                await self._wait_for(node)
        if self.screen is not screen:
            await self._wait_for(self.screen)

    async def _wait_for(self, node: DOMNode) -> None:
        """Until it has handled all that it has been sent."""
        caught_up = asyncio.Event()
        if node is not self and node.call_later(caught_up.set):
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_WAIT_S):
                    await caught_up.wait()
