"""A game session in about ten lines of the journal, to be read aloud to the players."""

from math import ceil

from campaign_data.journal.pages import folded
from campaign_data.journal.telling import JournalLine, Telling, journal
from campaign_data.mileage import miles_by_day
from campaign_data.players.state import state_for_players
from campaign_data.search.matching import NOTHING_YET
from campaign_data.search.selection import Selection, select, sessions_in
from campaign_data.timeline.sessions import sessions
from campaign_data.timeline.timeline import Timeline
from core import wording
from core.calendar import calendars
from core.log_filter import LogFilter
from core.party import dying, stamina
from core.refusal import Refusal
from core.state import Person, State
from core.wording import listed

_MOST_PARAGRAPHS = 6


def recap(timeline: Timeline, number: int | None) -> str:
    selection = _chosen(timeline, number)
    played = list(timeline.entries(sessions=selection.wanted.sessions))
    state = state_for_players(timeline, after=played[-1].number)
    (session,) = sessions_in(timeline, selection)
    lines = [
        f"{session.heading}, played on {session.real_date}.",
        *_extent(selection),
        *(f"{line.when}: {line.text}" for line in _paragraphs(journal(selection))),
        *_condition(state),
        _whereabouts(state),
    ]
    return "\n".join(lines)


def _chosen(timeline: Timeline, number: int | None) -> Selection:
    """With no number, the last session in which the players saw more than its own beginning."""
    now = timeline.state.session
    if number and number > now:
        raise Refusal(f"There is no session {number} yet: this is session {now}.")
    begun = None
    for session in reversed([each for each in sessions(timeline) if number in (None, each.number)]):
        only = LogFilter(sessions=range(session.number, session.number + 1))
        selection = select(timeline, only, players=True)
        if any(entry.kind != "session" for entry in selection.entries):
            return selection
        if selection.entries:
            begun = begun or selection
    if begun:
        return begun
    raise Refusal(f"Nothing is logged in session {number}." if number else NOTHING_YET)


def _extent(selection: Selection) -> list[str]:
    played = [entry for entry in selection.entries if not entry.pinned]
    if not played:
        return []
    ends = min(entry.days[0] for entry in played), max(entry.days[-1] for entry in played)
    calendar = selection.state.calendar
    dates = " to ".join(dict.fromkeys(calendars.date(calendar, day) for day in ends))
    miles = sum(day.miles for day in miles_by_day(played))
    when = f"{wording.days(*ends)}{f' ({dates})' if calendar else ''}"
    return [f"It covered {when}{f', and {wording.miles(miles)}' if miles else ''}."]


def _paragraphs(whole: Telling) -> list[JournalLine]:
    """Nothing is cut from a long session: several days share a line."""
    runs = folded([page for page in whole.pages if page.deeds], loosely=True)
    size = max(1, ceil(len(runs) / _MOST_PARAGRAPHS))
    return [
        whole.line([page for run in runs[start : start + size] for page in run])
        for start in range(0, len(runs), size)
    ]


def _condition(state: State) -> list[str]:
    hurt = [f"{who.name} ({hurts})" for who in state.party if (hurts := _wounds(who, state))]
    tired = [f"{who.name} ({signs})" for who in state.party if (signs := _tiredness(who))]
    told = [f"{how}: {listed(who)}." for how, who in (("Hurt", hurt), ("Tired", tired)) if who]
    return ["Nobody was hurt or tired."] if state.party and not told else told


def _wounds(who: Person, state: State) -> str:
    if who.down:
        return dying.condition(who, state.settings)
    most = stamina.hp_max(who, state.tables)
    return "" if who.hp == most else f"{who.hp} of {most} hp"


def _tiredness(who: Person) -> str:
    signs = []
    if stamina.drain(who):
        signs.append(f"Con {stamina.con_now(who)} of {who.con}")
    if who.fatigue.days:
        signs.append(f"fatigue {who.fatigue.days}")
    signs += [sign for sign in ("hungry", "thirsty") if getattr(who.upkeep, sign)]
    return ", ".join(signs)


def _whereabouts(state: State) -> str:
    told = []
    for group in state.all_groups:
        whose = f"with group {group.name} " if len(state.groups) > 1 else ""
        place = f", last at {group.place}" if group.place else ""
        miles = f", {wording.miles(group.miles)} travelled in all" if group.miles else ""
        told.append(f"{whose}on {wording.moment(group.clock)}{place}{miles}")
    return f"We left off {'; '.join(told)}{', in mid-chase' if state.chase else ''}."
