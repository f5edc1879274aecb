"""The pane that holds the chase."""

from core.state import State
from tui.widgets.pane import Pane
from tui.widgets.track import chase_heading, chase_rows


class ChasePane(Pane, can_focus=True):
    HELP = (
        "Distances are in feet. ● is a character, ◆ a pack, ┤ safety, and × where a catch is "
        "forecast if the orders stand and every save passes. Escape is the exact chance of it. "
        "F2 runs a step; sprint mike changes an order; odds compares all orders; end closes it."
    )

    def draw(self, state: State, width: int) -> None:
        self.show(chase_rows(state, width), chase_heading(state))
