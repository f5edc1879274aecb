"""What a half-typed line could go on to be."""

import re
from contextlib import suppress

from core.commands import COMMANDS, Command, find
from core.grammar.declaration import SPELLINGS
from core.grammar.names import folded, sees_name
from core.grammar.reader import NO_GAME, Reader
from core.grammar.sayings import OPENINGS, USUAL_VERBS, opening
from core.party import bodies
from core.party.phrases.sheets import FIGURES
from core.refusal import Refusal
from core.state import State
from core.time.phrases.activities import activities
from core.wording import as_typed

_LONGEST_PHRASE = 4


def command_of(line: str, state: State = NO_GAME) -> Command | None:
    try:
        return find(Reader(line, state=state))
    except Refusal:
        return None


def completions(state: State, line: str) -> list[str]:
    """Whole lines, each with the last word or phrase of this one finished."""
    starts = [word.start() for word in re.finditer(r"[^ ,]+", line)]
    if not starts:
        return []
    if len(starts) == 1 and not line.endswith(" "):
        return _finished(line, starts[0], _first_words(state)) or _openings(state, line, starts[0])
    command = command_of(line, state)
    if command is None:
        return _openings(state, line, starts[0]) or _after_a_name(state, line, starts)
    if line.endswith(" ") and not opening(Reader(line), {**SPELLINGS, **OPENINGS}):
        return _openings(state, line, starts[0])  # It has said who and what already.
    words = [word for each in command.arguments for word in each.suggest(state)]
    return _last_finished(line, starts, words) or _openings(state, line, starts[0])


def _first_words(state: State) -> list[str]:
    usable_first = sorted(COMMANDS.values(), key=lambda each: bool(each.unavailable(state)))
    return [*(each.name for each in usable_first), *state.tables.activities]


def _openings(state: State, line: str, start: int) -> list[str]:
    """Every other way in which a line can begin."""
    names = [as_typed(who.name) for who in bodies.named(state)]
    tasks = activities(state.tables).spellings
    return _finished(line, start, [*names, *SPELLINGS, *tasks, *OPENINGS, *state.tables.lights])


def _after_a_name(state: State, line: str, starts: list[int]) -> list[str]:
    with suppress(Refusal):
        if sees_name(Reader(line), bodies.named(state)):
            doing = [each.name for each in COMMANDS.values() if each.takes_who]
            verbs = [*USUAL_VERBS, *doing, *state.tables.activities]
            return _last_finished(line, starts, [*map(_third_person, verbs), *FIGURES.words])
    return []


def _third_person(phrase: str) -> str:
    verb, space, rest = phrase.partition(" ")
    verb = re.sub(r"(?<=[^aeiou])y$", "ie", verb)
    return f"{verb}{'es' if verb.endswith(('ch', 'sh', 's')) else 's'}{space}{rest}"


def _last_finished(line: str, starts: list[int], words: list[str]) -> list[str]:
    for start in starts[1:][-_LONGEST_PHRASE:]:
        if lines := _finished(line, start, words):
            return lines
    return _finished(line, len(line), words) if line.endswith(" ") else []


def _finished(line: str, start: int, words: list[str]) -> list[str]:
    typed = folded(line[start:]).lstrip('"')
    fitting = [word for word in dict.fromkeys(words) if folded(word).lstrip('"').startswith(typed)]
    fitting += [word for word in words if typed and word[0] == '"' and f" {typed}" in folded(word)]
    return [line[:start] + word for word in sorted(fitting, key=lambda w: folded(w) != typed)]
