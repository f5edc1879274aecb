"""A game session in about ten lines, to be read aloud. It never holds a secret."""

from collections import Counter

from campaign_data.mileage import miles_by_day
from campaign_data.queries import search
from campaign_data.queries.itinerary import itinerary
from campaign_data.records import Summary
from campaign_data.timeline.sessions import Session, sessions
from campaign_data.timeline.story import Timeline
from core import wording
from core.language.filters import LogFilter
from core.refusal import Refusal
from core.rules import calendars, stamina
from core.state import Calendar, Character, State
from core.wording import counted, listed

NOTHING_YET = "Nothing is logged yet."
_MOST_NAMED = 6
_MOST_OF_A_KIND = 2


def recap(timeline: Timeline, number: int | None) -> str:
    session, entries = _chosen(timeline, number)
    state = timeline.state_after(entries[-1].number)
    endings = [entry.events[0].text for entry in entries if _closes_a_chase(timeline, entry)]
    notes = [f"Noted: {entry.text}" for entry in entries if entry.kind == "note"]
    lines = [
        f"{session.heading}, played on {session.real_date}.",
        _days(session, timeline.state.calendar),
        *_travel(entries),
        *_latest(endings, "chase"),
        *_latest(notes, "note"),
        *_condition(state),
        _whereabouts(state),
    ]
    return "\n".join(lines)


def _chosen(timeline: Timeline, number: int | None) -> tuple[Session, list[Summary]]:
    """With no number, the last session that has more in it than its own beginning."""
    now = timeline.state.session
    if number and number > now:
        raise Refusal(f"There is no session {number} yet: this is session {now}.")
    found = [each for each in sessions(timeline) if number in (None, each.number)]
    if not found:
        raise Refusal(f"Nothing is logged in session {number}." if number else NOTHING_YET)
    for session in reversed(found):
        entries = _entries_of(timeline, session)
        if any(entry.kind != "session" for entry in entries):
            return session, entries
    return found[-1], _entries_of(timeline, found[-1])


def _entries_of(timeline: Timeline, session: Session) -> list[Summary]:
    only = range(session.number, session.number + 1)
    return list(search.search(timeline, LogFilter(sessions=only)))


def _days(session: Session, calendar: Calendar | None) -> str:
    ends = (session.first_day, session.last_day)
    dates = " to ".join(dict.fromkeys(calendars.date(calendar, day) for day in ends))
    return f"It covered {wording.days(*ends)}{f' ({dates})' if calendar else ''}."


def _travel(entries: list[Summary]) -> list[str]:
    days, lines = miles_by_day(entries), []
    if days:
        seen = Counter(terrain for day in days for terrain in day.terrains)
        forced = sum(day.forced for day in days)
        forcing = f", forcing the march on {counted(forced, 'day')}" if forced else ""
        ground = listed([terrain for terrain, _ in seen.most_common(3)])
        miles = wording.miles(sum(day.miles for day in days))
        lines.append(f"The party covered {miles}, over {ground}{forcing}.")
    if stops := itinerary(entries):
        lines.append(f"The party reached {_some([f'{s.place} (day {s.day})' for s in stops])}.")
    return lines


def _closes_a_chase(timeline: Timeline, told: Summary) -> bool:
    entry = timeline.entry(told.number) if told.kind == "chase" else None
    return entry is not None and any(c.path == "chase" and c.now is None for c in entry.changes)


def _latest(lines: list[str], noun: str) -> list[str]:
    earlier = len(lines) - _MOST_OF_A_KIND
    if earlier <= 0:
        return lines
    return [*lines[earlier:-1], f"{lines[-1]} (And {counted(earlier, f'earlier {noun}')}.)"]


def _condition(state: State) -> list[str]:
    hurt = [
        f"{who.name} ({'down' if who.down else f'{who.hp} of {stamina.hp_max(who)} hp'})"
        for who in state.party
        if who.hp != stamina.hp_max(who)
    ]
    tired = [f"{who.name} ({_tiredness(who)})" for who in state.party if _tiredness(who)]
    lines = [
        f"{label}: {_some(names)}." for label, names in (("Hurt", hurt), ("Tired", tired)) if names
    ]
    return ["Nobody was hurt or tired."] if state.party and not lines else lines


def _tiredness(who: Character) -> str:
    signs = []
    if stamina.drain(who):
        signs.append(f"Con {stamina.con_now(who)} of {who.con}")
    if who.fatigue.days:
        signs.append(f"fatigue {who.fatigue.days}")
    return ", ".join(signs)


def _whereabouts(state: State) -> str:
    told = []
    for group in state.all_groups:
        whose = f"with group {group.name} " if len(state.groups) > 1 else ""
        place = f", last at {group.place}" if group.place else ""
        miles = f", {wording.miles(group.miles)} travelled in all" if group.miles else ""
        told.append(f"{whose}on {wording.moment(group.clock)}{place}{miles}")
    return f"We left off {'; '.join(told)}{', in mid-chase' if state.chase else ''}."


def _some(items: list[str]) -> str:
    more = len(items) - _MOST_NAMED
    return listed(items if more <= 0 else [*items[: _MOST_NAMED - 1], f"{more} more", items[-1]])
