"""One line of news, with no frame."""

from tui.widgets.pane import Pane
from tui.widgets.rows import Ink, fitted


class StatusLine(Pane):
    def say(self, text: str, ink: Ink = "remark") -> None:
        self.show([fitted([(text, ink)], self.app.size.width - 2)])
