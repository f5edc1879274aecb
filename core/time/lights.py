"""Lighting a light, putting it out, handing it over and dropping it."""

from msgspec.structs import replace

from core import wording
from core.facts.timers import TimerBegan, TimerChanged
from core.play import Play
from core.refusal import Refusal
from core.state import Person, Timer
from core.stock import supplies
from core.time import timers


def kindle(play: Play, name: str, bearer: Person | None, fuel_s: int | None) -> None:
    row = play.state.tables.lights[name]
    seconds = fuel_s or row.burns.seconds
    lit = timers.start(play, name, "light", seconds, bearer, light=name)
    who = bearer.name if bearer else wording.subject(play.state)
    length = wording.game_span(seconds, play.settings)
    timers.tell(
        play, lit, f"{who} lit {_one(name)}: {row.radius} ft of light for {length}.", TimerBegan
    )
    supplies.take(play, lit.group, row.stock, _one(name))
    burns = f"{wording.capital(_one(name))} burns for {wording.span(row.burns.seconds)}."
    play.explain(row.origin("burns"), burns)
    if "radius" in row.yours:
        play.explain("yours", f"It lights {row.radius} ft around it.")


def _one(name: str) -> str:
    return f"{'an' if name[0].lower() in 'aeiou' else 'a'} {name}"


def snuff(play: Play, lit: Timer) -> None:
    fuel = timers.left_s(play.state, lit)
    left = wording.game_span(fuel, play.settings)
    text = f"{timers.subject(play.state, lit)} was snuffed, with {left} left."
    timers.tell(play, lit, text, TimerChanged, tells_time_left=True)
    timers.put(play, replace(lit, ends=None, fuel_s=fuel))


def relight(play: Play, unlit: Timer) -> None:
    ends = play.state.groups[unlit.group].clock + unlit.fuel_s
    timers.put(play, replace(unlit, ends=ends, fuel_s=0))
    left = wording.game_span(unlit.fuel_s, play.settings)
    text = f"{timers.subject(play.state, unlit)} was lit again, with {left} left."
    timers.tell(play, unlit, text, TimerChanged, tells_time_left=True)


def give(play: Play, light: Timer, to: Person) -> None:
    subject = timers.subject(play.state, light)
    _check_is_a_light(play, light)
    if light.bearer == to.id:
        raise Refusal(f"{to.name} has that {light.name} already.")
    if light.group != to.group:
        raise Refusal(f"{to.name} is with another group, out of reach. Type join first.")
    given = _pass_to(play, light, to.id)
    renamed = f", as {given.name}" if given.name != light.name else ""
    timers.tell(play, given, f"{subject} was handed to {to.name}{renamed}.", TimerChanged)


def drop(play: Play, light: Timer) -> None:
    subject = timers.subject(play.state, light)
    _check_is_a_light(play, light)
    if light.bearer is None:
        raise Refusal(f"{subject} has no bearer to drop it.")
    dropped = _pass_to(play, light, None)
    burning = "" if light.snuffed else ", and burns on"
    timers.tell(play, dropped, f"{subject} was dropped{burning}.", TimerChanged)


def _check_is_a_light(play: Play, timer: Timer) -> None:
    if not timers.light_of(timer):
        raise Refusal(f"{timers.subject(play.state, timer)} is not a light.")


def _pass_to(play: Play, light: Timer, bearer: int | None) -> Timer:
    source = timers.light_of(light)
    name = timers.free_name(play.state, source, bearer)
    passed = replace(light, name=name, bearer=bearer, light=source)
    timers.put(play, passed)
    return passed
