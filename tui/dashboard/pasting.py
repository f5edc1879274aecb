"""What a paste is: more of the line being typed, or a list of whole lines."""

from core.commands.completion import command_of
from core.state import State


def as_a_list(typed: str, pasted: str, state: State) -> list[str]:
    """Empty, unless the prompt is bare and the paste is commands on lines of their own."""
    lines = [line.strip() for line in pasted.removeprefix("\ufeff").splitlines() if line.strip()]
    if typed.strip() or len(lines) < 2:
        return []
    first, *rest = lines
    opens = command_of(first, state)
    if opens and opens.name == "secret":  # Its second line must never become a public note.
        return []
    # A command that a page has wrapped goes on in words that begin no command.
    goes_on = not any(command_of(line, state) for line in rest)
    return [] if goes_on or not opens else lines
