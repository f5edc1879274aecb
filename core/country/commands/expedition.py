"""A long journey: supplies, weather, watches, whereabouts, and getting lost."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from msgspec.structs import replace

from core import wording
from core.country import lost as losing
from core.country import places, reports, whereabouts
from core.country import weather as skies
from core.facts.travel import Headed
from core.grammar.amounts import AMOUNT, read_amount
from core.grammar.arguments import Present, one_of, party_names
from core.grammar.declaration import Argument, Topic
from core.grammar.guards import a_party, no_chase
from core.grammar.names import present, read_one, sees_name
from core.grammar.parts import words
from core.grammar.reader import Reader, Vocabulary, same
from core.outcomes import Answer
from core.play import Play
from core.refusal import NothingToDo, Refusal
from core.state import DAY, Person, State
from core.state.travel import Foraging, Heading, Veer, Where
from core.stock import supplies
from core.stock.phrases.counts import Count, read_counts, read_stocked, usual_names
from core.tables import other_names
from core.time import watches as night
from core.travel import foraging
from core.travel.phrases import legs

EXPEDITION = Topic("Expedition", "supplies")

RULES = ("weather", "obstacles", "lost", "encounters", "daylight")
_SWITCH = Vocabulary("choice", same(["on", "off"]), {"yes": "on", "no": "off"})
_VEERS: Vocabulary[Veer] = Vocabulary("side", {"left": "left", "right": "right"})


class Spell(NamedTuple):
    """Of weather."""

    name: str
    days: int | None


def _read_weather(reader: Reader, state: State) -> Spell | None:
    if not reader.left:
        return None
    if switch := reader.take("(on|off)$"):
        raise Refusal(f"That is a setting. Type: rule weather {switch[1].lower()}")
    rows = state.tables.weather
    others = other_names(rows) | {"clear": skies.FAIR, "roll": skies.AUTO, "dice": skies.AUTO}
    kinds = Vocabulary("weather", same([*rows, skies.AUTO]), others)
    days = _read_days(reader, state)
    reader.take("of |is ")
    if (name := reader.phrase(kinds)) is None:
        choices = wording.listed(kinds.words, "or")
        raise Refusal(f'There is no weather "{reader.left[:40]}". Choose {choices}.')
    days = days or _read_days(reader, state)
    if days and name == skies.AUTO:
        raise Refusal("The dice keep the weather until you name some. Type: weather auto")
    return Spell(name, days)


def _read_days(reader: Reader, state: State) -> int | None:
    reader.take(rf",? *for +(?={AMOUNT})")
    if reader.keyword("today"):
        return 1
    if not reader.sees(AMOUNT):
        return None
    days = read_amount(reader, state.settings, "time", bare="day").value / DAY
    if days.denominator > 1:
        raise Refusal("Weather goes by whole days. For less, name it in a leg: march 3h hills snow")
    return int(days)


def _read_watches(reader: Reader, state: State) -> list[list[Person]] | None:
    """Commas part the watches. None asks, and no watches ends them."""
    if not reader.left:
        return None
    if reader.take("(?:off|none) *$"):
        return []
    found: list[list[Person]] = [[]]
    while reader.left:
        if reader.take(r"[,;/]+ *(?:then |and )?|then "):
            found.append([])
        elif reader.sees(words("|".join(night.SPOKEN))) and not sees_name(reader, state.party):
            raise Refusal("Name the watches in their order, with commas: watches ann, bo cy, di")
        elif not reader.take(r"and |with |[&+]"):
            (who,) = present(state, [read_one(reader, state.party, "character")])
            found[-1] += [] if who in found[-1] else [who]
    if not (found := [watch for watch in found if watch]):
        raise reader.expected("the names for each watch")
    if len(found) > len(night.SPOKEN):
        raise Refusal(f"The limit is {len(night.SPOKEN)} watches, of an hour each.")
    return found


def _read_heading(reader: Reader, _: State) -> Heading:
    reader.take("(?:to +)?(?:the +)?")
    return legs.read_heading(reader)


def _stock_names(state: State) -> Iterable[str]:
    return dict.fromkeys([*state.group.stock, *usual_names(state)])


Counts = Annotated[list[Count], Argument("[NAME COUNT|+N|-N], ...", read_counts, _stock_names)]
Stocked = Annotated[list[str], Argument("NAME, ...", read_stocked, lambda s: s.group.stock)]
Forecast = Annotated[
    Spell | None,
    Argument("[WEATHER [DAYS] | auto]", _read_weather, lambda s: [*s.tables.weather, skies.AUTO]),
]
Watches = Annotated[
    list[list[Person]] | None, Argument("[WHO, WHO, ... | off]", _read_watches, party_names)
]
Course = Annotated[Heading, Argument("HEADING", _read_heading, lambda _: legs.HEADINGS.words)]


@EXPEDITION.command("expedition on", "expedition off", kind="rule", needs=[no_chase])
def expedition(
    play: Play, switch: Annotated[str | None, one_of(_SWITCH, optional=True)]
) -> Answer | None:
    """Turn on weather, obstacles, getting lost, encounters, daylight and healing by the book.

    Each is also a rule of its own. Supplies are counted once you stock them.
    """
    if switch is None:
        now = {name: getattr(play.settings, name) for name in (*RULES, "healing")}
        told = ", ".join(f"{name} {value}" for name, value in now.items())
        return Answer(f"{wording.capital(told)}. Type expedition on or expedition off.", now)
    healing = "book" if switch == "on" else "rest"
    play.change(settings=replace(play.settings, healing=healing, **dict.fromkeys(RULES, switch)))
    play.tell(f"Rules {wording.listed(RULES)} are {switch}, and healing is by {_BY[healing]}.")
    if switch == "on":
        play.fix_sky()
        if not play.group.stock:
            play.tell("To count supplies too, type: stock food 40, water 20", "remark")
    return None


_BY = {"book": "the book", "rest": "rest"}


@EXPEDITION.command("stock food 40, water 20, torches 12", "stock food +10", "stock")
def stock(play: Play, counts: Counts) -> Answer | None:
    """Set or change the group's supplies, or ask what is left.

    Any name will do. Food and water count one person for a day, fodder one animal, and oil pints.
    Midnight uses them up, and a new light takes a torch, a candle or a pint.
    """
    if all(count.number is None for count in counts):
        return reports.stock(play.state, [count.name for count in counts])
    held = play.group.stock
    supplies.set_counts(
        play, {c.name: (c.number or 0) + (held.get(c.name, 0) if c.relative else 0) for c in counts}
    )
    return None


@EXPEDITION.command("unstock water")
def unstock(play: Play, names: Stocked) -> None:
    """Stop counting a supply."""
    supplies.stop_tracking(play, names)


@EXPEDITION.command("forage", "forage darien dice 7", needs=[a_party, no_chase])
def forage(play: Play, foragers: Present) -> None:
    """Look for food and water: five hours, and half the marching day.

    Each forager who rolls a d20 at or under Wis finds two days of both, or one in desert, barren
    or frozen land.
    """
    foraging.forage(play, Foraging(tuple(who.id for who in foragers), foraging.SECONDS))


@EXPEDITION.command("weather heavy rain", "weather snow 3d", "weather", kind="weather")
def weather(play: Play, spell: Forecast) -> Answer | None:
    """Set the weather, or see the week ahead.

    It holds until you change it, or for the days that you give. weather auto gives it back to the
    dice. It slows a march only with rule obstacles on.
    """
    if spell is None:
        return reports.week_ahead(play.state)
    skies.rule(play, *spell)
    return None


@EXPEDITION.command("watches darien, mike", "watches off", kind="rest", needs=[a_party])
def watches(play: Play, keepers: Watches) -> Answer | None:
    """Share the night, 22:00 to 06:00, among watches parted by commas.

    An encounter in camp then names who is awake, and you can rest until second watch.
    """
    if keepers is None:
        kept = [[who.name for who in watch] for watch in night.kept(play.state)]
        told = f"Watches: {reports.night_watches(play.state)}."
        none = "No watches are set. Give the names for each, with commas between watches."
        return Answer(told if kept else none, {"watches": kept})
    if fallen := [who for watch in keepers for who in watch if who.down]:
        play.tell(f"{wording.names(fallen)} can keep no watch until up again.", "remark")
    play.change_group(watches=tuple(tuple(who.id for who in watch) for watch in keepers))
    told = reports.night_watches(play.state)
    play.tell(f"Watches: {told}." if told else "No watches are kept.")
    play.explain("ruling", "The watches share 22:00 to 06:00 evenly.")
    return None


def _enter(play: Play, where: Where) -> Answer | None:
    if play.group.told_where == where:
        return Answer(f"{wording.subject(play.state)} is {whereabouts.SAID[where]} already.")
    whereabouts.enter(play, where)
    return None


@EXPEDITION.command("dungeon", kind="place")
def dungeon(play: Play) -> Answer | None:
    """Say that the group is in the dungeon: hourly checks, and no sun."""
    return _enter(play, "dungeon")


@EXPEDITION.command("outdoors", kind="place")
def outdoors(play: Play) -> Answer | None:
    """Say that the group is outdoors: wilderness checks, and daylight to see by."""
    return _enter(play, "outdoors")


@EXPEDITION.command("town", kind="place")
def town(play: Play) -> Answer | None:
    """Say that the group is in town: no checks, and no supplies eaten, until it marches."""
    return _enter(play, "town")


@EXPEDITION.command("heading north", kind="march")
def heading(play: Play, course: Course) -> None:
    """Set the heading for the legs that give none."""
    places.steer(play, course)
    play.tell(f"{wording.subject(play.state)} is heading {course}.", fact=Headed(course))


@EXPEDITION.command("lost left", "lost right", kind="ruling")
def lost(play: Play, veer: Annotated[Veer, one_of(_VEERS)]) -> None:
    """Rule that the group is lost, and veers 45 degrees without knowing it."""
    losing.rule(play, veer)


@EXPEDITION.command("found", kind="march")
def found(play: Play) -> None:
    """Rule that a lost group learns where it is."""
    if not play.group.lost:
        raise NothingToDo(f"{wording.subject(play.state)} is not lost.")
    losing.find(play)
    play.explain("ruling", "Once found, a group believes its true position.")
