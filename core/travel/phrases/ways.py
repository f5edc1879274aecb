"""A way between two places, as it is typed."""

from typing import NamedTuple

from core.country import atlas
from core.grammar.amounts import AMOUNT
from core.grammar.reader import UNTYPED, Reader
from core.refusal import Refusal, checked
from core.travel.phrases.routes import read_way
from core.travel.routes import SaidLeg


class TypedWay(NamedTuple):
    start: str
    end: str
    legs: list[SaidLeg]  # None at all, if it is to be forgotten.


def read_ends(reader: Reader) -> TypedWay:
    """A to B, to the end of the line."""
    return TypedWay(_read_start(reader), checked(reader.title(), "place's name"), [])


def read_stated(reader: Reader) -> TypedWay:
    """A to B 10mi road. B ends at the first number from which the rest reads as legs."""
    start = _read_start(reader)
    if (end := reader.quoted()) is not None:
        reader.take("[,:]")
        return TypedWay(start, checked(end, "place's name"), read_way(reader))
    begins, fault = reader.at, None
    while reader.word():
        ends = reader.at
        reader.take(r"[,:;]? *(?:(?:is|by|via) +)?")
        if reader.sees(AMOUNT):
            try:
                name = checked(reader.text[begins:ends].strip(" ,:"), "place's name")
                return TypedWay(start, name, read_way(reader))
            except Refusal as refusal:
                fault = fault or refusal
        reader.at = ends
    raise fault or reader.expected("the miles and the ground after the two places")


def _read_start(reader: Reader) -> str:
    reader.leading("from")
    reader.offer(atlas.names(reader.state.atlas))
    start = reader.words_until(f"to |{UNTYPED}")
    reader.offer(["to"])
    if not start or not reader.leading("to"):
        raise Refusal("Name both ends, such as: way Oakhollow to Crow Ford 10mi road")
    reader.offer(atlas.names(reader.state.atlas))
    return checked(start, "place's name")
