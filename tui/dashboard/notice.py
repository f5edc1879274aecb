"""The line above the prompt: a refusal, a hint for what is being typed, or a nudge."""

from core.party import turn_order
from core.state import State
from tui.widgets.pane import Pane
from tui.widgets.rows import Ink, Row, fitted, paragraphs

MOST_ROWS = 4


class Notice(Pane):
    def __init__(self) -> None:
        super().__init__()
        self._said: tuple[str, Ink] | None = None

    def say(self, text: str, ink: Ink = "remark") -> None:
        """It stays until the next line is entered or edited."""
        self._said = (f"✗ {text}" if ink == "alert" else text, ink) if text else None

    def draw(self, state: State, typed: str, width: int) -> int:
        """Returns its height."""
        if self._said:
            self.show(paragraphs(self._said[0], width, self._said[1])[:MOST_ROWS])
        elif typed.strip():
            from tui.dashboard.hints import hint

            self.show([fitted(hint(state, typed), width)])
        else:
            self.show([fitted(_nudge(state), width)])
        self.styles.height = len(self.rows)
        return len(self.rows)


def _nudge(state: State) -> Row:
    chase, behind = state.chase, turn_order.behind(state)
    if chase and chase.outcome:
        return [("The chase is decided. F4 or end closes it.", "remark")]
    if chase and state.settings.chase == "stamina":
        orders = "Orders: sprint, run, jog, walk or stand, then a name. Or try advise."
        return [(orders, "faint")]
    if chase:
        return [("F2 or go rolls a minute of the chase, and end stops it.", "faint")]
    if state.group.remainder:
        return [("Interrupted. F6 or resume goes on with the remainder.", "remark")]
    if behind and behind != state.group:
        return [(f"Group {behind.name} is behind. F8 or switch goes to it.", "remark")]
    return []
