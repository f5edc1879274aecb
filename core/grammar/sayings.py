"""Other ways to say a line. Each is put into the words of a command, which then reads it."""

import re
from collections.abc import Mapping
from itertools import islice
from typing import Protocol, TypeVar

from core.grammar.amounts import AMOUNT
from core.grammar.calls import CALLS
from core.grammar.names import EVERYONE, fitting, folded, read_characters, read_name
from core.grammar.parts import aliases, words
from core.grammar.reader import Reader
from core.party import bodies
from core.party.phrases.sheets import FIGURES
from core.refusal import Refusal, shortened
from core.time.phrases.activities import activities

T = TypeVar("T")

OPENINGS = aliases(
    {
        "camp": "(make|pitch|set up) [a] camp|go to (sleep|bed)|turn in|bed down",
        "rest": "take a (break|breather|nap|rest)|nap|catch (our|their) breath",
        "snuff": "(put|blow) out",
        "end": "(end|stop|call off) (the|this) chase|end chase",
        "undo": "undo (that|it|last)|take (that|it) back",
        "surprise": "(roll|check) [for] surprise",
        "status": "what (time|day) is it|what's the time|who is here",
        "until": "how long [is it] (until|till|before)",
        "plan to": "how (far|long) [is it] to",
        "chase": "run away from|(are|is) chased by",
        "pursue": "give chase to|go after",
        "resume": "carry on|keep going|press on",
        "t": "(next|another) turn",
        "r": "(next|another) round",
        "open door": "force [open] [the|a] door",
        "join": "meet up|reunite",
    }
)
"""From an opening phrase to the words that stand for it."""

_DONE_BY = aliases(
    {
        "hurt {who} {rest}": "take|took|lose|lost|suffer|[is|are|was|gets] (hit|hurt|wounded)",
        "heal {who} {rest}": "heal|regain|recover|gain|(is|are) healed",
        "set {who} {rest}": "has|have|(is|are) (at|down to)",
        "light {thing} {who} {more}": "light|lit",
        "snuff {thing} {who} {more}": "snuff [out]|douse|extinguish|(put|blow) out",
        "cast {rest} by {who}": "cast",
        "use {rest} on {who}": "use|drink|quaff",
        "carry {rest} by {who}": "carry|pick up",
        "drop {thing} {who} {more}": "drop",
        "give {thing} {who} {more}": "give|hand|pass",
        "roll {rest} for {who}": "roll",
        "remove {who} {rest}": "(leave|left) the party",
        "run {who} {rest}": "ran",
    }
)
"""From a verb that follows a name to the line that it means."""

USUAL_VERBS = ("take", "heal", "light", "snuff", "cast", "drink", "carry", "drop", "roll")
_WE = words("we|they")
_WORD = re.compile("[^ ,;]+|[,;]")
_LONGEST_OPENING = 6


class Verb(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def takes_who(self) -> bool: ...


def opening(reader: Reader, table: Mapping[str, T]) -> tuple[T, int] | None:
    """The longest phrase of the table that the reader is at, and where it ends."""
    found, phrase = None, ""
    for word in islice(_WORD.finditer(reader.text, reader.at), _LONGEST_OPENING):
        phrase = f"{phrase} {word[0].lower()}".lstrip().replace("’", "'")
        if meaning := table.get(phrase) or (phrase[-1] in ":?.!" and table.get(phrase[:-1])):
            found = meaning, word.end()
    return found


def with_name_first(reader: Reader, verbs: Mapping[str, Verb]) -> str | None:
    """mike runs 2 min is run mike 2 min. None if the line does not open with who did it."""
    ahead = Reader(
        re.sub(r"^([^\W\d]+)(?=[-+]\d)", r"\1 ", reader.left), reader.meanings, reader.state
    )
    whole_group = bool(ahead.take(f"{EVERYONE}|{_WE}"))
    if not whole_group and not _take_names(ahead, verbs):
        return None
    typed = ahead.text[: ahead.at].strip(" ,")
    who = "party" if whole_group else typed
    dice = re.search(CALLS, ahead.text[ahead.at :], re.IGNORECASE)
    ahead.text = ahead.text[: ahead.at + dice.start()] if dice else ahead.text
    line = _about_figures(ahead, who) or _done(ahead, who, verbs)
    if line is None:
        raise _no_verb(typed, ahead.left)
    if typed.lower() == "they" and (packs := bodies.packs(reader.state)):
        verb = line.split()[0]
        raise Refusal(f"They could be the party or the {packs[0].name}. Type {verb} and a name.")
    return " ".join(line.split()) + (dice[0] if dice else "")


def _take_names(reader: Reader, verbs: Mapping[str, Verb]) -> bool:
    """On a replay a word is a name if it was one then. The command will look it up."""
    choices, start = bodies.named(reader.state), reader.at
    while reader.left and (reader.at == start or not _sees_verb(reader, verbs)):
        before = reader.at
        reader.take("the +(?=[^ ])")
        name = read_name(reader, choices)
        if not (
            f"character:{folded(name)}" in reader.meanings.then
            or fitting(name, choices)
            or fitting(re.sub("['’][sS]$", "", name), choices)
        ):
            reader.at = before
            break
        reader.take(r", *(?:and )?|and |& ")
    return reader.at > start


def _sees_verb(reader: Reader, verbs: Mapping[str, Verb]) -> bool:
    plain = _plain_verb(reader, verbs)
    return bool(reader.sees(FIGURES.pattern) or plain)


def _plain_verb(reader: Reader, verbs: Mapping[str, Verb]) -> Reader | None:
    """A reader of what is left with the verb's -s taken off, if it is a verb at all."""
    verb, _, rest = reader.left.partition(" ")
    low = verb.lower()
    known = activities(reader.state.tables).pattern
    stems = (low.removesuffix("s"), low.removesuffix("es"), re.sub("ies$", "y", low), low)
    for stem in dict.fromkeys(stems):
        plain = reader.within(f"{stem} {rest}".strip())
        if any(opening(plain, table) for table in (_DONE_BY, OPENINGS, verbs)) or plain.sees(known):
            return plain
    return None


def _about_figures(reader: Reader, who: str) -> str | None:
    if sign := reader.sees(rf"([-+−–]) ?(?={AMOUNT})"):
        signs = "[+]" if sign[1] == "+" else "[-−–]"
        points = re.sub(rf"(?:^|(?<=[^\d ]) +){signs} ?(?=[\dd])", " ", reader.left)
        if re.search(r"[^\d ] +[-+−–] ?[\dd]", points):
            raise Refusal("One line either hurts or heals. Type the - and the + on two lines.")
        return f"{'heal' if sign[1] == '+' else 'hurt'} {who} {points}"
    if gait := reader.sees(r"(move|run|swim|fly) +([\d.]+)$"):
        verb, number = gait[1].lower(), gait[2]
        raise Refusal(
            f"That could be a rate or a distance. Type: set {who} {verb} {number}, "
            f"or: {'walk' if verb == 'move' else verb} {who} {number}ft"
        )
    if below := reader.sees(r"hps? *[-−–] ?(\d+)$"):
        raise Refusal(
            f"That could be damage, or hit points below zero. Type: hurt {who} {below[1]}, "
            f"or: set {who} hp to -{below[1]}"
        )
    a_gait = reader.sees(r"(?:move|run|swim|fly)\b(?! *(?:is |=|:))")
    return f"set {who} {reader.left}" if reader.sees(FIGURES.pattern) and not a_gait else None


def _done(reader: Reader, who: str, verbs: Mapping[str, Verb]) -> str | None:
    if (plain := _plain_verb(reader, verbs)) is None:
        return None
    said, done, verb = opening(plain, OPENINGS), opening(plain, _DONE_BY), opening(plain, verbs)
    if done and not (said and said[1] > done[1]):
        plain.at = done[1]
        return _filled(done[0], who, plain)
    if said:
        plain = reader.within(said[0] + plain.text[said[1] :])
        verb = opening(plain, verbs)
    if verb is None:
        return f"activity {'' if who == 'party' else who} {plain.left}"
    if who != "party" and plain.take(words("ride [on]")):
        return f"mount {who} {plain.left}"
    command, plain.at = verb
    if command.takes_who:
        return _filled(f"{command.name} {{who}} {{rest}}", who, plain)
    line = f"{command.name} {plain.left}".strip()
    if who != "party" and read_characters(reader.within(who), reader.state) != reader.state.members:
        raise Refusal(f"That is for the whole group, so leave out the name: {shortened(line)}")
    return line


def _filled(template: str, who: str, reader: Reader) -> str:
    """In mike heals ann 4, Mike is not one of those healed."""
    rest = reader.left
    if template.endswith("{who} {rest}") and rest and not reader.sees(AMOUNT):
        other = read_name(reader.ahead(), reader.state.party)
        if any(folded(each.name).split()[0] == folded(other) for each in reader.state.party):
            line = " ".join(template.format(who="", rest=rest).split())
            raise Refusal(f"That names who did it and to whom. Name only one: {shortened(line)}")
    reader.take(words("a|an|the|his|her|their|its"))
    return template.format(who=who, rest=rest, thing=reader.word(), more=reader.left)


def _no_verb(who: str, rest: str) -> Refusal:
    if not rest:
        return Refusal(f"Say what {who} does, such as: {who} -3. For their figures: show {who}")
    return Refusal(
        f'"{shortened(rest)}" is nothing that Winded tracks. '
        f"To keep it in the log, type: note {shortened(f'{who} {rest}')}"
    )
