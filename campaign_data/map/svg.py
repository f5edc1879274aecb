"""The map as a picture for a page. This works out where things go; map.html draws them."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise, product
from math import ceil, dist, floor
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from campaign_data.map.labels import Box, Cell, Room, clipped, thinned
from campaign_data.map.route import Route, Track
from core import wording
from core.country.hexes import COLUMN, Hex, Point, along, hex_at, multiples

WIDTH = 440  # Narrow, so that the names are still 11 pixels high on a phone.
_HEIGHTS = 240, 560
_MARGIN = 44
_HEX_SIZES = 26, 96
_CELL = 4  # The side of the squares in which room for names is reckoned.
_TYPE_SIZE = 15
_LONGEST_NAME = 24
_MOST_NAMES = 30
_MOST_STOPS, _MOST_STRIPS = 24, 4
_CAMPS_APART = 14
_LEAST_STEP = 3

Pixel = tuple[int, int]


class Label(NamedTuple):
    text: str
    x: int
    y: int
    anchor: str  # The end nearest its mark, so that smaller type stays beside it.


def map_svg(route: Route) -> Markup:
    """A figure with its caption, or nothing if there is no route."""
    if not route:
        return Markup()
    figure = _template().render(
        route=route,
        sheet=Drawing(route) if route.tracks else None,
        strips=[
            (strip.group, strip.shortened(_MOST_STOPS)) for strip in route.strips[:_MOST_STRIPS]
        ],
        width=WIDTH,
        type_size=_TYPE_SIZE,
        wording=wording,
        clipped=clipped,
    )
    return Markup(figure)


@cache
def _template() -> Template:
    pages = Environment(
        loader=PackageLoader("campaign_data.map", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    return pages.get_template("map.html")


class Drawing:
    """A route laid out on hexes. Its size is bounded by the picture's, however long the route."""

    def __init__(self, route: Route) -> None:
        self.route, bounds = route, route.bounds
        self.pixels_a_mile = min(
            (WIDTH - 2 * _MARGIN) / (bounds.width or 1e-9),
            (_HEIGHTS[1] - 2 * _MARGIN) / (bounds.height or 1e-9),
            _HEX_SIZES[1] / route.hex_miles,
        )
        self.height = max(_HEIGHTS[0], round(bounds.height * self.pixels_a_mile) + 2 * _MARGIN)
        self.centre = bounds.centre
        sizes = (times * route.hex_miles for times in multiples())
        self.across = next(size for size in sizes if size * self.pixels_a_mile >= _HEX_SIZES[0])
        self.room = Room(WIDTH // _CELL, self.height // _CELL)
        self.crossed: set[Hex] = set()
        self.paths: dict[str, str] = {}
        self._lay_tracks()
        places = [(self.pixel(place.at), place) for place in route.places]
        self.places = thinned(places, _MOST_NAMES, apart=(80, 36))
        self.labels = self._labels()
        self.camps = self._camps()

    def pixel(self, point: Point) -> Pixel:
        x, y = self._exactly(point)
        return round(x), round(y)

    @property
    def grid(self) -> str:
        """The upper half of every hex in view."""
        wide = ceil(WIDTH / 2 / (self.hex_size * COLUMN)) + 1
        tall = ceil(self.height / self.hex_size) + 2
        middle = hex_at(self.centre, self.across)
        steps = product(range(-wide, wide + 1), range(-tall, tall + 1))
        hexes = (Hex(middle.column + x, middle.half_rows + y) for x, y in steps if (x + y) % 2 == 0)
        return self._outlines(hexes, whole=False)

    @property
    def shaded(self) -> str:
        return self._outlines(sorted(self.crossed), whole=True)

    @property
    def hex_size(self) -> float:
        return self.across * self.pixels_a_mile

    @property
    def bar(self) -> tuple[int, str]:
        """The length of the scale, which is a whole number of hexes, and what it stands for."""
        hexes = max(1, floor(110 / self.hex_size))
        return round(hexes * self.hex_size), wording.miles(hexes * self.across)

    @property
    def tangled(self) -> bool:
        """So much of the sheet is track that a finer pen is wanted."""
        return 10 * len(self.room.tracks) > self.room.width * self.room.height

    @property
    def unnamed(self) -> int:
        return len(self.route.places) - len(self.places)

    def _exactly(self, point: Point) -> tuple[float, float]:
        return (
            WIDTH / 2 + (point.east - self.centre.east) * self.pixels_a_mile,
            self.height / 2 - (point.north - self.centre.north) * self.pixels_a_mile,
        )

    def _outlines(self, hexes: Iterable[Hex], *, whole: bool) -> str:
        half, side = self.hex_size / 2, self.hex_size / 2 / COLUMN
        sides = f"l{side / 2:.1f} {-half:.1f}h{side:.1f}l{side / 2:.1f} {half:.1f}"
        if whole:
            sides += f"l{-side / 2:.1f} {half:.1f}h{-side:.1f}z"
        centres = (self._exactly(each.centre(self.across)) for each in hexes)
        return "".join(f"M{x - side:.1f} {y:.1f}{sides}" for x, y in centres)

    def _lay_tracks(self) -> None:
        """A way that is travelled again is drawn once."""
        drawn: set[tuple[str, frozenset[Pixel]]] = set()
        for track in self.route.tracks:
            kind = "apart" if track.group and track.kind == "known" else track.kind
            pen, moves = None, []
            for start, end in pairwise(self._thinned(track)):
                here, there = self.pixel(start), self.pixel(end)
                if (key := (kind, frozenset((here, there)))) not in drawn:
                    drawn.add(key)
                    moves.append("M{} {}".format(*here) * (pen != here) + "L{} {}".format(*there))
                    pen = there
                    self._cross(start, end, shaded=kind not in ("believed", "corrected"))
            self.paths[kind] = self.paths.get(kind, "") + "".join(moves)

    def _thinned(self, track: Track) -> Iterator[Point]:
        last, *middle, end = track.points
        yield last
        for point in middle:
            if dist(last, point) * self.pixels_a_mile >= _LEAST_STEP:
                yield (last := point)
        yield end

    def _cross(self, start: Point, end: Point, *, shaded: bool) -> None:
        for point in along(start, end, 1 + floor(dist(start, end) * self.pixels_a_mile / _CELL)):
            self.room.tracks.add(_cell(self.pixel(point)))
            if shaded:
                self.crossed.add(hex_at(point, self.across))

    def _camps(self) -> list[tuple[Pixel, int]]:
        """They are all left out where they would crowd the track."""
        camps = {self.pixel(camp.at): camp.day for camp in self.route.camps}
        crowded = len(camps) * _CAMPS_APART > len(self.room.tracks) * _CELL
        free = (camp for camp in camps.items() if _cell(camp[0]) not in self.room.taken)
        return [] if crowded else list(free)

    def _labels(self) -> list[Label]:
        """A place that has no room for its name is left off."""
        ends = self.route.ends
        thought = [self.pixel(end.believed) for end in ends if end.believed]
        groups = [(self.pixel(end.at), end.group) for end in ends]
        self.room.take(Box(self.room.width - 9, 0, 9, 12))  # The arrow that points north.
        for pixel in (*thought, *dict(groups), *dict(self.places)):
            self.room.mark(_around(pixel))
        labels = [self._label(pixel, name) for pixel, name in groups if len(groups) > 1]
        named = [(each, self._label(each[0], each[1].name)) for each in self.places]
        self.places = [each for each, label in named if label]
        return list(filter(None, [*labels, *(label for _, label in named)]))

    def _label(self, pixel: Pixel, name: str) -> Label | None:
        text, mark = clipped(name, _LONGEST_NAME), _around(pixel)
        box = self.room.beside(mark, ceil(type_width(text) / _CELL), ceil(_TYPE_SIZE / _CELL) + 1)
        if box is None:
            return None
        baseline = box.y * _CELL + _TYPE_SIZE
        if box.x > mark.x:
            return Label(text, box.x * _CELL, baseline, "start")
        if box.x + box.width <= mark.x:
            return Label(text, (box.x + box.width) * _CELL, baseline, "end")
        return Label(text, box.x * _CELL + box.width * _CELL // 2, baseline, "middle")


def type_width(text: str) -> float:
    """At most, in any usual serif face: the reader's own fonts are not known."""
    return _TYPE_SIZE * sum(map(_ems, text))


def _ems(letter: str) -> float:
    if letter in " .,'fijlrt":
        return 0.45
    if letter in "MWmw@%…" or wording.columns(letter) > 1:
        return 1.1
    return 0.66 if letter.isascii() and not letter.isupper() else 0.88


def _around(pixel: Pixel) -> Box:
    x, y = _cell(pixel)
    return Box(x - 1, y - 1, 3, 3)


def _cell(pixel: Pixel) -> Cell:
    return pixel[0] // _CELL, pixel[1] // _CELL
