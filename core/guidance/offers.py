"""What a refused line may have meant. Every offer has been tried, and would be accepted."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from core import engine
from core.commands import Line, command_of, parse
from core.dice import Cup
from core.grammar.reader import Reader, clean
from core.guidance import corrections, repairs
from core.guidance.gist import Gist
from core.guidance.meanings import Candidate, by_meaning, commands_cued
from core.outcomes import Answer, Played
from core.refusal import NotUnderstood, Refusal
from core.state import State

MOST_OFFERS = 3
_MOST_READ = 40
_LEAST_SCORE, _FAR_BEHIND = 0.8, 4.5
_WORK = 6_000
"""For all the trials of one refusal. A trial or a pause of the clock costs 1 for each character."""

_A_TRIAL = 10
_NEVER_OFFERED = ("import", "export", "tables", "calendar import", "ways import")
"""A trial would have to open a file."""

Trial = Callable[[Line, Callable[[], None]], object]
"""Decides a line, calling back at each pause of the clock. Lines that do the same give equals."""


class _TooMuchWork(Exception):
    pass


class _Allowance:
    def __init__(self, state: State) -> None:
        self._left, self._each = _WORK, len(state.characters) + len(state.timers) // 4 + 5

    def spend(self, count: int = 1) -> None:
        self._left -= count * self._each
        if self._left < 0:
            raise _TooMuchWork


def without_the_log(state: State, cup: Callable[[], Cup]) -> Trial:
    """A line that needs the log is taken on trust."""

    def trial(line: Line, on_pause: Callable[[], None]) -> object:
        (its_cup := cup()).pause = on_pause
        outcome = engine.decide(state, line, its_cup)
        if not isinstance(outcome, Played):
            return outcome
        return outcome.events if outcome.state == state else outcome.state

    return trial


def add_offers(
    refusal: Refusal, state: State, text: str, trial: Trial, last: tuple[int, str] | None = None
) -> None:
    """`last` is the number and the line of the entry that a second thought would correct."""
    try:
        text = clean(text)
    except Refusal:
        return
    offers, outcomes, allowance = list[str](), list[object](), _Allowance(state)
    for typed in list(dict.fromkeys(_candidates(refusal, state, text, last)))[:_MOST_READ]:
        with suppress(Refusal, _TooMuchWork):
            line = parse(state, typed)
            if line.command.name in _NEVER_OFFERED:
                continue
            outcome: object = Answer(str(line))
            if line.writes or line.arguments:  # Nothing but its guards can refuse odds or status.
                allowance.spend(_A_TRIAL)
                outcome = trial(line, allowance.spend)
            if outcome not in outcomes:
                offers.append(typed)
                outcomes.append(outcome)
        if len(offers) == MOST_OFFERS:
            break
    refusal.offers = [*offers, *_last_resort(refusal, state, text, offers)][:MOST_OFFERS]


def _candidates(
    refusal: Refusal, state: State, text: str, last: tuple[int, str] | None
) -> Iterator[str]:
    yield from refusal.readings
    if last and (thought := corrections.second_thought(text)) is not None:
        number, line = last
        lines = [*corrections.corrected(Gist(state, line), Gist(state, thought))]
        lines += [thought] * bool(command_of(thought, state)) + _ranked(Gist(state, thought))[:1]
        yield from (f"amend {number} {each}" for each in lines[:2])
        yield "undo"
        text = thought
    gist = Gist(state, text)
    helps = [f"help {command.name}" for command in commands_cued(gist)]
    if Reader(text).is_at("how (do|can|would|should) (i|you)|how to|help"):
        yield from (each for each in helps if each != "help help")
    yield from (line for line in _ranked(gist) if line != text)


def _ranked(gist: Gist) -> list[str]:
    found: list[Candidate] = [*by_meaning(gist), *repairs.respelt(gist)]
    found += repairs.shortened_lines(gist)
    found.sort(key=lambda each: -each.score)
    least = max(_LEAST_SCORE, found[0].score - _FAR_BEHIND) if found else 0
    return [each.line for each in found if each.score >= least]


def _last_resort(refusal: Refusal, state: State, text: str, offers: list[str]) -> list[str]:
    gist, command = Gist(state, text), command_of(text, state)
    about = command or next(iter(commands_cued(gist)), None)
    help_ = [f"help {about.name}" if about else "help"] * (not offers)
    if not isinstance(refusal, NotUnderstood):
        return help_
    if not offers and not about:
        refusal.reason += " Winded does not track that, but it can keep it in the log."
        help_ = []
    # The players read a note, so it is not offered beside a secret.
    elif gist.asks or any(each.startswith(("note", "secret")) for each in offers):
        return help_
    with suppress(Refusal):
        return [*help_, str(parse(state, f"note {text}"))]
    return help_
