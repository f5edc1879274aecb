"""The labels that typed figures share with printed ones, and the asides that follow a figure."""

from fractions import Fraction

from core.dice import Rolled
from core.grammar.forms import spellings
from core.grammar.numbers import read_rate
from core.grammar.parts import LABEL_END
from core.grammar.reader import Reader
from core.grammar.vocabulary import Vocabulary, same
from core.refusal import Refusal

MAX_HP = 9_999

MOVE = "move[ment] [rate]|mv|rate|speed"
FLY = "fly|fl"
SWIM = "swim|sw"
HIT_DICE = "hd|hit (dice|die)"
HIT_POINTS = "hp[s]|hit points"
_UNUSED = """ac|armo[u]r class|thac(0|o)|#at[t]|#attacks|at[t]|attack[s]|(no.|no|number) of attacks
|dmg|dam|damage[/attack]|al|align[ment]|ml|morale|sz|size|int[elligence]|ch[a]|charisma|com
|xp [value]|exp|level/xp value|sa|sd|sw|special (attack|defense|defence|weakness|abilitie)[s]|mr
|magic resistance|save[s]|sv|tt|treasure [type]|(no.|no|number) appearing|na|climate/terrain
|frequency|organi(z|s)ation|activity cycle|diet|% in lair|psionic[s] [ability]|spells|equipment
|br|burrow[ing]|climb[ing]|jp|jump|wb|web|mc"""
UNUSED = Vocabulary("field", same(spellings(_UNUSED.replace("\n", ""))), ending=LABEL_END)

_READ = Vocabulary(
    "field",
    same(spellings(f"{MOVE}|{HIT_DICE}|{HIT_POINTS}|gap|goal|escape")),
    ending=LABEL_END,
)
HAS_FIGURE = r" *[=:]? *[-–+]?[\d½¼]"
NEXT_FIELD = (
    rf"(?:{_READ.pattern}|{UNUSED.pattern})(?: *:|{HAS_FIGURE})"
    r"|(?-i:AL|SA|SD|SZ|MR|MV|ML|Int|Dmg)\b"
)
"""The start of a field, and not just a word such as size or move in a name or a sentence."""

BRACKETS = r"\([^()]*\)|\[[^][]*]"
ASIDE = rf"(?![(\[](?:{NEXT_FIELD}))(?:{BRACKETS})"
HP_FIRST = rf"\d+ *hps?\b(?!{HAS_FIGURE}| *(?:none|unset|to)\b)"


def pass_aside(reader: Reader, figure: str) -> None:
    """The words in brackets after a figure, as in: hp 38 (45 when rested)"""
    if reader.sees(r"[(\[]") and (aside := reader.take(ASIDE)):
        reader.pass_over(f"{aside[0].strip()} after {figure}")


def read_first_rate(reader: Reader, what: str) -> Fraction | Rolled:
    start = reader.at
    rate = read_rate(reader, what)
    if reader.sees(r"(?<! )['’′]|(?:ft|feet)\b"):
        raise Refusal(f"A {what} in feet is another edition's. Give the 2e rate, such as {what} 12")
    if reader.take(r'(?:(?:/+|or |\*) *\d+["”″]?)+|\(\d[^()]*\)'):
        typed = reader.since(start)
        reader.note(f"Of {what} {typed}, the first figure was taken.")
    pass_aside(reader, what)
    return rate
