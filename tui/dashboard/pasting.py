"""What a paste is: more of the line being typed, or a list of whole lines."""

from core.commands.completion import command_of


def as_a_list(typed: str, pasted: str) -> list[str]:
    """Empty, unless the prompt is bare and the paste is commands on lines of their own."""
    lines = [line.strip() for line in pasted.removeprefix("\ufeff").splitlines() if line.strip()]
    if typed.strip() or len(lines) < 2:
        return []
    first, *rest = lines
    # A command that a page has wrapped goes on in words that begin no command.
    return lines if command_of(first) and any(map(command_of, rest)) else []
