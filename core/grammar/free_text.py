"""The DM's own words within a line. A misreading hides there, so they are looked over."""

import re

from core.grammar.finding import command_of
from core.grammar.forms import words
from core.grammar.reader import Reader
from core.refusal import NotUnderstood, shortened

_ASKING = re.compile(
    rf"(?i)\b{words('how (long|many|much|far)|(what|which|who|when|where) (is|are|does|do|did)')}"
)
_JOINT = re.compile(r"(?i)(?:^|[,;.] *| )(?:and then|and|then|but|while|so) +|[,;.] +")
_MOST_JOINTS = 4


def check_own_words(reader: Reader, text: str, *, numbers_too: bool = False) -> None:
    """Refuse unquoted words that ask a question, or that go on to a second thing to do."""
    if reader.context.replaying or text[:1] in '"“':
        return
    if _ASKING.search(text):
        raise NotUnderstood("That reads as a question, so nothing was changed.")
    for joint in list(_JOINT.finditer(text))[:_MOST_JOINTS]:
        more = text[joint.end() :]
        if _is_a_line(reader, more) or (numbers_too and re.search(r"\d", more)):
            first = reader.text[: reader.text.rfind(text[joint.start() :])].strip()
            raise NotUnderstood(
                f'"{shortened(more)}" looks like a second thing to do. Type one at a time, or put '
                "your own words in quotes.",
                first,
                more,
            )


def _is_a_line(reader: Reader, text: str) -> bool:
    """Only one that does something: the time or the day is a fair thing to mention."""
    if not re.match(r"[^\W\d]", text):
        return False
    command = command_of(text, reader.state) or command_of(f"party {text}", reader.state)
    return command is not None and command.asks is not True and command.topic.is_play
