"""The dashboard's keys. One list feeds the key bar, the help and the manual."""

from core.state import State
from tui.widgets.keybar import Key


def _running(state: State) -> bool:
    return state.chase is not None and state.chase.outcome is None


KEYS = (
    Key("f1", "Help"),
    Key("f2", "Round", "r", when=lambda state: not _running(state)),
    Key("f2", "Step", "go", when=_running),
    Key("f3", "Turn", "t", when=lambda state: not _running(state)),
    Key("f3", "Odds", "odds", when=_running),
    Key("f4", "Rest", "rest", 1, lambda state: not state.chase),
    Key("f4", "End", "end", when=lambda state: state.chase and not _running(state)),
    Key("f5", "Log", "log", 1),
    Key("f6", "Resume", "resume", when=lambda state: state.group.remainder and not state.chase),
    Key("f7", "Add", "edit", 6),
    Key("f8", "Switch", "switch", when=lambda state: len(state.groups) > 1 and not state.chase),
    Key("f9", "Why", "why", 5),
    Key("ctrl+z", "Undo", "undo"),
    Key("ctrl+y", "Redo", "redo", 4),
    Key("ctrl+p", "Commands", rank=3),
    Key("ctrl+q", "Quit", rank=2),
)
DICE_KEYS = (Key("enter", "Roll for them"), Key("escape", "Cancel the line"), Key("ctrl+q", "Quit"))


def in_force(state: State) -> list[Key]:
    return [key for key in KEYS if key.when(state)]
