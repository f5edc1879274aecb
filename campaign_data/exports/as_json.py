"""The story for other programs. Every key here is a promise."""

import json
from collections import defaultdict
from typing import Any

from campaign_data.exports.contents import Contents
from campaign_data.journal import stay_table
from campaign_data.journal.telling import days_as_json
from campaign_data.search import listing, matching
from core.facts.travel import Spot, Travel


def document(story: Contents) -> str:
    def dated(record: dict[str, Any]) -> dict[str, Any]:
        return record | {"date": story.date(record["day"])}

    legs: dict[int, list[Travel]] = defaultdict(list)
    for entry in story.entries:
        for event in entry.events:
            if event.travel:
                legs[event.travel.day].append(event.travel)
    entries = matching.in_game_order(story.entries)
    whole = {
        "export": story.stamp,
        "campaign": story.name,
        "sessions": [
            {"session": each.number, "title": each.title, "played": each.real_date}
            for each in story.sessions
        ],
        "days": [
            dated(each._asdict()) | _road(legs[each.day], story.players) for each in story.marched
        ],
        "entries": [dated(listing.as_json(e)) for e in entries],
        "journal": days_as_json(story.journal, story.entries),
        "places": list(map(stay_table.as_json, story.stays)),
        "supplies": {
            "used": story.totals.used,
            "foraged": story.totals.foraged,
            "stock": {group.name: group.stock for group in story.state.all_groups},
        },
    }
    return json.dumps(whole, ensure_ascii=False, indent=1) + "\n"


def _road(legs: list[Travel], players: bool) -> dict[str, Any]:
    """One day's weather and headings, and where its last leg ended."""
    last = legs[-1]
    seen = {
        "weather": list(dict.fromkeys(leg.weather or "fair" for leg in legs)),
        "headings": list(dict.fromkeys(leg.heading for leg in legs if leg.heading)),
        "believed": _position(last.end),
    }
    if players:
        return seen
    return seen | _position((last.astray or last).end) | {"lost": last.astray is not None}


def _position(spot: Spot | None) -> dict[str, float | None]:
    return {"north_mi": spot.north if spot else None, "east_mi": spot.east if spot else None}
