"""Answering the questions that need the log."""

from itertools import islice

from campaign_data.records import Entry, Summary
from campaign_data.search import latest, matching
from campaign_data.search.listing import as_json, as_text
from campaign_data.search.matching import NO_MATCH as NO_MATCH
from campaign_data.search.matching import NOTHING_YET
from campaign_data.storage.log import Progress, quietly
from campaign_data.timeline.timeline import Timeline
from core.log_filter import LogFilter
from core.outcomes import (
    Answer,
    Day,
    Journal,
    Map,
    Places,
    Recap,
    Request,
    Search,
    Since,
    Whereabouts,
    Why,
)
from core.refusal import Refusal

_MOST_DICE = 24
_MOST_LOOKED_BACK = 10


def answer(timeline: Timeline, request: Request, progress: Progress = quietly) -> Answer:
    if isinstance(request, Why):
        return _why(timeline, request.entry)
    if isinstance(request, Since):
        return latest.since(timeline, request, progress)
    if isinstance(request, Whereabouts):
        return latest.whereabouts(timeline, request, progress)
    if isinstance(request, Search):
        text, entries = searched(timeline, request.wanted, progress)
        return Answer(text, {"entries": list(map(as_json, matching.in_game_order(entries)))})
    from campaign_data import looking_back

    match request:
        case Day(number):
            return looking_back.day(timeline, number)
        case Recap(number):
            return looking_back.recap(timeline, number)
        case Journal(wanted, players):
            return looking_back.journal(timeline, wanted, players, progress)
        case Places(players):
            return looking_back.places(timeline, players, progress)
        case Map(players):
            return looking_back.map_(timeline, players, progress)
    raise Refusal("That line is for the dashboard. Open it with: winded")


def searched(
    timeline: Timeline, wanted: LogFilter, progress: Progress
) -> tuple[str, list[Summary]]:
    entries = list(matching.search(timeline, wanted, progress))
    return as_text(timeline.state, entries, wanted.days) or matching.nothing_for(wanted), entries


def explained(entry: Entry) -> str:
    lines = [*map(str, entry.why), *(f"{'[dice]':<9}{roll}" for roll in entry.rolls[:_MOST_DICE])]
    if (more := len(entry.rolls) - _MOST_DICE) > 0:
        lines.append(f"{'[dice]':<9}and {more:,} more")
    earlier = [f"Amended from: {line}" for line in reversed(entry.earlier)]
    sums = lines or ["It has no arithmetic and no dice."]
    return "\n".join([f"Entry {entry.number}: {entry.line}", *earlier, *sums])


def _why(timeline: Timeline, number: int | None) -> Answer:
    entry = timeline.entry(number) if number else timeline.last_played
    if entry is None:
        raise Refusal(f"There is no entry {number}." if number else NOTHING_YET)
    text = explained(entry)
    if timeline.is_undone(entry.number):
        text += "\nIt has been undone."
    elif not (entry.target or entry.mending or timeline.find(entry.number)):
        text += "\nIt has been struck."
    if earlier := None if number else _last_with_a_sum(timeline, entry):
        text += f"\n\n{explained(earlier)}"
    return Answer(text)


def _last_with_a_sum(timeline: Timeline, entry: Entry) -> Entry | None:
    """After a march and then a note, it is the march that the DM is asking about."""
    if entry.why or entry.rolls:
        return None
    for told in islice(timeline.newest_first(), _MOST_LOOKED_BACK + 1):
        if (earlier := timeline.entry(told.number)) and (earlier.why or earlier.rolls):
            return earlier
    return None
