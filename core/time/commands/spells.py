"""Casting spells and using items."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Annotated

from core.grammar.amounts import TIME, read_seconds
from core.grammar.declaration import Argument
from core.grammar.names import EVERYONE, in_party_order, read_next, read_one, sees_name
from core.grammar.numbers import read_whole
from core.grammar.parts import Part, Parts
from core.grammar.reader import Reader, Vocabulary
from core.party import bodies, dying
from core.play import Play
from core.refusal import Refusal, unknown
from core.state import Body, State
from core.tables import Tables, other_names
from core.tables.rows import Spell
from core.time import spells
from core.time.commands import timers
from core.time.phrases.new_timers import NewTimer, read_effect
from core.time.spells import Casting
from core.wording import as_typed

MOST_LEVEL = 100
_ARTICLE = "(?:an?|the) +"
_NTH = r"\d+(?:st|nd|rd|th)[ -]+(?:level|lvl)\b"


@cache
def _known(tables: Tables) -> Vocabulary[Spell]:
    return Vocabulary("spell", tables.spells, other_names(tables.spells))


def _read_level(reader: Reader) -> int:
    if nth := reader.take(_NTH):
        reader = reader.within("".join(filter(str.isdecimal, nth[0])))
    return read_whole(reader, "the caster's level", 1, MOST_LEVEL)


def _read_targets(reader: Reader) -> list[Body]:
    state = reader.state
    named: list[Body] = []
    while not named or (reader.left and not reader.sees(f"{_PARTS.start}|[.!]$")):
        if reader.take(f"{EVERYONE},?"):
            named += dying.living(state)
            if not named:
                raise Refusal("Nobody is in this group to cast it on.")
        else:
            reader.take("the +(?=[^ ])")
            named += read_next(reader, state, bodies.named(state))
    return named


_PARTS = Parts(
    "word",
    Part("level", "lvl|[caster] level|lv", _read_level, opens=_NTH),
    Part("caster", "by|from", lambda r: read_one(r, r.state.party, "character")),
    Part("priest", "priest|cleric"),
    Part("wizard", "wizard|mage"),
    Part("time", "for", lambda r: read_seconds(r, r.state.settings), opens=TIME),
    Part("permanent", "permanent[ly]"),
    Part("targets", "on|upon", _read_targets, many=True),
    Part("quiet", "quiet[ly]"),
    between="at|as [a]|and",
)


def _read_casting(reader: Reader, state: State) -> Casting | NewTimer:
    """A name that the tables lack is a label, as it is for `timer`."""
    ahead = reader.ahead()
    ahead.take(_ARTICLE)
    fault = None
    if spell := ahead.phrase(_known(state.tables)):
        try:
            casting = _read_details(ahead, spell)
        except Refusal as refusal:
            fault = refusal
        else:
            reader.follow(ahead)
            return casting
    typed = reader.ahead()
    try:
        new = read_effect(reader, state)
    except Refusal:
        raise fault or _no_such_spell(typed, state) from None
    return _as_listed(reader, new, spell)


def _read_details(reader: Reader, spell: Spell) -> Casting:
    bare: list[Body] = []

    def read_bare_names(reader: Reader) -> None:
        if not reader.sees(EVERYONE) and not sees_name(reader, bodies.named(reader.state)):
            choices = [*_PARTS.words, *(who.name for who in bodies.named(reader.state))]
            raise unknown("word or name", reader.word(), choices, "Try: cast haste lvl7 on mike")
        bare.extend(_read_targets(reader))

    given = _PARTS.read(reader, until="[.!]$", otherwise=read_bare_names)
    if "time" in given and "permanent" in given:
        raise Refusal("That gives both a time and permanent. Keep one.")
    return Casting(
        spell,
        in_party_order(bare + [who for named in given.get("targets", ()) for who in named]),
        given.get("time"),
        "permanent" in given,
        given.get("level"),
        given.get("caster"),
        True if "priest" in given else False if "wizard" in given else None,
        quiet="quiet" in given,
    )


def _as_listed(reader: Reader, new: NewTimer, opening: Spell | None) -> Casting | NewTimer:
    """For a line in the words of `timer`, whose name may still be a spell's."""
    state, name = reader.state, Reader(new.name)
    spell = name.phrase(_known(state.tables))
    if spell and not name.left and not new.schedule.repeat:
        targets = dying.living(state) if new.on_party else new.targets
        casting = Casting(spell, targets, new.seconds, permanent=new.seconds is None)
        return casting._replace(effect=new.effect, quiet=new.quiet)
    if not new.effect:
        near = f" The tables have {opening.name}." if opening else ""
        reader.note(f"{as_typed(new.name)} is only a label, and changes no rate.{near}")
    return new


def _no_such_spell(typed: Reader, state: State) -> Refusal:
    if not typed.left:
        return Refusal("Name the spell, such as: cast haste lvl7 on mike")
    typed.take(_ARTICLE)
    name = typed.words_until(_PARTS.start)
    if re.search(r"(?i)\b(?:heal|cure)", name):
        return Refusal("Winded times spells. For hit points, type: heal NAME POINTS")
    lacking = unknown("spell", name, state.tables.spells)
    return Refusal(f"{lacking} For one of your own, give its time: cast {name[:60]} 6r")


def _words(state: State) -> Iterable[str]:
    return [*state.tables.spells, *(as_typed(who.name) for who in bodies.named(state)), "party"]


@timers.TIMERS.command(
    "cast haste lvl7 on mike",
    "cast bless",
    "cast haste 5r on party",
    "use boots of speed on darien",
    aliases=["spell", "use", "drink"],
)
def cast(
    play: Play,
    casting: Annotated[
        Casting | NewTimer,
        Argument("SPELL [lvl N | by CASTER | TIME] [on WHO]", _read_casting, _words),
    ],
) -> None:
    """Cast a spell or use an item, with its time and effect from the tables.

    A target may be a character, an animal or a pack, and saving throws are yours to roll. Add
    priest for a priest's duration. Any other name, with a time, is a plain timer.
    """
    if isinstance(casting, Casting):
        spells.cast(play, casting)
    else:
        timers.begin(play, casting)
