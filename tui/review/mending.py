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
from tui.widgets.handed_line import HandedLine
from tui.widgets.keybar import Key

MEND_KEYS = AMEND, STRIKE, INSERT, HIDE = ("ctrl+r", "ctrl+s", "ctrl+o", "ctrl+t")
"""Keys that neither the find field nor VS Code's terminal has a use for."""


class MendChoice(NamedTuple):
    key: Key
    does: str
    handed: HandedLine


def mends_for(entry: Summary | None, state: State) -> list[MendChoice]:
    """None for a mending or a repair, which are not lines of the story."""
    if entry is None or entry.kind in ("amend", "repair"):
        return []
    n = entry.number
    hide = MendChoice(
        Key(HIDE, "Hide"), "Hide it from the players", HandedLine(f"hide {n}", run=True)
    )
    reveal = MendChoice(
        Key(HIDE, "Reveal"), "Reveal it to the players", HandedLine(f"reveal {n}", run=True)
    )
    unhide = MendChoice(Key(HIDE, "Unhide"), "Unhide it", HandedLine(f"unhide {n}", run=True))
    return [
        MendChoice(Key(AMEND, "Amend"), "Amend its line", HandedLine(f"amend {n} {entry.line}")),
        MendChoice(Key(STRIKE, "Strike"), "Strike it out", HandedLine(f"strike {n}", run=True)),
        MendChoice(Key(INSERT, "Insert"), "Insert a line after it", HandedLine(f"insert {n} ")),
        unhide if state.shown.get(n) is False else hide if seen_in(entry, state) else reveal,
    ]


class MendMenu(ModalScreen[HandedLine | None]):
    """A menu of the same mendings. Nothing is chosen at first, so a held Enter does nothing."""

    CSS = "MendMenu OptionList.dialog { width: 52; background-tint: transparent; }"
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss")]

    def __init__(self, entry: Summary, mends: list[MendChoice]) -> None:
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

    def _choose(self, mend: MendChoice) -> None:
        if self.is_active:
            self.dismiss(mend.handed)
