"""The dashboard's keys. One list feeds the key bar, the help and the manual."""

from collections.abc import Callable
from typing import NamedTuple

from core.state import State


class Key(NamedTuple):
    name: str
    label: str
    line: str = ""  # What it types, if it types anything.
    rank: int = 0  # When the bar is full, the highest goes first.
    when: Callable[[State], object] = lambda state: True

    @property
    def cap(self) -> str:
        return self.name.replace("ctrl+", "^").replace("escape", "esc").title()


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
