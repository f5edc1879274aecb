"""Any roll that the DM wants made and logged."""

import re
from typing import Annotated, NamedTuple

from msgspec.structs import replace

from core.dice import MAX_SIDES, Dice, amount_dice
from core.grammar.declaration import Argument, Form, Topic, means
from core.grammar.names import EVERYONE, offer_names, read_one, sees_name, take_doer
from core.grammar.numbers import read_whole
from core.grammar.reader import Reader
from core.grammar.throws import ONLY_A_THROW, THROW, read_dice
from core.play import Play
from core.refusal import Refusal, shortened
from core.state import Person


class Wanted(NamedTuple):
    dice: Dice
    chance: int | None  # The highest face that is a hit.
    caller: Person | None
    about: str


def _read_roll(reader: Reader) -> Wanted:
    chance, party = None, reader.state.party
    reader.take(rf"an? +(?={THROW}|\d)")
    if reader.sees(THROW):
        dice = read_dice(reader)
    elif odds := reader.take(r"(\d+)(?:[ -]+in[ -]+(\d+)\b| ?%)"):
        sides = read_whole(Reader(odds[2] or "100"), "a die's sides", 1, MAX_SIDES)
        chance = read_whole(Reader(odds[1]), "the chance", 1, sides)
        dice = Dice(f"{chance} in {sides}", (sides,))
    else:
        raise reader.expected("dice, such as 2d6+1, or a chance, such as 1 in 6")
    if reader.sees(rf"(?<! )[^ ,:]|,? *(?:[-+*/x×] *\d|\d|{THROW})"):
        raise Refusal(f'"{shortened(reader.left)}" does not fit there. Try: roll 2d6+1d4-1')
    reader.take("[,:]")
    about = reader.rest()
    if doer := take_doer(reader, "{rest} for {who}"):
        a_character = not doer.sees(EVERYONE) and sees_name(doer, party)
        caller = read_one(doer, party, "character") if a_character else None
        if caller and not doer.left:
            return Wanted(dice, chance, caller, about)
        return Wanted(dice, chance, None, f"{about} for {reader.context.doer}".strip())
    last = re.search(r'(?i)(?:^| )for ([^ ]+|".+")$', about)
    offer_names(name := reader.within(last[1] if last else ""), party)
    if last and sees_name(name, party):
        return Wanted(dice, chance, read_one(name, party, "character"), about[: last.start()])
    return Wanted(dice, chance, None, about)


Rolled = Annotated[Wanted, Argument("DICE | N in N [WHAT FOR] [for NAME]", _read_roll)]


@means("roll {chance}", "roll chance check odds")
@means("roll {dice}", "roll throw die dice check *")
@means("roll d20 for {one}", "save saving-throw ability-check ~check ~roll")
@means("roll 1d10 for initiative", "initiative init")
@means(
    "roll 1 in 6 for wandering monsters",
    "wandering random-encounter encounter-check monster-check ~encounter",
)
@means("roll d100", "percentile percent")
@means("roll d20", "~roll ~dice ~die")
@Topic("Time", "roll").command(
    "roll 2d6+1",
    "roll 1 in 6 secret door",
    "roll d20 for mike",
    after_name="roll",
    forms=[Form(then=ONLY_A_THROW, stands="first")],
)
def roll(play: Play, wanted: Rolled) -> None:
    """Roll any dice, and log them where the players do not see.

    A roll for a character is that player's, so with rule dice ask the dashboard asks for it. Dice
    also work wherever an amount goes: timer sleep 2d4 rounds, hurt mike 1d8.
    """
    caller = wanted.caller.name if wanted.caller else ""
    dice = [
        replace(die, at_most=wanted.chance)
        for die in amount_dice(play.clock, wanted.dice.sides, caller=caller)
    ]
    rolls = play.cup.roll(dice)
    what = " ".join(filter(None, [wanted.dice.text, wanted.about, caller and f"for {caller}"]))
    throw = wanted.dice._replace(text=what).thrown(dice, [each.face or 0 for each in rolls])
    if wanted.chance is None:
        play.tell(str(throw), audience="dm")
        play.result = {"total": throw.total, "hit": None}
    else:
        face, hit = rolls[0].face, rolls[0].passed
        verdict = "a hit" if hit else "a miss"
        play.tell(f"Rolled {what}: {face or 'by a ruling'}, {verdict}.", audience="dm")
        play.result = {"total": face, "hit": hit}
