"""From a typed line to its value."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import permutations
from typing import Any, NamedTuple

from core.dice import Rolled
from core.grammar.calls import ONLY_FACES, says_dice, take_calls
from core.grammar.declaration import NAMES, Command
from core.grammar.finding import Opening, find
from core.grammar.line import Line
from core.grammar.names import read_characters, take_doer
from core.grammar.notes import Called, Doer, Omitted, Private
from core.grammar.reader import Context, Reader, Unread, clean
from core.refusal import Refusal, shortened
from core.state import State


class _Read(NamedTuple):
    value: Any
    typed: range


def parse(state: State, text: str, meant: Mapping[str, int] | None = None) -> Line:
    """`meant` is that of the line as it was first read, if a mending is playing it again."""
    context = Context(text, takes_dice=True, meant_then=meant or {}, replaying=meant is not None)
    reader = Reader(cleaned := clean(text), state, context)
    found = find(reader)
    found.command.check(state)
    arguments = read_arguments(reader, found)
    notes = reader.notes
    faces = tuple(face for called in notes.of(Called) for face in called.faces)
    dice = tuple(notes.of(Rolled))
    line = Line(
        cleaned,
        found.command,
        tuple(each.value for each in arguments),
        _wording(reader, found.command, arguments, faces),
        dice,
        faces,
        tuple(notes.remarks),
        context.meant,
        0 if dice or faces else min((each.start for each in notes.of(Private)), default=None),
    )
    if cleaned.endswith("?") and meant is None and line.writes and not found.command.keeps_text:
        plain = str(line).rstrip("? ")
        raise Refusal("That is a question, so nothing was changed.", f"preview {plain}", plain)
    return line


def read_arguments(reader: Reader, found: Opening) -> list[_Read]:
    command = found.command
    if found.form.words and found.form.words not in NAMES:  # It may be put as a question.
        reader.text = reader.text.rstrip("?")
    if not command.free_text:
        if "  " in reader.text:  # A run of spaces can make a pattern crawl.
            reader.text = " ".join([reader.text[: reader.at], *reader.left.split()])
        take_calls(reader)
    if found.form.words and found.form.stands != "after a name" and not command.takes_a_doer:
        _refuse_doer(reader, reader.left)
        reader.context.doer = ""
    if command.takes_a_doer:
        take_doer(reader.ahead())  # A second name is refused before another order can hide it.
    typed = reader.left
    try:
        arguments = _read_in_any_order(reader, command)
    except Refusal:
        if not command.free_text and says_dice(reader):
            raise Refusal(ONLY_FACES) from None
        raise
    if not reader.notes.of(Doer):
        _refuse_doer(reader, typed)
    return arguments


def _refuse_doer(reader: Reader, typed: str) -> None:
    """A name before the verb is never dropped, unless it stands for the whole group."""
    doer = reader.context.doer
    if doer not in ("", "party") and read_characters(reader.within(doer)) != reader.state.members:
        line = shortened(f"{reader.context.verb} {typed}".strip())
        raise Refusal(f"That is for the whole group, so leave out the name: {line}", line)


def _read_in_any_order(reader: Reader, command: Command) -> list[_Read]:
    """If no order of the arguments will do, the refusal is that of the usual one."""
    start = reader.at
    usual, *others = permutations(range(len(command.arguments)))
    try:
        return _read_in(usual, reader, command)
    except Refusal as refusal:
        for order in others if command.any_order else ():
            reader.at = start
            with suppress(Refusal):
                return _read_in(order, reader, command)
        if isinstance(refusal, Unread):
            raise Refusal(f"{refusal} For example: {command.example(reader.state)}") from None
        raise


def _read_in(order: Sequence[int], reader: Reader, command: Command) -> list[_Read]:
    read: dict[int, _Read] = {}
    for place in order:
        if read:
            reader.take(",")
        argument, start = command.arguments[place], reader.at
        names = take_doer(reader) if argument.doer else None
        read[place] = _Read(argument.read(names or reader), range(start, reader.at))
        if names and names.left:
            raise names.expected("only names before the verb")
    if not reader.take("[.!?]* *$"):
        raise Unread(f'"{shortened(reader.left)}" does not fit there: {command.usage}.')
    return [read[place] for place in sorted(read)]


def _wording(reader: Reader, command: Command, read: list[_Read], faces: Sequence[str]) -> str:
    """The command's own name, and then the words of each argument in the declared order."""
    letters = list(reader.text)
    for start, end in reader.notes.of(Omitted):
        letters[start:end] = [""] * (end - start)
    typed = ("".join(letters[each.typed.start : each.typed.stop]).strip() for each in read)
    rest = " ".join(filter(None, typed))
    for doer in reader.notes.of(Doer)[-1:]:
        rest = doer.wording.format(who=reader.context.doer, rest=rest).strip()
    return " ".join(filter(None, [command.name, rest, "dice" if faces else "", *faces]))
