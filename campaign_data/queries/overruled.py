"""What follows from `hide` and `reveal`: an entry takes its timers, places and miles with it."""

from collections.abc import Hashable
from fractions import Fraction
from weakref import WeakKeyDictionary

from campaign_data.records import Entry, Summary
from campaign_data.storage.log import Log
from campaign_data.timeline.story import Timeline
from core.events import Event
from core.facts.timers import AboutTimer, TimerBegan, TimerEnded
from core.state import ZERO, Group


class Overruled:
    def __init__(self, timeline: Timeline) -> None:
        self.basis = _basis(timeline)
        self.timers: dict[int, bool] = {}  # Whether each is shown, by its id.
        self.places: set[str] = set()
        self._hidden: set[int] = set()
        self._titles: set[str] = set()
        self._miles: list[tuple[int, Fraction]] = []
        self._began: dict[tuple[str, str], int] = {}  # Of hidden timers, by name and kind.
        self._revealed: dict[Hashable, int] = {}  # The entry that began each such timer.
        for number, shown in timeline.state.shown.items():
            if timeline.find(number) and (entry := timeline.entry(number)):
                self._take(entry, shown)

    def _take(self, entry: Entry, shown: bool) -> None:
        if not shown:
            self._hidden.add(entry.number)
        for change in entry.changes:
            field, *keys = change.parts
            if field == "timers" and len(keys) == 1 and isinstance(change.now, dict):
                self.timers[int(keys[0])] = shown
            elif change.path == "title" and not shown:
                self._titles.add(change.now)
        for event in entry.events if shown else ():
            if isinstance(fact := event.fact, TimerBegan):
                self._revealed[fact.name, fact.kind, fact.bearer] = entry.number
        for event in () if shown else entry.events:
            if event.place:
                self.places.add(event.place)
            if event.travel:
                self._miles.append((event.at, event.travel.miles))
            if isinstance(event.fact, TimerBegan):
                key = event.fact.name, event.fact.kind
                self._began[key] = min(event.at, self._began.get(key, event.at))

    def title(self, title: str) -> str:
        return "" if title in self._titles else title

    def miles_by(self, clock: int) -> Fraction:
        return sum((miles for at, miles in self._miles if at <= clock), ZERO)

    def place(self, timeline: Timeline, group: Group) -> str | None:
        """The last that the players know it to have reached."""
        if group.place not in self.places:
            return group.place
        for entry in timeline.newest_first():
            ours = entry.group == group.name or not entry.apart
            named = [event.place for event in entry.events if event.place]
            if named and ours and entry.number not in self._hidden and entry.end <= group.clock:
                return named[-1]
        return None

    def ends_a_revealed_timer(self, entry: Summary, event: Event, running: set[Hashable]) -> bool:
        """Give it every sentence, in order. It keeps the revealed timers that are `running`."""
        fact = event.fact
        if not self._revealed or not isinstance(fact, TimerBegan | TimerEnded):
            return False
        key = fact.name, fact.kind, fact.bearer
        was_running = key in running
        running.discard(key)
        if isinstance(fact, TimerBegan) and self._revealed.get(key) == entry.number:
            running.add(key)
        return was_running and isinstance(fact, TimerEnded) and entry.number not in self._hidden

    def follows_a_hidden_timer(self, event: Event, namesakes: set[Hashable]) -> bool:
        """Give it each sentence that they may see, in order. It keeps the `namesakes` they know."""
        fact = event.fact
        if not isinstance(fact, AboutTimer) or (fact.name, fact.kind) not in self._began:
            return False
        key = fact.name, fact.kind, fact.bearer
        if isinstance(fact, TimerBegan):
            namesakes.add(key)
            return False
        if key not in namesakes:
            return event.at >= self._began[fact.name, fact.kind]
        if isinstance(fact, TimerEnded):
            namesakes.remove(key)
        return False


_KEPT: WeakKeyDictionary[Log, Overruled] = WeakKeyDictionary()


def overruled_in(timeline: Timeline) -> Overruled:
    """Kept until the next `hide` or mending, since each such entry costs the reading of a file."""
    kept = _KEPT.get(timeline.log)
    if kept is None or kept.basis != _basis(timeline):
        kept = _KEPT[timeline.log] = Overruled(timeline)
    return kept


def _basis(timeline: Timeline) -> tuple[dict[int, bool], int]:
    return timeline.state.shown, timeline.revision[1]
