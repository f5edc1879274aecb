"""What to say to a line that starts with no command: by meaning first, and by spelling second."""

from collections.abc import Collection

from core.grammar.amounts import TIME
from core.grammar.declaration import COMMANDS, NAMES
from core.grammar.forms import aliases, spellings
from core.grammar.reader import Reader
from core.refusal import Refusal, nearest, shortened
from core.wording import listed

MEANT = aliases(
    {
        "pace brisk": "brisk|hurry|hustle|faster|haste[n]",
        "pace cautious": "cautious|sneak|creep|slower",
        "sprint 30s": "dash|charge|bolt",
        "walk 60": "north|south|east|west|enter|climb|crawl|advance|retreat",
        "roll 1d10 for initiative": "init[iative]",
        "roll 1d20": "dice|die|throw|check|save[s] (vs|against)",
        "rule encounters on": "encounter[s]|wandering",
        "timer bless 6r": "spells|duration|countdown|track",
        "alarm guards in 1h": "remind[er]|wake|schedule|event",
        "mount party horse": "horse[s]|saddle|wagon",
        "board longship": "ship|boat",
        "forage": "hunt|gather|fish",
        "places": "where[abouts]|location[s]|visited",
        "here Crow Ford": "place|reach[ed]|at",
        "stock food 40": "supplies|rations|inventory|buy|food|water|provisions",
        "watches": "guard|watch|sentry|sentries",
        "weather": "forecast|rain|snow|storm",
        "outdoors": "wilderness|outside|wild[s]",
        "town": "city|inn|village|tavern",
        "dungeon": "underground|cave[s]|inside",
        "listen": "hear|eavesdrop",
        "search": "look|find|scout",
        "spend 1 turn": "pass|skip|delay",
        "add Darien": "new|create|recruit|hire|character|pc|npc",
        "remove NAME": "delete|dismiss|retire",
        "set NAME hp to -10": "kill|slay",
        "set NAME hp 1": "revive|raise|resurrect",
        "heal NAME 3": "restore|regen[erate]",
        "rest 1h": "short rest",
        "camp": "long rest",
        "set NAME hp 10": "hp|change|rename|update",
        "pick up torch by NAME": "(take|grab|get) (torch|lantern|candle)",
        "undo": "oops|back|revert|rewind",
        "amend 12 LINE": "fix|correct",
        "log": "history|entries|list|grep",
        "recap": "summary|previously",
        "note TEXT": "write|remember|comment|say",
        "status": "who|stats|clock|now|when",
        "pursue goblin gap 90ft": "follow|catch",
        "chase worgs gap 200ft": "escape|evade",
        "import party.csv": "load|open",
        "help": "commands|manual|how|what",
    }
)
"""From a word to a line that does what it means. Capitals stand for the DM's own words."""

_SAYS_LITTLE = "how|what['s]|when|which|is|are|do|does|it['s]|any"
_SUBJECTS = aliases(
    {
        "sky": "moon[s]|sun[rise]|sunset|dawn|dusk|season|dark",
        "stock": "food|water|rations|supplies|fodder|oil|torches",
        "weather": "weather|forecast",
        "weather rain": "rain[s]|raining",
        "weather snow": "snow[s]|snowing",
    }
)

_WORDS_OF_THEIR_OWN = (
    "read|parley|work|cook|lock|stay|sell|swing|share|shave|shop|shout|taste|test|trade|train|tie|"
    "rub|pay|pull|push|paint|plant|carve|count|cut|chat|chant|dive|draw|dress|heat|hold|pack|rig|rob|long"
)
"""Near a command's spelling, but no slip for it."""


def no_command(word: str, reader: Reader) -> Refusal:
    """The reader has passed the word."""
    begun = [each.usage for name, each in COMMANDS.items() if name.startswith(f"{word.lower()} ")]
    if len(begun) > 1:
        return Refusal(f"Type {listed(begun, 'or')}.")
    return Refusal(f'There is no command "{shortened(word)}". {_advice(word, reader)}')


def _advice(word: str, reader: Reader) -> str:
    key, second = word.lower().rstrip("?"), reader.next_word.lower()
    line = shortened(f"{word} {reader.left}".strip())
    if spell := next(
        (s for s in reader.state.tables.spells if f"{line.lower()} ".startswith(f"{s} ")), None
    ):
        if reader.sees(f"(?:.* )?{TIME}"):
            return f"To time it, type: timer {line}"
        return f"For the spell, type: cast {spell} lvl5"
    if meant := MEANT.get(f"{key} {second}") or _subject(key, reader) or MEANT.get(key):
        return f"Try: {meant}"
    if key == "save":
        return "Every line is saved as it is typed."
    if key in spellings("fight|combat|attack|melee|parry|shoot|battle"):
        return "In a fight, r passes a round and hurt NAME 5 takes hit points."
    slips = slips_for(key, [*NAMES, "session", *reader.state.tables.activities])
    if slips and key not in spellings(_WORDS_OF_THEIR_OWN):
        return f"Did you mean {listed(slips, 'or')}?"
    if names := nearest(key, [who.name for who in reader.state.party], 0.65):
        return f"Did you mean {names[0]}?"
    if second.removesuffix("s") in NAMES or reader.sees(r"(?:[-+]|takes )\d"):
        return f"Nor is anyone called that. For a new character, type: add {shortened(word)}"
    if reader.sees(f"(?:for +)?{TIME}"):
        time = shortened(reader.left).removeprefix("for ")
        return f"To pass the time, type: spend {time} on {word}. To count it down: timer {line}"
    return f"To pass time on it, type: spend 1 turn on {line}. For the commands, type: help"


def _subject(opening: str, reader: Reader) -> str | None:
    """What a sentence is about comes last: when is the next full moon"""
    if opening not in spellings(_SAYS_LITTLE):
        return None
    said = reversed(reader.left.lower().rstrip("?.!").split())
    return next((_SUBJECTS[word] for word in said if word in _SUBJECTS), None)


def slips_for(word: str, commands: Collection[str]) -> list[str]:
    """A slip of the fingers keeps a word's start and about its length: move is none for remove."""
    alike = [
        each
        for each in commands
        if len(each) > 1
        and (each[0] == word[:1] or each[:2] == word[1::-1])
        and (abs(len(each) - len(word)) < 2 or (len(word) > 2 and each.startswith(word)))
    ]
    begun = [each for each in alike if len(word) > 2 and each.startswith(word)]
    return list(dict.fromkeys(nearest(word, alike) + begun))[:3]
