"""The part of the story that a filter picks, as the DM or the players may read it."""

from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from campaign_data.players.entries import entries_for_players
from campaign_data.players.secrets import secrets_of
from campaign_data.players.state import state_for_players
from campaign_data.records import Summary
from campaign_data.search import matching
from campaign_data.search.chronicle import Hides, hides_nothing
from campaign_data.storage.log import Progress, quietly
from campaign_data.timeline.sessions import Session, sessions
from campaign_data.timeline.timeline import Timeline
from core.log_filter import LogFilter
from core.state import State

_MOST_LOOKED_BACK = 1_000


class Selection(NamedTuple):
    entries: list[Summary]
    around: list[Summary]  # With those between and just before, which say where the party was.
    state: State
    wanted: LogFilter
    players: bool
    hides: Hides = hides_nothing  # For the marks in the DM's own copy.

    @property
    def whole(self) -> bool:
        return self.wanted == LogFilter()

    def covers(self, day: int) -> bool:
        """A long march runs on past the days asked for."""
        return self.wanted.days is None or day in self.wanted.days


def select(
    timeline: Timeline, wanted: LogFilter, *, players: bool, progress: Progress = quietly
) -> Selection:
    """The players' filter looks only at what they may see, so that it cannot fish for the rest."""
    around = list(timeline.entries(wanted.days, wanted.sessions, progress=progress))
    if wanted.days or wanted.sessions:
        around = _with_the_way_there(timeline, around, wanted)
    picks = matching.query_for(wanted)
    if not players:
        entries = list(filter(picks, around))
        return Selection(
            entries, around, timeline.state, wanted, players, secrets_of(timeline).hides
        )
    numbers = count(1)
    around = [
        replace(entry, number=next(numbers) if picks(entry) else 0)
        for entry in entries_for_players(timeline, around)
    ]
    entries = [entry for entry in around if entry.number]
    return Selection(entries, around, state_for_players(timeline), wanted, players)


def sessions_in(timeline: Timeline, selection: Selection) -> list[Session]:
    """For the players, a session has the last title and the first date that they saw."""
    by_number = {session.number: session for session in sessions(timeline)}
    numbers = dict.fromkeys(entry.session for entry in selection.entries)
    if not selection.players:
        return [by_number[number] for number in numbers]
    secrets, found = secrets_of(timeline), []
    for session in (by_number[number] for number in numbers):
        played = timeline.entries(sessions=range(session.number, session.number + 1))
        seen = (entry.written for entry in played if not secrets.hides_all_of(entry))
        title = secrets.title(session.number, session.title)
        found.append(session._replace(title=title, began=next(seen, session.began)))
    return found


def _with_the_way_there(
    timeline: Timeline, entries: list[Summary], wanted: LogFilter
) -> list[Summary]:
    """Adds the entries back to the last place named, and places pinned among them since."""
    first = next((entry for entry in entries if not entry.pinned), None)
    day = max((entry.days[-1] for entry in entries), default=0)
    numbers, reached = {entry.number for entry in entries}, first is None
    before: list[Summary] = []
    pinned: list[Summary] = []
    for entry in timeline.newest_first(day):
        names_a_place = any(event.place for event in entry.events)
        if entry.number in numbers:
            reached = reached or (first is not None and entry.number == first.number)
        elif entry.pinned:
            if names_a_place:
                pinned.append(entry)
        elif reached:
            before.append(entry)
            if names_a_place and not entry.apart:
                break
            if not pinned and (entry.place is None or len(before) >= _MOST_LOOKED_BACK):
                break
    return [*reversed(before), *entries, *reversed(pinned)]
