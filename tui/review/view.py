"""What the log screen asks of each of its views."""

from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.message import Message
from textual.widget import Widget

from campaign_data.storage.log import Progress
from tui.review.enquiry import Enquiry
from tui.widgets.keybar import Key
from tui.widgets.pane import Pane

T = TypeVar("T")

NEXT_SESSION = Key("tab", "Session")


class View(Widget, Generic[T]):
    """One way of looking at an enquiry. T is what it gathers, and then draws."""

    DEFAULT_CSS = "View { height: 1fr; }"
    WHOLE_CAMPAIGN: ClassVar[bool] = True
    """Until the DM chooses a game session. Otherwise it opens on the latest."""

    class Drawn(Message):
        """Its keys may have changed."""

    def __init__(self) -> None:
        super().__init__()
        self.pane = Pane()
        self.heading = ""
        self.gathered: T | None = None

    def compose(self) -> ComposeResult:
        yield self.pane

    @property
    def keys(self) -> list[Key]:
        return [Key("↑↓", "Scroll"), NEXT_SESSION]

    def gather(self, enquiry: Enquiry, progress: Progress) -> T:
        """All the slow work. It runs in a thread, so it touches no widget."""
        raise NotImplementedError

    def draw(self, gathered: T, width: int, height: int) -> None:
        """The size is that inside a frame."""
        raise NotImplementedError

    def take(self, heading: str, gathered: T) -> None:
        self.heading, self.gathered = heading, gathered
        self.on_resize()

    def clear(self, heading: str) -> None:
        self.gathered = None
        self.pane.show([], heading)

    def steer(self, key: str) -> bool:
        """Obey an arrow or page key, if it means anything here."""
        return self.pane.steer(key)

    def on_resize(self) -> None:
        width, height = self.size
        if self.gathered is not None and width:
            self.draw(self.gathered, max(10, width - 4), max(4, height - 2))
            self.post_message(self.Drawn())
