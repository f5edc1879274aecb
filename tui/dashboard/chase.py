"""The pane that holds the chase."""

from core.state import State
from tui.widgets.pane import Pane
from tui.widgets.track import chase_heading, chase_rows


class ChasePane(Pane, can_focus=True):
    HELP = (
        "Distances are in feet, and the figure after an order is feet a second. ● is a character, "
        "◆ a pack, ▲ a flier, ┤ safety, and × where a catch is forecast if the orders stand and "
        "every save passes. Escape is the exact chance of it. A rider's wind and Con are the "
        "mount's, and +Mike is carrying Mike. F2 runs a step; sprint mike changes an order; odds "
        "compares all orders; advise finds the best; end closes it."
    )

    def __init__(self) -> None:
        super().__init__()
        self._basis: object = None

    def draw(self, state: State, width: int) -> None:
        if self._basis != (state, width):
            self._basis = (state, width)
            self.show(chase_rows(state, width), chase_heading(state))
