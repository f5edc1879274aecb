"""What a half-typed line could go on to be, found by reading it as far as it goes."""

import re
from contextlib import suppress

from core.grammar.declaration import COMMANDS, OPENINGS, Command
from core.grammar.finding import find
from core.grammar.forms import spellings, third_person
from core.grammar.names import folded
from core.grammar.parsing import read_arguments
from core.grammar.reader import UNTYPED, Context, Reader
from core.party import bodies
from core.refusal import Refusal
from core.state import State
from core.wording import as_typed

_LONGEST_PHRASE = 4
_remembered: dict[str, tuple[State, list[str]]] = {}
"""So that a line is read once for each word of it, and not for each key."""


def completions(state: State, line: str) -> list[str]:
    """Whole lines, each with the last word or phrase of this one finished."""
    starts = [word.start() for word in re.finditer(r"[^ ,]+", line)]
    if not starts:
        return []
    if len(starts) == 1 and (lines := _finished(line, starts[0], _usual_openings(state))):
        return lines
    for start in starts[1:][-_LONGEST_PHRASE:] + [len(line)] * line.endswith(" "):
        if lines := _finished(line, start, next_words(state, line[:start])):
            return lines
    return _finished(line, starts[0], _openings(state))


def next_words(state: State, typed: str) -> list[str]:
    """The words and phrases that could come after those."""
    if typed not in _remembered or _remembered[typed][0] is not state:
        if len(_remembered) > 4 * _LONGEST_PHRASE:
            _remembered.clear()
        _remembered[typed] = state, _next_words(state, typed)
    return _remembered[typed][1]


def known_words(state: State, command: Command) -> list[str]:
    """All that it would offer, anywhere along its examples."""
    lines = (line.split() for line in (command.name, *command.examples))
    begun = {" ".join(line[:count]): None for line in lines for count in range(1, len(line) + 1)}
    ours = (typed for typed in begun if typed.startswith(command.name))
    return list(dict.fromkeys(word for typed in ours for word in _next_words(state, f"{typed} ")))


def _next_words(state: State, typed: str) -> list[str]:
    reader = Reader(typed + UNTYPED, state, Context(takes_dice=True))
    with suppress(Refusal):
        read_arguments(reader, find(reader))
    if reader.context.doer and not reader.context.verb:
        return _verbs(state) if reader.left == UNTYPED else []
    return list(dict.fromkeys(reader.context.offered))


def _usual_openings(state: State) -> list[str]:
    usable_first = sorted(COMMANDS.values(), key=lambda each: bool(each.unavailable(state)))
    return [*(each.name for each in usable_first), *state.tables.activities]


def _openings(state: State) -> list[str]:
    """Every way in which a line can begin."""
    names = [as_typed(who.name) for who in bodies.named(state)]
    first = (
        p for p, forms in OPENINGS.items() if any(f.stands != "after a name" for f, _ in forms)
    )
    return [*names, *filter(None, first), *state.tables.activities, *state.tables.lights]


def _verbs(state: State) -> list[str]:
    """What can follow a name."""
    verbs = [
        spellings(form.words)[0]
        for command in COMMANDS.values()
        for form in command.forms
        if form.stands == "after a name" or (command.takes_a_doer and form.words == command.name)
    ]
    someone = as_typed(state.party[0].name) if state.party else "party"
    figures = _next_words(state, f"set {someone} ")
    return [*map(third_person, filter(None, [*verbs, *state.tables.activities])), *figures]


def _finished(line: str, start: int, words: list[str]) -> list[str]:
    typed = folded(line[start:]).lstrip('"')
    fitting = [word for word in dict.fromkeys(words) if folded(word).lstrip('"').startswith(typed)]
    fitting += [word for word in words if typed and word[0] == '"' and f" {typed}" in folded(word)]
    return [line[:start] + word for word in sorted(fitting, key=lambda w: folded(w) != typed)]
