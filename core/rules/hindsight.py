"""What the DM adds to the past without changing it: pins, and what the players may see."""

from collections.abc import Sequence
from typing import NamedTuple

from core.facts.travel import Travel
from core.play import Play
from core.refusal import Refusal
from core.rules.expedition import places
from core.wording import entries

MOST_SHOWN_AT_ONCE = 1_000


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


def reveal(play: Play, numbers: Sequence[range], shown: bool) -> None:
    if sum(map(len, numbers)) > MOST_SHOWN_AT_ONCE:
        raise Refusal(f"That is over {MOST_SHOWN_AT_ONCE:,} entries, the limit for one line.")
    play.change(shown=play.state.shown | {number: shown for each in numbers for number in each})
    see = "now see" if shown else "no longer see"
    play.tell(f"The players {see} {entries(numbers)}.", audience="dm")
