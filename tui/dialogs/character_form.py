"""A form for those who prefer one. It only writes the `add` or `set` line for them."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Grid, Horizontal, Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.suggester import SuggestFromList
from textual.widgets import Button, Label

from core.grammar.reader import Reader, clean
from core.party import sheets
from core.party.phrases.people import vocabularies
from core.party.phrases.sheets import read_figure
from core.refusal import Refusal, checked
from core.state import Person, State
from core.wording import as_typed
from tui.widgets.text_field import TextField

_FIELDS = {
    "name": ("Name", "required"),
    "race": ("Race", "human"),
    "class": ("Class", "none"),
    "level": ("Level", "1"),
    "str": ("Str", "10, or 18/50"),
    "dex": ("Dex", "10"),
    "con": ("Con", "10"),
    "wis": ("Wis", "10"),
    "hp": ("HP", "30, or 20/30"),
    "armor": ("Armour", "none"),
    "load": ("Load", "in pounds"),
    "move": ("Move", "by the rules"),
    "bonus": ("Bonus", "to the run rate"),
    "skill": ("Skills", "none"),
}


class CharacterForm(ModalScreen[None]):
    CSS_PATH = "dialog.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape", "dismiss", "Cancel"),
        ("down", "app.focus_next", "Next"),
        ("up", "app.focus_previous", "Previous"),
    ]

    def __init__(
        self, state: State, who: Person | None, submit: Callable[[str], str | None]
    ) -> None:
        super().__init__()
        self.state = state
        self.who = who
        self.submit = submit
        shown = sheets.shown(who, state.tables) if who else {}
        self.before = {key: shown.get(key, "") for key in _FIELDS}
        self.before |= {key: "" for key in sheets.BLANK if self.before.get(key) in ("none", "0")}

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = Content(
                f"Edit {self.who.name}" if self.who else "Add a character"
            )
            dialog.border_subtitle = "Tab next · → completes · Enter saves · Esc cancels"
            known = vocabularies(self.state.tables)
            with Grid():
                for key, (title, hint) in _FIELDS.items():
                    words = known[key].words if key in known else ()
                    suggester = SuggestFromList(words, case_sensitive=False)
                    yield Label(title)
                    yield TextField(
                        self.before[key], hint, suggester=suggester, id=key, compact=True
                    )
            yield Label(classes="fault")
            with Horizontal():
                yield Button("Save", "primary", id="save", compact=True)
                yield Button("Cancel", action="screen.dismiss", compact=True)

    def on_input_changed(self, event: TextField.Changed) -> None:
        event.stop()

    def on_input_submitted(self) -> None:
        self._save()

    def on_button_pressed(self) -> None:
        self._save()

    def _save(self) -> None:
        try:
            line = self._line()
        except Refusal as refusal:
            fault: str | None = str(refusal)
        else:
            fault = self.submit(line) if line else None
        if fault:
            self.query_one(".fault", Label).update(Content(f"✗ {fault}"))
        else:
            self.dismiss()

    def _line(self) -> str:
        figures = {key: self._figure(key) for key in _FIELDS}
        if self.who is None:
            name = figures.pop("name").removeprefix("name ")
            return " ".join(filter(None, ["add", name, *figures.values()]))
        changes = " ".join(filter(None, figures.values()))
        return f"set {as_typed(self.who.name)} {changes}" if changes else ""

    def _figure(self, key: str) -> str:
        """As it would be typed; or nothing, if it has not been changed."""
        field = self.query_one(f"#{key}", TextField)
        try:
            typed = clean(field.value)
            if key == "name":
                name = checked(typed)
                return f"name {as_typed(name)}" if name != self.before[key] else ""
            if typed == self.before[key]:
                return ""
            reader = Reader(typed or "none", state=self.state)
            read_figure(reader, key)
            if reader.left:
                raise reader.expected("one value")
        except Refusal as refusal:
            self.set_focus(field)
            raise Refusal(f"{_FIELDS[key][0]}: {refusal}") from None
        replacing = "skill none " if key == "skill" and typed and self.before[key] else ""
        return f"{replacing}{key} {typed or 'none'}"
