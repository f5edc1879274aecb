"""What a paste is: more of the line being typed, or a list of whole lines."""

from typing import NamedTuple

from core.commands import command_of, parse
from core.refusal import Refusal
from core.state import State

_EACH_LINE = "each"


class Paste(NamedTuple):
    as_pasted: list[str]
    lines: list[str]  # With each line that seems to go on from the last joined to it.
    plain: bool  # It is plainly a list of commands, so the DM need not be asked.

    def lines_for(self, answer: str) -> list[str] | None:
        if answer == _EACH_LINE:
            return self.as_pasted
        return self.lines if answer in ("", "y", "yes") else None

    @property
    def question(self) -> str:
        numbered = (f"{number}. {line}" for number, line in enumerate(self.lines, 1))
        return "\n".join(numbered)

    @property
    def choices(self) -> str:
        if self.lines == self.as_pasted:
            return "Press Enter to run these lines, or Esc to drop them."
        return f"Press Enter to run it so, or type the word {_EACH_LINE} to run each line alone."


def as_a_list(typed: str, pasted: str, state: State) -> Paste | None:
    """None if it is all one line, which then waits in the prompt."""
    as_pasted = [
        each.strip() for each in pasted.removeprefix("\ufeff").splitlines() if each.strip()
    ]
    names = [command.name if (command := command_of(each, state)) else "" for each in as_pasted]
    if typed.strip() or len(as_pasted) < 2 or not names[0]:
        return None
    if not any(names[1:]) and names[0] != "note":  # The rest of a note might be a secret.
        return None
    lines: list[str] = []
    plain, in_a_secret = True, False
    for line, name in zip(as_pasted, names, strict=True):
        in_doubt = in_a_secret and name != "secret"
        # More of a secret must never become a public note.
        if not name or (in_doubt and (name == "note" or line[0].isupper())):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
            in_a_secret = name == "secret" and not _starts_a_timer(line, state)
        plain &= bool(name) and not in_doubt
    return Paste(as_pasted, lines, plain)


def _starts_a_timer(line: str, state: State) -> bool:
    try:
        return not isinstance(parse(state, line).arguments[0], str)
    except Refusal:
        return False
