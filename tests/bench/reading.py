"""Reading a line: finding its command and its arguments, short of playing it."""

from campaign_data.campaign import Campaign
from core.commands import parse
from core.refusal import Refusal
from tests.bench.measures import dashboard, in_turns, staged, timed
from tests.bench.terminal import UNDO

PRINTED = "AC 6; MV 15, Sw 9; HD 3+3; hp 17 each; THAC0 17; #AT 2; Dmg 1-4/1-4; AL CE; XP 175"
USUAL = {
    "3t": "passed",
    "walk 300 ft north": "walked",
    "hurt ann 1d4 pit dice 2": "damage",
    "ann searches the room": "searching",
    "march 3mi road, 2mi light forest": "marched",
    f"chase Marsh fiends (4): {PRINTED}; gap 100ft": "fled",
}
LONG = {
    "names and wounds": ("hurt ", "ann 1 ", "pit"),
    "a stat line": ("add Brand: AC 2; ", "THAC0 17; long sword, ", "MV 9"),
    "legs": ("march ", "3mi road, ", "hills"),
    "a timer's name": ("timer ", "very ", "long 3r"),
    "digits": ("walk ", "9", "ft"),
    "nonsense": ("ann ", "a, b ", "c"),
}


def read(state, line):
    try:
        parse(state, line)
    except Refusal:
        assert line not in USUAL


def reading_a_line(paths, scratch):
    path = staged(scratch, "reading", "add Ann hp 900")
    state = Campaign(path).state
    with dashboard(path) as terminal:

        def painted(line, shown):
            seconds = terminal.enter(line, shown)
            terminal.press(UNDO, "Undid")
            return seconds

        for line, shown in USUAL.items():
            times = in_turns(
                21, lambda n=line: timed(read, state, n), lambda n=line, s=shown: painted(n, s)
            )
            yield f"Reading `{line[:32]}`, against its key to paint", *times, 0.1


def reading_long_lines(paths, scratch):
    state = Campaign(staged(scratch, "long lines", "add Ann hp 900")).state
    for what, (start, piece, end) in LONG.items():
        lines = [start + piece * (length // len(piece)) + end for length in (1_900, 190)]
        times = in_turns(21, *(lambda n=line: timed(read, state, n) / len(n) for line in lines))
        yield f"Each letter of a 1,900-letter line of {what}, against a 190-letter one", *times, 1.2


MEASURES = (reading_a_line, reading_long_lines)
