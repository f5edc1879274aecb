"""A line typed at the shell without its quotes, as in: winded do rest 8h"""

import re
from collections.abc import Sequence
from itertools import pairwise

from core.commands.completion import command_of
from core.refusal import Refusal, shortened

_TAKE_A_COUNT = ("r", "t", "go")
_TAKE_A_TIME = ("rest", "spend")


def as_meant(arguments: Sequence[str]) -> Sequence[str]:
    """Loose words are one line. Among other lines they are refused, before any is run."""
    for place, (word, following) in enumerate(pairwise(arguments)):
        if not _goes_on(word, following):
            continue
        if place == 0 and not any(each == "-" or " " in each for each in arguments):
            return [" ".join(arguments)]
        line = shortened(f"{word} {following}")
        raise Refusal(f'Nothing was run: put each line in quotes, as in: winded do "{line}"')
    return arguments


def _goes_on(word: str, following: str) -> bool:
    """Whether a word that could be a line by itself is only the start of one."""
    command = command_of(word) if word.isalpha() else None
    if command is None or not command.arguments or following == "-":
        return False
    if command.name in _TAKE_A_COUNT:
        return following.isdecimal()
    if re.fullmatch(r"\d+[rt]", following, re.IGNORECASE):
        return command.name in _TAKE_A_TIME
    if command.name in ("help", "note", "secret", "preview"):
        return " " not in following or command_of(following) is None
    return following[:1].isdecimal() or command_of(following) is None
