"""What a half-typed line could go on to be."""

import re

from core.commands import COMMANDS, Command, find
from core.language.names import folded
from core.language.reader import NO_GAME, Reader
from core.refusal import Refusal
from core.state import State

_LONGEST_PHRASE = 3


def command_of(line: str, state: State = NO_GAME) -> Command | None:
    try:
        return find(Reader(line, state=state))
    except Refusal:
        return None


def completions(state: State, line: str) -> list[str]:
    """Whole lines, each with the last word or phrase of this one finished."""
    starts = [word.start() for word in re.finditer(r"[^ ,]+", line)]
    if len(starts) == 1 and not line.endswith(" "):
        usable_first = sorted(COMMANDS.values(), key=lambda each: bool(each.unavailable(state)))
        return _finished(line, starts[0], [each.name for each in usable_first])
    command = command_of(line, state)
    if command is None:
        return []
    words = [word for each in command.arguments for word in each.suggest(state)]
    for start in starts[1:][-_LONGEST_PHRASE:]:
        if lines := _finished(line, start, words):
            return lines
    return _finished(line, len(line), words) if line.endswith(" ") else []


def _finished(line: str, start: int, words: list[str]) -> list[str]:
    typed = folded(line[start:]).lstrip('"')
    fitting = [word for word in dict.fromkeys(words) if folded(word).lstrip('"').startswith(typed)]
    fitting += [word for word in words if typed and word[0] == '"' and f" {typed}" in folded(word)]
    return [line[:start] + word for word in sorted(fitting, key=lambda w: folded(w) != typed)]
