"""The first run, and a new campaign from the palette."""

from pathlib import Path
from typing import ClassVar, Literal

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Label, RadioButton, RadioSet

from campaign_data import library
from core.refusal import Refusal
from tui.widgets.text_field import TextField

Choice = Path | Literal["demo"] | None

_PRESETS = {
    "standard": "2e time and travel, house running and chases",
    "core": "the 2e rules alone, with no running",
    "house": "the house rule throughout, ten-second rounds",
}
_INTRODUCTION = (
    "Winded keeps the clock, the torches and the party's breath while you run the game. "
    "Every line is saved at once, and can be undone."
)


class Welcome(ModalScreen[Choice]):
    CSS_PATH = "dialog.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape", "dismiss", "Close"),
        ("f2", "dismiss('demo')", "Demo"),
    ]

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = "Winded"
            dialog.border_subtitle = "Tab next · Space chooses · F2 demo · Esc closes"
            yield Label(_INTRODUCTION)
            yield Label("Name your campaign", classes="question")
            yield TextField(placeholder="The Barrow", compact=True)
            yield Label("Rules (any of them can be changed later)", classes="question")
            buttons = (
                RadioButton(f"{name:<9}{about}", name == "standard", name=name)
                for name, about in _PRESETS.items()
            )
            yield RadioSet(*buttons, compact=True)
            yield Label(classes="fault")
            with Horizontal():
                yield Button("Begin", "primary", compact=True)
                yield Button(
                    "Look at the demo first", action="screen.dismiss('demo')", compact=True
                )

    def on_input_submitted(self) -> None:
        self._begin()

    def on_button_pressed(self) -> None:
        self._begin()

    def _begin(self) -> None:
        field, chosen = self.query_one(TextField), self.query_one(RadioSet).pressed_button
        try:
            path = library.create(
                field.value or field.placeholder, (chosen and chosen.name) or "standard"
            )
        except Refusal as refusal:
            self.query_one(".fault", Label).update(Content(f"✗ {refusal}"))
        else:
            self.dismiss(path)
