"""The name of a place, which is the rest of its line."""

import re

from core.country import atlas
from core.grammar.reader import Reader
from core.refusal import Refusal, shortened

_DAY_LAST = r"(?i)(.+?),? +(?:on +)?day *(\d+)"


def read_place(reader: Reader) -> str:
    reader.offer(atlas.names(reader.state.atlas))
    if not reader.left:
        raise reader.expected("the name of the place")
    typed, name = reader.left, reader.title()
    if name == typed and (dated := re.fullmatch(_DAY_LAST, name)):
        place = shortened(dated[1])
        raise Refusal(
            f"To name a place on an earlier day, type: on day {dated[2][:7]} here {place}\n"
            f'If the day is part of its name, type: here "{shortened(name)}"'
        )
    return name
