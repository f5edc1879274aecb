"""The faces that a line may end in: dice 7 12 fail"""

import re

from core.dice import MAX_SIDES
from core.grammar.notes import Called
from core.grammar.reader import Reader
from core.refusal import Refusal, shortened

_DICE_WORD = r"(?<![ ,])(?<!\bhit)[ ,]+dice"
_CALL = r"[-+]?(?a:\d+)(?!\d)|pass|fail"
CALLS = rf"{_DICE_WORD}[:=]?((?:[ ,;]*(?:{_CALL}))+)[ ,]*$"
_BEGUN = rf'{_DICE_WORD} +(?:{_CALL})\b[^"]*$'
ONLY_FACES = "After dice, give only faces, pass or fail: dice 7 12 fail"


def take_calls(reader: Reader) -> None:
    """Cut them from the end of the line, and note them."""
    if not says_dice(reader):
        return
    if dice := re.compile(CALLS, re.IGNORECASE | re.ASCII).search(reader.text, reader.at):
        reader.text = reader.text[: dice.start()]
        reader.note(Called(tuple(map(_possible, re.findall(_CALL, dice[1].lower())))))
    elif re.search(_BEGUN, reader.text, re.IGNORECASE):
        # Left alone, a slip among the dice would pass as the end of a place's name.
        raise Refusal(ONLY_FACES)


def says_dice(reader: Reader) -> bool:
    return bool(re.search(rf'{_DICE_WORD}(?:[ :=,;\d][^"]*)?$', reader.text, re.IGNORECASE))


def _possible(call: str) -> str:
    if call.isalpha() or (call.isdecimal() and len(call) < 5 and int(call) <= MAX_SIDES):
        return call
    raise Refusal(f"No die can show {shortened(call)}. A face is from 1 to {MAX_SIDES:,}.")
