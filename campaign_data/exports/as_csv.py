"""The log for a spreadsheet: one row a sentence, so that miles and supplies can be summed."""

import csv
import io
import re
from collections.abc import Iterable
from pathlib import Path

from campaign_data.exports.contents import Contents
from core import wording
from core.facts.travel import Spot, Travel, Used, Weather
from core.state import day_of

Cell = str | int | float

_HEADER = "number,session,day,date,time,group,kind,line,text,miles,terrain,place,weather,heading"
_BELIEVED = ("believed_north_mi", "believed_east_mi")
_TRUE = ("north_mi", "east_mi")
# Where the comma is a decimal point, a spreadsheet splits at ; and minds no quotation marks.
_FORMULA = re.compile(r"""(?:^|(?<=[;\t]))(?=[\s"]*[-=+@－＝＋＠])""")


def spreadsheet(story: Contents) -> str:
    supplies = list(story.totals.used)
    output = io.StringIO()
    writer = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC)
    positions = _BELIEVED if story.players else (*_BELIEVED, *_TRUE)
    used = (f"used_{name}" for name in supplies)
    writer.writerow(_as_text([*_HEADER.split(","), *positions, *used]))
    for at, entry, event in story.sentences:
        leg, fact = event.travel, event.fact
        day = leg.day if leg else day_of(at)
        time = wording.time_of(at) if day == day_of(at) else "24:00:00"
        cells: list[Cell] = [entry.number, entry.session, day, story.date(day), time]
        cells += [entry.group, entry.kind, entry.line, event.text]
        cells += [float(leg.miles), leg.terrain] if leg else ["", ""]
        cells.append(event.place or "")
        cells.append(leg.weather if leg else fact.weather if isinstance(fact, Weather) else "")
        cells.append((leg and leg.heading) or "")
        cells += _positions(leg)[: len(positions)]
        cells += [fact.supplies.get(s, "") if isinstance(fact, Used) else "" for s in supplies]
        writer.writerow(_as_text(cells))
    return output.getvalue()


def is_for_players(path: Path) -> bool | None:
    """None unless it begins as an export does. Saving from a spreadsheet changes the quotes."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        header = file.readline(1_000)
    shared = ",".join(f'"{title}"' for title in (*_HEADER.split(","), *_BELIEVED))
    return not header.startswith(f'{shared},"{_TRUE[0]}"') if header.startswith(shared) else None


def _positions(leg: Travel | None) -> list[Cell]:
    """As believed, and then in truth."""
    spots: list[Spot | None] = [leg.end, (leg.astray or leg).end] if leg else [None, None]
    return [cell for spot in spots for cell in ((spot.north, spot.east) if spot else ("", ""))]


def _as_text(cells: Iterable[Cell]) -> list[Cell]:
    """A spreadsheet would run whatever starts like a formula."""
    return [_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in cells]
