"""A line typed at the shell without its quotes, as in: winded do rest 8h"""

import re
from collections.abc import Sequence
from itertools import pairwise

from core.commands import COMMANDS, Command, command_of
from core.grammar.completion import next_words
from core.grammar.declaration import NAMES, OPENINGS
from core.refusal import Refusal, shortened
from core.state import State

_TAKE_A_COUNT = ("r", "t", "go")
_TAKE_A_TIME = ("rest", "spend")
_TAKE_ANY_WORD = ("note", "secret", "preview", "help", "here")
_TAKE_A_TIMER = ("snuff", "light", "cancel")  # Whose name may be a command, as torch is.


def as_meant(arguments: Sequence[str], state: State) -> Sequence[str]:
    """Loose words are one line. Among other lines they are refused, before any is run."""
    only_words = not any(each == "-" or " " in each for each in arguments)
    if only_words and len(arguments) > 1 and _goes_on(arguments[0], arguments[1], state):
        return [" ".join(arguments)]
    for place, (word, following) in enumerate(pairwise(arguments)):
        command = _named(word)
        if command is None or not command.arguments or following == "-":
            continue
        if " " in following:  # It may begin with a name that only an earlier line will add.
            loose = following[0].isdecimal() or not (place or command_of(following, state))
            loose &= command.name not in _TAKE_A_COUNT
        else:
            loose = _belongs_to(command, following, state)
        if loose and place == 0 and only_words:
            return [" ".join(arguments)]
        if loose:
            line = shortened(f"{word} {following}")
            raise Refusal(f'Nothing was run: put each line in quotes, as in: winded do "{line}"')
    return arguments


def _goes_on(first: str, second: str, state: State) -> bool:
    """Whether a word that is a whole line by itself is only the start of this one."""
    command = command_of(first, state)
    if command is None:
        return False
    if command.name in ("r", "t", "spend"):  # 3t searching
        return second.lower().endswith("ing") and _named(second) is None
    if command.name == "activity":  # search 2 turns
        return second[:1].isdecimal()
    return command.name in ("undo", "redo") and second.isdecimal()


def _belongs_to(command: Command, word: str, state: State) -> bool:
    if command.name in _TAKE_A_COUNT:
        return word.isdecimal()
    if command.name in _TAKE_A_TIMER and word.lower() in ("torch", "lantern", "candle", "light"):
        return True
    if command.name in _TAKE_ANY_WORD or f"{command.name} {word.lower()}" in OPENINGS:
        return True
    if any(word == phrase.split()[0] for phrase in next_words(state, f"{command.name} ")):
        return True
    if re.fullmatch(r"\d+[rt]|[rt]\d+", word, re.IGNORECASE):  # Such as 3t, a whole line.
        return command.name in _TAKE_A_TIME
    return _named(word) is None


def _named(word: str) -> Command | None:
    """session is the first word of two commands, and either will do."""
    begun = (each for name, each in COMMANDS.items() if name.split()[0] == word.lower())
    return NAMES.get(word.lower()) or next(begun, None)
