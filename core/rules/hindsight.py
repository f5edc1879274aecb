"""What the DM adds to the past without changing it: pins, and what the players may see."""

from core.outcomes import Pin, Reveal
from core.play import Play
from core.refusal import Refusal
from core.wording import entries

MOST_SHOWN_AT_ONCE = 1_000


def pin(play: Play, wanted: Pin, at: int, *, latest: bool) -> None:
    """`latest` is whether no place has been named since."""
    if wanted.kind == "note":
        play.tell(wanted.text, at=at)
    elif wanted.kind == "secret":
        play.tell(f"Secret: {wanted.text}", at=at, audience="dm")
    else:
        play.tell(f"The party was at {wanted.text}.", at=at, place=wanted.text)
        if latest:
            play.change_group(place=wanted.text)


def reveal(play: Play, wanted: Reveal) -> None:
    if sum(map(len, wanted.entries)) > MOST_SHOWN_AT_ONCE:
        raise Refusal(f"That is over {MOST_SHOWN_AT_ONCE:,} entries, the limit for one line.")
    numbers = {number: wanted.shown for each in wanted.entries for number in each}
    play.change(shown=play.state.shown | numbers)
    see = "now see" if wanted.shown else "no longer see"
    play.tell(f"The players {see} {entries(wanted.entries)}.", audience="dm")
