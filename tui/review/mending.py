"""What can be done to the chosen entry. Each is a line for the dashboard, which shows a preview."""

from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList

from campaign_data.records import Summary
from campaign_data.sight import seen_in
from core.state import State
from tui.widgets.errand import Errand
from tui.widgets.keybar import Key

MEND_KEYS = AMEND, STRIKE, INSERT, HIDE = ("ctrl+r", "ctrl+s", "ctrl+o", "ctrl+t")
"""Keys that neither the find field nor VS Code's terminal has a use for."""


class Mend(NamedTuple):
    key: Key
    does: str
    errand: Errand


def mends_for(entry: Summary | None, state: State) -> list[Mend]:
    """None for a mending or a repair, which are not lines of the story."""
    if entry is None or entry.kind in ("amend", "repair"):
        return []
    n = entry.number
    hide = Mend(Key(HIDE, "Hide"), "Hide it from the players", Errand(f"hide {n}", run=True))
    reveal = Mend(Key(HIDE, "Reveal"), "Reveal it to the players", Errand(f"reveal {n}", run=True))
    unhide = Mend(Key(HIDE, "Unhide"), "Unhide it", Errand(f"unhide {n}", run=True))
    return [
        Mend(Key(AMEND, "Amend"), "Amend its line", Errand(f"amend {n} {entry.line}")),
        Mend(Key(STRIKE, "Strike"), "Strike it out", Errand(f"strike {n}", run=True)),
        Mend(Key(INSERT, "Insert"), "Insert a line after it", Errand(f"insert {n} ")),
        unhide if state.shown.get(n) is False else hide if seen_in(entry, state) else reveal,
    ]


class MendMenu(ModalScreen[Errand | None]):
    """The second way to each of them. Nothing is chosen at first, so a held Enter does nothing."""

    CSS = "MendMenu OptionList.dialog { width: 52; background-tint: transparent; }"
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss")]

    def __init__(self, entry: Summary, mends: list[Mend]) -> None:
        super().__init__()
        self.entry, self.mends = entry, mends

    def compose(self) -> ComposeResult:
        options = (
            Content.assemble((mend.does[0], "bold underline $text-primary"), mend.does[1:])
            for mend in self.mends
        )
        menu = OptionList(*options, classes="dialog")
        menu.border_title = Content(f"Entry {self.entry.number}: {self.entry.line}")
        menu.border_subtitle = "a letter, or ↑↓ and Enter · Esc cancels"
        menu.highlighted = None
        yield menu

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose(self.mends[event.option_index])

    def on_key(self, event: events.Key) -> None:
        for mend in self.mends:
            if event.key.lower() in (mend.does[0].lower(), mend.key.name):
                self._choose(mend)

    def _choose(self, mend: Mend) -> None:
        if self.is_active:
            self.dismiss(mend.errand)
