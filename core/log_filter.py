"""What to look for in the log."""

from typing import NamedTuple

from core.state import Person

WORDS_FOR_KINDS = ("amend", "roll", "supplies", "weather")
"""Each finds its kind of entry, and the word itself too: a note on the weather is wanted."""


class LogFilter(NamedTuple):
    """An entry must meet every part that is given. Of several kinds, any will do."""

    characters: tuple[Person, ...] = ()
    kinds: tuple[str, ...] = ()
    days: range | None = None
    sessions: range | None = None
    group: str | None = None
    words: tuple[str, ...] = ()

    @property
    def only_times(self) -> bool:
        return self == LogFilter(days=self.days, sessions=self.sessions)
