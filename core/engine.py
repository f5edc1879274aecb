"""From a typed line to its outcome. Pure: the same state, line and dice give the same outcome."""

import re
from collections.abc import Callable
from typing import Literal

from core.commands import find
from core.dice import Cup
from core.events import Kind
from core.grammar.calls import ONLY_FACES, says_dice, take_calls
from core.grammar.meanings import Meanings
from core.grammar.reader import Reader, clean
from core.history.commands.sessions import NEW_SESSION
from core.outcomes import Answer, Load, Played, Request
from core.play import Play
from core.refusal import Refusal
from core.state import State
from core.wording import listed

_LATE_TONES = {"alert": 1, "good": 1, "remark": 2}
_ASK_WHEN_BARE = ("creature", "expedition", "stock", "tables", "watches", "ways", "weather")


def intent(state: State, line: str) -> Literal["asks", "plays", "begins a session"]:
    """Known from the first words, so that the lock can be taken before the line is decided."""
    reader = Reader(clean(line), state=state)
    command = find(reader)
    if command.kind == "session" and reader.keyword(NEW_SESSION):
        return "begins a session"
    if not reader.left and command.name in _ASK_WHEN_BARE:
        return "asks"
    return "plays" if command.writes else "asks"


def decide(
    state: State, line: str, cup: Cup, meanings: Meanings | None = None
) -> Played | Answer | Request:
    """Raises Refusal, or DiceNeeded if the cup lacks a player's die."""
    reader = Reader(clean(line), meanings, state, cup, line)
    command = find(reader)
    command.check(state)
    if not command.free_text:
        reader.reword(" ".join(reader.left.split()))  # A run of spaces can make a pattern crawl.
        cup.typed.extend(take_calls(reader))
    try:
        arguments = command.read(reader, state)
    except Refusal:
        if not command.free_text and says_dice(reader):
            raise Refusal(ONLY_FACES) from None
        raise
    play = Play(state, cup, command.kind)
    for throw in reader.throws:
        cup.roll(throw.dice)
        play.tell(str(throw), audience="dm")
    reply = command.run(play, *arguments)
    if reply is None:
        for remark in reader.remarks:
            play.tell(remark, "remark", audience="dm")
        return _played(play)
    if isinstance(reply, Answer):
        said = [*map(str, reader.throws), reply.text, *reader.remarks]
        return reply._replace(text="\n".join(said))
    if reader.throws:
        raise Refusal(f"Give {command.name} a plain number, not {reader.throws[0].text}.")
    return reply


def decide_by(state: State, cup: Cup, kind: Kind, rule: Callable[[Play], None]) -> Played:
    """For a change that comes from a file rather than from a line."""
    play = Play(state, cup, kind)
    rule(play)
    return _played(play)


def decide_file(state: State, cup: Cup, request: Load, text: str) -> Played:
    """For a line that asked for a file, once its text is to hand."""
    try:
        return decide_by(state, cup, request.kind, lambda play: request.take(play, text))
    except Refusal as fault:
        name = re.split(r"[/\\]", request.file)[-1]
        raise Refusal(f"Nothing was imported from {name}. {fault}") from None


def _played(play: Play) -> Played:
    if spare := list(play.cup.typed):
        if odd := [call for call in spare if call.isdecimal() and int(call) > 20]:
            raise Refusal(f"No die that this line rolls can show {odd[0]}.")
        play.tell(f"Not needed, so ignored: dice {listed(spare)}.", "remark")
    # Within one second: what was done, then what it set off, then advice.
    events = sorted(play.events, key=lambda event: (event.at, _LATE_TONES.get(event.tone, 0)))
    rolls, why = tuple(play.cup.rolls), tuple(play.why)
    return Played(play.state, play.kind, tuple(events), rolls, why, play.result)
