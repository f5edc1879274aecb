"""What to look for in the log."""

from typing import NamedTuple

from core.state import Person

WORDS_FOR_KINDS = ("amend", "roll", "supplies", "weather")
"""These words match both a kind of entry and plain text, such as a note about the weather."""


class LogFilter(NamedTuple):
    """An entry must meet every part that is given. Of several kinds, any will do."""

    characters: tuple[Person, ...] = ()
    kinds: tuple[str, ...] = ()
    days: range | None = None
    sessions: range | None = None
    group: str | None = None
    words: tuple[str, ...] = ()
    encounters: bool = False  # Only the sentences that tell of one.

    @property
    def only_times(self) -> bool:
        return self == LogFilter(days=self.days, sessions=self.sessions)
