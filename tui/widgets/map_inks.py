"""The colours of the map."""

from campaign_data.map.grid import Drawn, Shows
from tui.widgets.rows import Ink, Row

_INKS: dict[Shows, Ink] = {
    "hex": "faint",
    "key": "faint",
    "track": "good",
    "apart": "remark",
    "astray": "alert",
    "believed": "remark",
    "corrected": "plain",
    "camp": "plain",
    "place": "accent",
    "party": "strong",
    "name": "strong",
}


def inked(row: Drawn) -> Row:
    return [(text, _INKS[shows]) for text, shows in row]
