"""The page behind F1: the commands, the prompt and the keys."""

from core.wording import in_columns
from tui.dashboard.keys import KEYS
from tui.dashboard.prompt import Prompt

_ACROSS = 5
_TYPED = "If your terminal keeps a key for itself, as VS Code's does, type the word beside it:"


def overview(commands: str) -> str:
    labels: dict[str, list[str]] = {}
    for key in KEYS:
        labels.setdefault(key.cap, []).append(key.label.lower())
    cells = [f"{cap} {' / '.join(each)}" for cap, each in labels.items()]
    cells += [""] * (-len(cells) % _ACROSS)
    keys = in_columns([cells[start : start + _ACROSS] for start in range(0, len(cells), _ACROSS)])
    return f"{commands}\n\n{_TYPED}\n{keys}\n{Prompt.HELP}"
