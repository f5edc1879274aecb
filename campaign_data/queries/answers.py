"""Answering the questions that need the log: `why`, `log` and `day`."""

from itertools import groupby, islice
from typing import Any

from campaign_data.queries import search
from campaign_data.queries.end_of_day import standings
from campaign_data.queries.recap import NOTHING_YET, recap
from campaign_data.records import Entry, Summary
from campaign_data.storage.log import Progress, quietly
from campaign_data.timeline.story import Timeline
from core import wording
from core.language.filters import LogFilter
from core.outcomes import Answer, Day, Recap, Request, Search, Why
from core.refusal import Refusal
from core.rules import calendars
from core.state import State, day_of

NO_MATCH = "Nothing in the log matches that."
_MOST_DICE = 24
_MOST_LOOKED_BACK = 10


def answer(timeline: Timeline, request: Request, progress: Progress = quietly) -> Answer:
    match request:
        case Why(number):
            entry = timeline.entry(number) if number else timeline.last_played
            if entry is None:
                raise Refusal(f"There is no entry {number}." if number else NOTHING_YET)
            undone = "\nIt has been undone." if timeline.is_undone(entry.number) else ""
            earlier = None if number else _last_with_a_sum(timeline, entry)
            return Answer(
                explained(entry) + undone + (f"\n\n{explained(earlier)}" if earlier else "")
            )
        case Search(wanted):
            text, entries = searched(timeline, wanted, progress)
            return Answer(text, {"entries": [as_json(entry) for entry in entries]})
        case Day(number):
            return _day(timeline, number)
        case Recap(number):
            return Answer(recap(timeline, number))
    raise Refusal("That line is for the dashboard. Open it with: winded")


def searched(
    timeline: Timeline, wanted: LogFilter, progress: Progress
) -> tuple[str, list[Summary]]:
    entries = list(search.search(timeline, wanted, progress))
    nothing = NOTHING_YET if wanted == LogFilter() else NO_MATCH
    return as_text(timeline.state, entries, wanted.days) or nothing, entries


def explained(entry: Entry) -> str:
    lines = [f"Entry {entry.number}: {entry.line}", *map(str, entry.why)]
    lines += [f"{'[dice]':<9}{roll}" for roll in entry.rolls[:_MOST_DICE]]
    if (more := len(entry.rolls) - _MOST_DICE) > 0:
        lines.append(f"{'[dice]':<9}and {more:,} more")
    return "\n".join(lines if len(lines) > 1 else [*lines, "It has no arithmetic and no dice."])


def _last_with_a_sum(timeline: Timeline, entry: Entry) -> Entry | None:
    """After a march and then a note, it is the march that the DM is asking about."""
    if entry.why or entry.rolls:
        return None
    for told in islice(timeline.newest_first(), 1, _MOST_LOOKED_BACK + 1):
        if (earlier := timeline.entry(told.number)) and (earlier.why or earlier.rolls):
            return earlier
    return None


def as_text(state: State, entries: list[Summary], days: range | None = None) -> str:
    lines = []
    for day, sentences in groupby(search.sentences(entries, days), lambda each: day_of(each[0])):
        lines.append(calendars.day_and_date(state.calendar, day))
        for at, entry, event in sentences:
            group = f"[{entry.group}] " if entry.apart else ""
            lines.append(f"  {wording.time_of(at)}  {group}{event.text}")
    return "\n".join(lines)


def as_json(entry: Summary) -> dict[str, Any]:
    return {
        "number": entry.number,
        "session": entry.session,
        "day": day_of(entry.start),
        "time": wording.time_of(entry.start),
        "end_day": day_of(entry.end),
        "end_time": wording.time_of(entry.end),
        "group": entry.group,
        "kind": entry.kind,
        "line": entry.line,
        "text": entry.text,
    }


def _day(timeline: Timeline, day: int) -> Answer:
    state = timeline.state
    today = day_of(max(group.clock for group in state.all_groups))
    if day > today:
        raise Refusal(f"Day {day} has not come yet: it is day {today}.")
    days = range(day, day + 1)
    entries = list(search.search(timeline, LogFilter(days=days)))
    groups, lines = standings(timeline, day, entries), []
    for each in groups:
        place = f"last place {each.place}" if each.place else "no place named yet"
        when = "So far on" if day == today else "At the end of"
        whose = f", group {each.name}" if len(groups) > 1 else ""
        miles = f"{wording.miles(each.miles)} that day, {wording.miles(each.miles_total)} in all"
        lines.append(f"{when} day {day}{whose}: {place}; {miles}.")
    ours = next((each for each in groups if each.name == state.group.name), groups[0])
    result = {key: value for key, value in ours._asdict().items() if key != "name"}
    result["groups"] = [each._asdict() for each in groups]
    return Answer("\n".join([*lines, as_text(state, entries, days)]).strip(), result)
