"""Lighting a light, putting it out and handing it over."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, NamedTuple

from core.amounts import Amount
from core.grammar.amounts import AMOUNT, TIME, read_time
from core.grammar.declaration import Argument, Form, Topic, means
from core.grammar.names import offer_names, read_characters, read_one, sees_name, take_doer
from core.grammar.reader import Reader
from core.grammar.vocabulary import Vocabulary, same
from core.play import Play
from core.refusal import NothingToDo, Refusal
from core.state import Person, Timer
from core.tables import Tables, other_names
from core.time import lights, timers
from core.time.phrases.timers import ALL, read_all, read_timer, skip_article
from core.wording import as_typed

LIGHTS = Topic("Timers", "timer")


class NewLight(NamedTuple):
    kind: str
    bearers: list[Person]
    fuel: Amount | None


@cache
def _kinds(tables: Tables) -> Vocabulary[str]:
    return Vocabulary("light", same(tables.lights), other_names(tables.lights))


def _own_kinds(tables: Tables) -> str:
    """A light of the DM's own opens a line as torch does."""
    return Vocabulary("light", same(tables.lights)).pattern


def _read_bearers(reader: Reader) -> list[Person]:
    reader.take(rf"(?:for|by) +(?!{AMOUNT})")
    return read_characters(reader, f"{AMOUNT}|for ")


def _read_fuel(reader: Reader) -> Amount | None:
    reader.take(rf"for +(?={AMOUNT})")
    return read_time(reader) if reader.sees(AMOUNT) else None


def _burning(timer: Timer) -> bool:
    return timer.kind == "light" and not timer.snuffed


def _read_lit(reader: Reader) -> list[Timer]:
    if not reader.keyword(ALL):
        return [read_timer(reader, _burning)]
    if lit := [t for t in read_all(reader) if _burning(t) and t.group == reader.state.active]:
        return lit
    raise NothingToDo("No light is burning here.")


def _read_unlit(reader: Reader) -> Timer | NewLight:
    """A snuffed light; or a new one, if those named have none of that kind."""
    skip_article(reader)
    ahead = reader.ahead()
    ahead.leading("a|an|the")
    another = ahead.keyword("another|new|fresh")
    kind = ahead.phrase(_kinds(reader.state.tables))
    if kind and "timer:" not in reader.context.meant_then and not ahead.sees(rf"(?!{TIME})\d"):
        doer = take_doer(ahead, "{rest} by {who}")
        bearers = _read_bearers(doer or ahead)
        fuel = _read_fuel(ahead)
        bearers = bearers or _read_bearers(ahead)
        holders = {who.id for who in bearers}
        held = (t for t in reader.state.timers.values() if not holders or t.bearer in holders)
        if another or not any(timers.light_of(timer) == kind for timer in held):
            reader.follow(ahead)
            return NewLight(kind, bearers, fuel)
    return read_timer(reader, lambda timer: timer.snuffed)


def _read_gift(reader: Reader) -> tuple[Timer, Person]:
    """torch to bo, ann's torch to bo, or bo the torch"""
    party, running = reader.state.party, timers.in_order(reader.state)
    skip_article(reader)
    if found := reader.take(r"(.+?) +to +(?=[^ ])"):
        words, to = reader.within(found[1]), read_one(reader, party, "character")
    elif sees_name(reader, party) and not sees_name(reader, running):
        to = read_one(reader, party, "character")
        words = reader.within(reader.rest())
    else:
        offer_names(reader, running)
        raise Refusal("Say what and to whom, such as: give torch to bo")

    def can_go(timer: Timer) -> bool:
        return bool(timers.light_of(timer)) and timer.bearer != to.id and timer.group == to.group

    given = read_timer(words, can_go)
    if words.left:
        raise words.expected("a light and then to")
    reader.adopt(words)
    return given, to


Bearers = Annotated[list[Person], Argument("[BEARER]", _read_bearers, doer=True)]
Fuel = Annotated[Amount | None, Argument("[TIME]", _read_fuel)]
Lit = Annotated[list[Timer], Argument("TIMER [BEARER] | all", _read_lit)]
Unlit = Annotated[Timer | NewLight, Argument("TIMER [BEARER]", _read_unlit)]
Gift = Annotated[tuple[Timer, Person], Argument("LIGHT to WHO", _read_gift)]


@means("torch {names?} {time?}", "torch")
@LIGHTS.command("torch darien", "torch darien 1h", any_order=True)
def torch(play: Play, bearers: Bearers, fuel: Fuel) -> None:
    """Light a torch: 30 minutes, unless you give a time."""
    _kindle(play, "torch", bearers, fuel)


@means("lantern {names?} {time?}", "lantern lamp")
@LIGHTS.command("lantern mike", any_order=True)
def lantern(play: Play, bearers: Bearers, fuel: Fuel) -> None:
    """Light a lantern: 6 hours."""
    _kindle(play, "lantern", bearers, fuel)


@means("candle {names?} {time?}", "candle")
@LIGHTS.command("candle mike", any_order=True)
def candle(play: Play, bearers: Bearers, fuel: Fuel) -> None:
    """Light a candle: 1 hour."""
    _kindle(play, "candle", bearers, fuel)


@means(
    "snuff {timer}",
    "snuff douse extinguish put-out blow-out quench shutter hood cover stamp-out go-dark ~kill "
    "~out ~off",
)
@means("snuff all", "lights-out all-light all-the-light go-dark ~douse ~extinguish ~put-out")
@LIGHTS.command(
    "snuff torch",
    "snuff torch darien",
    "snuff all",
    aliases=["douse", "extinguish"],
    also="(put|blow) out",
    after_name="snuff [out]|douse|extinguish|(put|blow) out",
)
def snuff(play: Play, lit: Lit) -> None:
    """Put out a light, keeping its fuel."""
    for each in lit:
        title, name = timers.title(play.state, each), as_typed(each.name)
        if each.kind != "light":
            raise Refusal(
                f"{title} is not a light. To end it, type: cancel {name}", f"cancel {name}"
            )
        if each.snuffed:
            raise Refusal(
                f"{title} is out already. Type light {name} to relight it.", f"light {name}"
            )
        lights.snuff(play, each)


@means("light {timer}", "relight re-light again rekindle reignite unhood ~light")
@means(
    "light another {light=torch} {names?}",
    "light spark strike ignite kindle fire-up new fresh another second replace refill",
)
@LIGHTS.command(
    "light torch",
    "light another torch mike",
    aliases=["relight"],
    after_name="light|lit|relight",
    forms=[Form(then=_own_kinds, stands="first")],
)
def light(play: Play, unlit: Unlit) -> None:
    """Relight a snuffed light, or light a new one of any kind in the tables."""
    if isinstance(unlit, NewLight):
        _kindle(play, *unlit)
    elif unlit.snuffed:
        lights.relight(play, unlit)
    else:
        another = f" For a new one, type: light another {timers.light_of(unlit)} NAME"
        running = f"{timers.subject(play.state, unlit)} is running already."
        raise Refusal(running + another * (unlit.kind == "light"))


@means("give {timer} to {target}", "give hand pass ~take ~hold")
@LIGHTS.command("give torch to mike", aliases=["hand"], after_name="give|hand|pass")
def give(play: Play, gift: Gift) -> None:
    """Hand a light to someone else in the group."""
    lights.give(play, *gift)


def _kindle(play: Play, name: str, bearers: list[Person], fuel: Amount | None) -> None:
    holders: Sequence[Person | None] = bearers or (None,)
    seconds = fuel.seconds(play.state) if fuel else None
    for bearer in holders:
        lights.kindle(play, name, bearer, seconds)
