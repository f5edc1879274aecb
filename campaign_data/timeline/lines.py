"""Deciding a line, whether it is typed now or played again, with the file or the past it needs."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from campaign_data.records import Summary
from campaign_data.timeline import pins
from campaign_data.timeline.entries import Draft, entry_played
from core import engine
from core.dice import Cup
from core.language.meanings import Meanings
from core.outcomes import Answer, Import, Load, Pin, Played, Request, Reveal
from core.rules import hindsight
from core.state import State


class Sources(NamedTuple):
    """All that a line may need besides the table."""

    cup: Cup
    meanings: Meanings
    read_file: Callable[[str], str]
    past: Callable[[], Iterable[Summary]]  # Newest first.
    check_entries: Callable[[tuple[range, ...]], object] = lambda numbers: None


class Decided(NamedTuple):
    played: Played
    meant: dict[str, int]
    file_text: str | None = None
    halt: hindsight.Halt | None = None

    def draft(self, number: int, line: str, written: datetime, before: State) -> Draft:
        entry = entry_played(number, line, written, before, self.played)
        if self.meant or self.file_text is not None:
            entry = replace(entry, meant=self.meant, file_text=self.file_text)
        if self.halt:
            entry = pins.pinned(entry, self.halt)
        return Draft(entry, self.played.state, self.played.result)


def decide(state: State, line: str, sources: Sources) -> Decided | Answer | Request:
    cup, meanings = sources.cup, sources.meanings
    match outcome := engine.decide(state, line, cup, meanings):
        case Played():
            return Decided(outcome, meanings.now)
        case Import() | Load():
            text = sources.read_file(outcome.file)
            return Decided(engine.decide_file(state, cup, outcome, text), meanings.now, text)
        case Pin():
            halt = pins.end_of_travel(state, outcome.day, sources.past())
            rule = partial(hindsight.pin, text=outcome.text, halt=halt)
            return Decided(engine.decide_by(state, cup, outcome.kind, rule), {}, halt=halt)
        case Reveal():
            sources.check_entries(outcome.entries)
            shown = partial(hindsight.reveal, numbers=outcome.entries, shown=outcome.shown)
            return Decided(engine.decide_by(state, cup, "ruling", shown), {})
    return outcome
