"""How far it is between two places."""

from msgspec.structs import replace

from core import wording
from core.country import atlas, bearings, places
from core.outcomes import Answer
from core.refusal import Refusal
from core.state import ZERO, State
from core.state.travel import Place
from core.travel import ways
from core.travel.pace import usual_means
from core.units import plain


def standing_at(state: State, place: Place) -> State:
    """As if the active group were there."""
    there = replace(
        state.group,
        place=place.name,
        position=place.position,
        beyond_mi=ZERO,
        trail={},
        believed=None,
        veer=None,
        remainder=None,
    )
    return replace(state, groups=state.groups | {there.id: there})


def between(state: State, start: Place | None, end: Place) -> Answer:
    """With no start, it is from where the group truly is."""
    state = standing_at(state, start) if start else state
    here, origin = places.standing_at(state.group), state.group.position
    if here and atlas.spelling(here) == atlas.spelling(end.name):
        return Answer(f"That is {end.name} itself.", {"miles": 0, "straight_mi": 0})
    legs = ways.left(state, end.name, usual_means(state)) or ways.best(state, end.name)
    miles = atlas.length(legs) if legs else None
    straight = round(bearings.apart(origin, end.position), 2) if origin and end.position else None
    ends = f"{here or 'here'} to {end.name}"
    if miles is None and straight is None:
        raise Refusal(
            f"No way is known from {ends}, and no headings have fixed where they lie. To state "
            f"one, type: way {here or 'PLACE'} to {end.name} 10mi road"
        )
    by_way = f"{wording.miles(miles)} by the best known way" if miles else "no way is known"
    told = f"From {ends}: {by_way}"
    if origin and end.position and straight:
        heading = bearings.towards(origin, end.position)
        joint = "and" if miles else "but it is"
        told += f", {joint} {wording.miles(straight)} {heading} in a straight line"
    return Answer(f"{told}.", {"miles": plain(miles), "straight_mi": straight})
