"""A note, a secret or a place that the DM adds to a past day."""

from collections.abc import Sequence
from typing import NamedTuple

from core.country import places
from core.facts.travel import Travel
from core.play import Play


class Halt(NamedTuple):
    """The end of a past day's travel, for the active group."""

    at: int
    miles: float
    before: Travel | None  # The last piece travelled by then.
    since: Sequence[Travel]
    named_since: bool  # A place has been named later than this.


def pin(play: Play, text: str, halt: Halt) -> None:
    """The kind of the entry says whether the text is a place, a secret or a note."""
    if play.kind == "place":
        places.name_in_the_past(
            play,
            text,
            at=halt.at,
            before=halt.before,
            since=halt.since,
            named_since=halt.named_since,
        )
    elif play.kind == "secret":
        play.tell(f"Secret: {text}", at=halt.at, audience="dm")
    else:
        play.tell(text, at=halt.at)
