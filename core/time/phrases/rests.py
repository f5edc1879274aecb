"""How long to rest, and where to camp."""

from typing import NamedTuple

from msgspec.structs import replace

from core.calendar.marching_day import next_morning
from core.calendar.phrases.moments import MOMENT, read_future
from core.grammar.amounts import AMOUNT, TIME, read_seconds
from core.grammar.names import EVERYONE, sees_name
from core.grammar.numbers import read_whole
from core.grammar.parts import spellings, words
from core.grammar.reader import Reader, Vocabulary
from core.refusal import Refusal, shortened
from core.state import DAY, Resting, State
from core.time import resting, watches
from core.travel.phrases.routes import read_place

_IN_BED = words("[in] bed[s]")
_WATCHES = Vocabulary(
    "watch",
    {
        phrase: number
        for number, spoken in (*enumerate(watches.SPOKEN, 1), (-1, "last"))
        for phrase in spellings(f"(until|till) [the] {spoken} watch")
    },
)


def read_rest(reader: Reader, state: State) -> Resting | None:
    """None is a rest until all are fresh, when all are fresh already."""
    now = state.group.clock
    reader.take(EVERYONE)
    in_bed = bool(reader.take(_IN_BED))
    reader.keyword("for")
    seconds = None
    if reader.take(r"(?:a )?(?:half[ -]?(?:a )?|½ ?|1/2 )day\b"):
        until = resting.next_half_day(state.group)
    elif reader.sees(r"\d+ half[ -]?days?\b"):
        until = resting.next_half_day(state.group, read_whole(reader, "half days", 1, 10_000))
        reader.take(r"half[ -]?days?")
    elif reader.take(words("overnight|[through] the night|all night")):
        until = next_morning(now)
    elif watch := reader.phrase(_WATCHES):
        until = now + ((watches.begins(state, watch) - now) % DAY or DAY)
    elif reader.take("(?:until|till) (?!fresh)"):
        until = read_future(reader, state)
    elif reader.sees(AMOUNT):
        seconds = read_seconds(reader, state.settings)
        until = now + seconds
    elif reader.left and not reader.sees(_IN_BED) and sees_name(reader, state.party):
        raise Refusal("A group rests together. To rest some of it, split them off first.")
    else:
        reader.take("(?:until|till) fresh")
        until = now + resting.until_fresh_s(state)
    in_bed |= bool(reader.take(_IN_BED))
    return Resting(until, in_bed, seconds=seconds) if until > now else None


class Camp(NamedTuple):
    rest: Resting
    place: str | None = None


def read_camp(reader: Reader, state: State) -> Camp:
    """With a time, as in sleep 8 hours, it is a rest."""
    reader.take(words("[here] [for the night]"))
    if reader.take(f"(?!{_IN_BED})(?:at|in) +(?=[^ ])"):
        if reader.sees(f"(?:{MOMENT}|{TIME})$"):
            raise Refusal(
                f'A camp begins now, and "{shortened(reader.left)}" is no place. '
                "Pass the time first, and then type: camp"
            )
        return Camp(resting.camp(state.group), read_place(reader, state))
    if reader.take(f"{_IN_BED}$"):
        return Camp(replace(resting.camp(state.group), in_bed=True))
    if not reader.sees(f"{AMOUNT}|{words('for|until|till|overnight')}"):
        return Camp(resting.camp(state.group))
    if rest := read_rest(reader, state):
        return Camp(rest)
    raise Refusal("Everyone is fresh. Give a time, such as: sleep 8 hours")
