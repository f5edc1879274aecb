"""A mending publishes nothing that the DM did not: each hide and reveal keeps what it meant."""

from collections.abc import Callable, Iterable

from campaign_data.mending.past_lines import PastLine, Scene, stopped
from campaign_data.records import Entry, Summary
from campaign_data.sight import secrets_in
from core.history import hiding
from core.outcomes import Reveal
from core.state import State


class KeptSecrets:
    def __init__(self, before_the_cut: Callable[[int], Summary | None]) -> None:
        self._before_the_cut = before_the_cut
        self._versions: dict[int, Summary] = {}
        self._with_new_secrets: set[int] = set()
        self._finished_by: dict[Scene, int] = {}  # An action that is no longer cut short.
        self._done_by: dict[int, int] = {}  # From its resumption, which has nothing left to do.
        self.changed: tuple[int, ...] | None = None  # What the last request is now about.

    def played(self, past: PastLine | None, version: Entry, state: State) -> None:
        self._versions[version.number] = version
        if past is None:
            return
        if past.stopped and not stopped(version.events):
            self._finished_by[past.scene] = version.number
        if version.line != past.entry.line or (
            version.events != past.entry.events
            and {*secrets_in(version, state)} - {*secrets_in(past.entry, state)}
        ):
            self._with_new_secrets.add(version.number)

    def passed_over(self, past: PastLine) -> None:
        if past.scene in self._finished_by:
            self._done_by[past.entry.number] = self._finished_by[past.scene]

    def as_typed(self, request: Reveal) -> dict[int, Summary | None]:
        return self._entries(hiding.numbers_in(request.entries))

    def as_meant(self, past: PastLine, request: Reveal) -> dict[int, Summary | None]:
        """A reveal was of the words as they were. A hide follows what it hid to another entry."""
        typed, kept = hiding.numbers_in(request.entries), past.entry.kept
        numbers = set(kept.about) if kept and kept.about is not None else set(typed)
        if request.how == "reveal":
            numbers -= self._with_new_secrets
        else:
            numbers |= {self._done_by[each] for each in numbers if each in self._done_by}
        self.changed = None if numbers == typed else tuple(sorted(numbers))
        return self._entries(numbers)

    def _entries(self, numbers: Iterable[int]) -> dict[int, Summary | None]:
        return {n: self._versions.get(n) or self._before_the_cut(n) for n in numbers}


def hides_beyond(entry: Entry, struck: set[int]) -> bool:
    """Whether it hides an entry that is not being struck with it."""
    hidden = (c.parts[1] for c in entry.changes if c.parts[0] == "shown" and c.now is False)
    return any(int(number) not in struck for number in hidden)
