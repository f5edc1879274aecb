"""A route on hexes, drawn in characters. Only the hexes that it crosses are outlined."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from math import ceil, floor
from typing import Literal, NamedTuple, get_args

from campaign_data.map.labels import Box, Cell, Room, clipped, thinned
from campaign_data.map.route import Route, Track
from core import wording
from core.country.hexes import COLUMN, Bounds, Hex, Point, along, hex_at, multiples

Way = Literal["corrected", "believed", "apart", "track", "astray"]
"""In the order of drawing, so that the last lies on top."""
Shows = Way | Literal["hex", "camp", "place", "party", "name", "key"]
Drawn = list[tuple[str, Shows]]
"""One row: runs of text, and what each shows."""

_SIGNS: dict[Shows, str] = {
    "track": "●",
    "apart": "+",
    "astray": "×",
    "believed": "○",
    "corrected": "·",
    "camp": "▲",
    "place": "■",
    "party": "@",
}
_FLAT = {4: 11, 3: 7, 2: 5, 1: 3}
"""The length of a hex's flat top, by its slope: a character is twice as tall as it is wide."""
_MARGIN_ROWS, _MARGIN_COLUMNS, _KEY_ROWS = 1, 6, 2
_LONGEST_NAME = 24
_CELLS_A_NAME = 80
_CELLS_A_CAMP = 3


class Scale(NamedTuple):
    slope: int  # Rows from a drawn hex's top to its middle.
    across: float  # Miles from its top to its bottom.

    @property
    def pitch(self) -> int:
        return self.slope + _FLAT[self.slope]

    @property
    def row_miles(self) -> float:
        return self.across / (2 * self.slope)

    @property
    def column_miles(self) -> float:
        return self.across * COLUMN / self.pitch

    def cell(self, point: Point) -> Cell:
        """Counted from the middle of the first hex."""
        return (
            floor(point.east / self.column_miles + 0.5),
            floor(-point.north / self.row_miles - 0.01),
        )

    def outline(self, hex_: Hex) -> Iterator[tuple[Cell, str]]:
        slope, flat = self.slope, _FLAT[self.slope]
        x, y = hex_.column * self.pitch - flat // 2, -hex_.half_rows * slope
        for n in range(flat):
            yield (x + n, y - slope - 1), "_"
            yield (x + n, y + slope - 1), "_"
        for n in range(slope):
            yield (x - 1 - n, y - slope + n), "/"
            yield (x + flat + n, y - slope + n), "\\"
            yield (x - 1 - n, y + slope - 1 - n), "\\"
            yield (x + flat + n, y + slope - 1 - n), "/"


def scales(route: Route, width: int, height: int) -> list[Scale]:
    """From the largest, down to the first that shows the whole route."""
    bounds, found = route.bounds, []
    columns = max(4, width - 2 * _MARGIN_COLUMNS)
    rows = max(2, height - _KEY_ROWS - 2 * _MARGIN_ROWS)
    for times in multiples():
        for slope in _FLAT if times == 1 else [2] * (times > 2):
            found.append(scale := Scale(slope, times * route.hex_miles))
            wide, tall = bounds.width / scale.column_miles, bounds.height / scale.row_miles
            if wide <= columns and tall <= rows:
                return found
    raise AssertionError("There is no end to the multiples.")


def rows_needed(route: Route, width: int, most: int) -> int:
    """For the route at the scale that fits, with whole hexes at its top and bottom."""
    scale = scales(route, width, most)[-1]
    tall = ceil(route.bounds.height / scale.row_miles)
    return min(most, tall + 2 * (scale.slope + _MARGIN_ROWS + 1) + _KEY_ROWS)


class HexGrid:
    def __init__(
        self, route: Route, width: int, height: int, zoom: int = 0, middle: Point | None = None
    ) -> None:
        """Each step of zoom draws it larger, around a point or else the party."""
        self.route = route
        ladder = scales(route, width, height)
        self.closest = len(ladder) - 1
        self.scale = ladder[max(0, self.closest - zoom)]
        self.room = Room(width, max(1, height - _KEY_ROWS))
        self.cells: dict[Cell, tuple[str, Shows]] = {}
        self.unnamed = 0
        party = route.ends[0].at if route.ends else route.bounds.centre
        self.middle = self._kept_within(route.bounds, middle or party)
        x, y = self.scale.cell(self.middle)
        self.corner = x - width // 2, y - self.room.height // 2

    def rows(self) -> list[Drawn]:
        for shows in get_args(Way):
            for track in self.route.tracks:
                if _shows(track) == shows:
                    self._draw_track(track)
        self._draw_camps()
        self._draw_north()
        self._draw_places()
        drawn = [self._row(y) for y in range(self.room.height)]
        return [*drawn, self._scale_row(), self._key_row()]

    def _kept_within(self, bounds: Bounds, middle: Point) -> Point:
        """No farther out than shows the route's edge."""
        centre = bounds.centre
        columns, rows = self.room.width - 2 * _MARGIN_COLUMNS, self.room.height - 4
        wide = max(0, bounds.width - columns * self.scale.column_miles) / 2
        tall = max(0, bounds.height - rows * self.scale.row_miles) / 2
        return Point(
            max(centre.east - wide, min(middle.east, centre.east + wide)),
            max(centre.north - tall, min(middle.north, centre.north + tall)),
        )

    def _cell(self, point: Point) -> Cell | None:
        x, y = self.scale.cell(point)
        x, y = x - self.corner[0], y - self.corner[1]
        return (x, y) if 0 <= x < self.room.width and 0 <= y < self.room.height else None

    def _draw_track(self, track: Track) -> None:
        shows, crossed = _shows(track), set()
        for start, end in pairwise(track.points):
            (x, y), (to_x, to_y) = self.scale.cell(start), self.scale.cell(end)
            if not self._may_show(Box(min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y))):
                continue
            steps = max(abs(to_x - x), abs(to_y - y), 1)
            for point in along(start, end, steps):
                if cell := self._cell(point):
                    self.cells[cell] = _SIGNS[shows], shows
                    self.room.tracks.add(cell)
                    if shows != "corrected":
                        crossed.add(hex_at(point, self.scale.across))
        for hex_ in crossed:
            for (x, y), sign in self.scale.outline(hex_):
                self.cells.setdefault((x - self.corner[0], y - self.corner[1]), (sign, "hex"))

    def _may_show(self, box: Box) -> bool:
        return box.gap(Box(*self.corner, self.room.width, self.room.height)) == 0

    def _draw_camps(self) -> None:
        """They are left out where they would crowd the track."""
        camps = set(filter(None, (self._cell(camp.at) for camp in self.route.camps)))
        if len(camps) * _CELLS_A_CAMP <= len(self.room.tracks):
            self.cells |= dict.fromkeys(camps, (_SIGNS["camp"], "camp"))

    def _draw_north(self) -> None:
        corners = [Box(x, 0, 3, 2) for x in (self.room.width - 3, 0)]
        box = min(corners, key=lambda box: len(self.room.tracks.intersection(box.cells())))
        self.room.take(box)
        self._write(box.x, 0, " ↑ ", "name")
        self._write(box.x, 1, " N ", "name")

    def _draw_places(self) -> None:
        seen = [(cell, place) for place in self.route.places if (cell := self._cell(place.at))]
        most = max(2, self.room.width * self.room.height // _CELLS_A_NAME)
        chosen = thinned(seen, most, apart=(14, 3))
        names = [(cell, place.name) for cell, place in chosen]
        for cell, _ in chosen:
            self._mark(cell, "place")
        for end in self.route.ends:
            if end.believed and (cell := self._cell(end.believed)):
                self._mark(cell, "believed", "?")
            if cell := self._cell(end.at):
                self._mark(cell, "party")
                if len(self.route.ends) > 1:
                    self._name(cell, end.group)
        self.unnamed = len(seen) - sum(self._name(cell, name) for cell, name in names)

    def _mark(self, cell: Cell, shows: Shows, sign: str = "") -> None:
        self.cells[cell] = sign or _SIGNS[shows], shows
        self.room.mark(Box(*cell, 1, 1))

    def _name(self, cell: Cell, name: str) -> bool:
        name = clipped(name, _LONGEST_NAME)
        box = self.room.beside(Box(*cell, 1, 1), max(1, wording.columns(name)), 1)
        if box:
            for edge in ((box.x - 1, box.y), (box.x + box.width, box.y)):
                if self.cells.get(edge, ("", "key"))[1] == "hex":
                    del self.cells[edge]
            self._write(box.x, box.y, name, "name")
        return box is not None

    def _write(self, x: int, y: int, text: str, shows: Shows) -> None:
        """The first cell holds it all, since a letter may be wider or narrower than a cell."""
        for n in range(max(1, wording.columns(text))):
            self.cells[x + n, y] = "" if n else text, shows

    def _row(self, y: int) -> Drawn:
        cells = (self.cells.get((x, y), (" ", "hex")) for x in range(self.room.width))
        runs = groupby(cells, lambda cell: cell[1])
        return [("".join(text for text, _ in run), shows) for shows, run in runs]

    def _scale_row(self) -> Drawn:
        columns = round(self.scale.across / self.scale.column_miles)
        notes = [self.route.scale_told(self.scale.across), *self.route.left_out(self.unnamed)]
        text = clipped(f" {'; '.join(notes)}", self.room.width - columns - 1)
        return [(f"├{'─' * (columns - 1)}┤", "name"), (text, "key")]

    def _key_row(self) -> Drawn:
        used = {shows for _, shows in self.cells.values()}
        words: dict[Shows, str] = {
            "party": "party",
            "place": "place",
            "camp": "camp",
            "track": "route",
            "astray": "lost",
            "believed": "believed",
            "corrected": "corrected",
            "apart": self.route.those_apart,
        }
        row: Drawn = []
        for shows, word in words.items():
            if shows in used:
                lost = shows == "believed" and any(end.believed for end in self.route.ends)
                row += [(_SIGNS[shows] + "?" * lost, shows), (f" {word}  ", "key")]
        return row


def _shows(track: Track) -> Way:
    if track.kind == "known":
        return "apart" if track.group else "track"
    return track.kind
