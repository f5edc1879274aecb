"""Routes: legs parted by commas, and the place that they lead to, before them or after."""

import re
from typing import Any, NamedTuple

from msgspec.structs import replace

from core import units, wording
from core.calendar.marching_day import next_morning
from core.country import atlas, places
from core.country.terrain import WATER
from core.grammar.amounts import WITH_UNIT, Amount
from core.grammar.reader import Reader
from core.party import company, runners
from core.refusal import NothingToDo, Refusal, nearest, shortened
from core.state import DAY, Ground, Leg, Means, State
from core.travel import ways
from core.travel.phrases.legs import DESTINATION, Key, Word, read_words

_WHOLE_DAYS = ("day", "week", "tenday", "month", "year")
_LENGTHS: set[Key] = {"length", "until"}
_UNDERFOOT: set[Key] = {"terrain", "way", "cost"}
_BEFORE_A_LENGTH = rf"(?:[,;:] *| +)(?:(?:by|via|over|for|in) +)?(?={WITH_UNIT})"
_NAME_THEN_LENGTH = rf"([^ ].*?)(?<! of)(?<!\bthe){_BEFORE_A_LENGTH}"
_MANNER_LAST = r"(?i) (by night|nonstop|(?:by|via) (?:the )?(?:road|trail)|with a guide|until .+)$"
_NAME_THEN_MANNER = r"([^ ].*?),? +(?=(?:by night|nonstop|with a guide)$)"
_DAY_LAST = r"(?i)(.+?),? +(?:on +)?day *(\d+)"


class Route(NamedTuple):
    legs: tuple[Leg, ...]
    destination: str | None


def read_route(reader: Reader, state: State, means: Means) -> Route:
    afloat = means != "march"
    said = _read_legs(reader, [], afloat)
    destination = None
    if reader.take(DESTINATION):
        destination = _read_destination(reader, state, legs_follow=not any(map(_is_a_leg, said)))
        said = _read_legs(reader, said, afloat)
    if reader.left:
        raise Refusal("A route leads to one place. For another, type a second line.")
    if destination and not any(word.key in _LENGTHS for words in said for word in words):
        if known := _by_known_ways(state, destination, said, means):
            return Route(known, known[-1].reaches or destination)
        if not any(map(_is_a_leg, said)):
            raise _no_way(state, destination, means)
    legs = [_leg(words, afloat) for words in said or [[]]]
    if any(leg.open_ended for leg in legs[:-1]):
        raise Refusal("Only the last leg can go without a length. Try: march 3mi road, hills")
    if afloat:
        return Route(tuple(_on_the_water(leg, state) for leg in legs), destination)
    return Route(_on_the_ground(legs, state), destination)


def read_way(reader: Reader) -> tuple[Leg, ...]:
    """Legs that stay the same from day to day: each with miles and ground, and no weather."""
    said = _read_legs(reader, [], afloat=False)
    if reader.left or not said:
        raise reader.expected("the legs of the way, such as 10mi road, 8mi hills")
    legs = [_leg(words, afloat=True) for words in said]
    if not all(leg.miles and _has_ground(leg.ground) for leg in legs):
        raise Refusal("Give each leg of a way its miles and its ground: 10mi road, 8mi hills")
    lasting = tuple(places.as_a_way(reader.state, _plain_road(leg)) for leg in legs)
    if lasting != tuple(map(_plain_road, legs)):
        reader.note("A way keeps only miles, ground, obstacles and headings. The rest was ignored.")
    return lasting


def read_place(reader: Reader, _: State) -> str:
    """The rest of the line."""
    if not reader.left:
        raise reader.expected("the name of the place")
    typed, name = reader.left, reader.title()
    if name == typed and (dated := re.fullmatch(_DAY_LAST, name)):
        place = shortened(dated[1])
        raise Refusal(
            f"To name a place on an earlier day, type: on day {dated[2][:7]} here {place}\n"
            f'If the day is part of its name, type: here "{shortened(name)}"'
        )
    return name


def _read_legs(reader: Reader, said: list[list[Word]], afloat: bool) -> list[list[Word]]:
    """Words with no length and no ground belong to the leg before them, or else the one after."""
    while reader.left and not reader.sees(DESTINATION):
        words = read_words(reader, afloat=afloat)
        if said and not (_is_a_leg(words) and _is_a_leg(said[-1])):
            said[-1] += words
        elif words:
            said.append(words)
    return said


def _is_a_leg(words: list[Word]) -> bool:
    return any(word.key in _LENGTHS | _UNDERFOOT for word in words)


def _read_destination(reader: Reader, state: State, *, legs_follow: bool) -> str:
    if not reader.left:
        raise reader.expected("the name of the place after to")
    if legs_follow and not atlas.find(state.atlas, reader.left):
        if reader.sees('["“][^"“”]+["”] *[^ ]'):
            return (reader.quoted() or "").strip()
        if name := reader.take(_NAME_THEN_LENGTH):
            return name[1].strip(" ,;:")
        before = reader.sees(_NAME_THEN_MANNER)
        if before and atlas.find(state.atlas, before[1]):
            reader.take(_NAME_THEN_MANNER)
            return before[1]
    typed, place = reader.left, reader.title()
    manner = re.search(_MANNER_LAST, place)
    if manner and place == typed and not atlas.find(state.atlas, place):
        raise Refusal(
            f'"{manner[1]}" could be how they travel, or part of the name. Put it before "to", '
            f'or put the name in quotes: to "{shortened(place)}"'
        )
    return place


def _by_known_ways(
    state: State, destination: str, said: list[list[Word]], means: Means
) -> tuple[Leg, ...] | None:
    """For a route with no length. Any ground that it names must be that of the way."""
    known = ways.left(state, destination, means) or ways.quickest(state, destination, means)
    if not known or len(said) > 1:
        return None
    manner = _plain_road(_leg(said[0] if said else [], afloat=means != "march"))
    if _has_ground(manner.ground) and any(
        replace(leg.ground, conditions=()) != replace(manner.ground, conditions=()) for leg in known
    ):
        raise Refusal(
            f"The known way to {shortened(destination)} is over other ground. To take it, name no "
            "ground. To go another way, give its length, such as 10mi."
        )
    return tuple(_in_that_manner(leg, manner) for leg in known)


def _no_way(state: State, destination: str, means: Means) -> Refusal:
    group, name = state.group, shortened(destination)
    start = places.standing_at(group)
    if start and atlas.spelling(start) == atlas.spelling(destination):
        return NothingToDo(f"{wording.subject(state)} is at {start} already.")
    text = f"No way to {name} is known from {start or 'here'}."
    if group.lost:
        text = f"{wording.subject(state)} is lost, so no known way leads from here to {name}."
    names = atlas.names(state.atlas)
    if not atlas.find(state.atlas, destination) and (near := nearest(destination, names)):
        text += f" Did you mean {near[0]}?"
    if group.remainder:
        text += " To go on with what was interrupted, type resume."
    if means != "march":
        return Refusal(f"{text} Say how far it is, such as: {means} 10mi to {name}")
    return Refusal(f"{text} Say how far, and over what ground: march 10mi plains to {name}")


def _leg(words: list[Word], afloat: bool) -> Leg:
    one: dict[Key, Any] = {}
    for key, value in words:
        if key not in ("condition", "aid") and one.setdefault(key, value) != value:
            raise Refusal(f"One leg cannot be both {one[key]} and {value}. Add a comma.")
    if "current" in one and not (afloat and "stream" in one):
        raise Refusal("A current needs a vessel and a direction: row 9mi upstream current 2")
    conditions = tuple(value for key, value in words if key == "condition")
    leg = Leg(
        Ground(one.get("terrain"), one.get("cost"), one.get("way"), conditions),
        until=one.get("until"),
        heading=one.get("heading"),
        hours=one.get("hours", "by day"),
        stream=one.get("stream"),
        current=one.get("current"),
        along=one.get("along"),
        aids=tuple(dict.fromkeys(value for key, value in words if key == "aid")),
    )
    if "wind" in one:
        leg = replace(leg, ground=replace(leg.ground, wind=one["wind"]), wind_named=True)
    return _with_length(leg, one["length"]) if "length" in one else leg


def _with_length(leg: Leg, length: Amount) -> Leg:
    if length.dimension == "length":
        miles = units.convert(length.value, "foot", "mile")
        return replace(leg, miles=miles, in_hexes=length.unit == "hex")
    if length.unit in _WHOLE_DAYS:
        return replace(leg, days=length.value / DAY)
    return replace(leg, seconds=length.seconds)


def _in_that_manner(known: Leg, manner: Leg) -> Leg:
    conditions = (*known.ground.conditions, *manner.ground.conditions)
    return replace(
        known,
        ground=replace(known.ground, conditions=conditions, wind=manner.ground.wind),
        heading=known.heading or manner.heading,
        hours=manner.hours,
        wind_named=manner.wind_named,
        stream=manner.stream or known.stream,
        current=known.current if manner.current is None else manner.current,
    )


def _on_the_water(leg: Leg, state: State) -> Leg:
    ground = leg.ground
    if ground.terrain not in (None, WATER) or ground.way or ground.cost:
        raise Refusal("A vessel keeps to the water. Give a length, and a wind if you like.")
    leg = replace(leg, ground=_weather_once(replace(ground, terrain=WATER), state))
    if leg.hours == "nonstop" and leg.days:
        return replace(leg, days=None, seconds=max(1, units.nearest(leg.days * DAY)))
    if leg.hours == "nonstop" and leg.open_ended:
        return replace(leg, until=next_morning(state.group.clock))
    return leg


def _on_the_ground(legs: list[Leg], state: State) -> tuple[Leg, ...]:
    """A lone leg that names no ground goes on over the last. So does one that only turns."""
    grounded: list[Leg] = []
    for leg in map(_plain_road, legs):
        ground, last = leg.ground, grounded[-1].ground if grounded else _last_dry_ground(state)
        if not _has_ground(ground) and last and (len(legs) == 1 or leg.heading):
            ground = replace(last, conditions=ground.conditions)
        elif not _has_ground(ground) and not _all_fly(state):
            raise Refusal("Give each leg its ground, such as: march 3mi road, 10mi plains")
        grounded.append(replace(leg, ground=_weather_once(ground, state)))
    return tuple(grounded)


def _has_ground(ground: Ground) -> bool:
    return bool(ground.terrain or ground.way or ground.cost)


def _last_dry_ground(state: State) -> Ground | None:
    last = state.group.ground
    return last if last and last.terrain != WATER else None


def _all_fly(state: State) -> bool:
    travellers = company.travellers(state)
    return all(runners.motion(state, each, aloft=True).flight for each in travellers)


def _plain_road(leg: Leg) -> Leg:
    """A road through nothing in particular is a terrain of its own."""
    ground = leg.ground
    if ground.way == "road" and not ground.terrain and not ground.cost:
        return replace(leg, ground=replace(ground, terrain="road", way=None))
    return leg


def _weather_once(ground: Ground, state: State) -> Ground:
    """A leg can cross two rivers, but snow named twice is no deeper."""
    said = ground.conditions
    kept = (e for n, e in enumerate(said) if e in state.tables.obstacles or e not in said[:n])
    return replace(ground, conditions=tuple(kept))
