"""Reading a line: finding its command and its arguments, short of playing it."""

from statistics import median

from campaign_data.campaign import Campaign
from core.commands import parse
from core.refusal import Refusal
from tests.bench.measures import BARE, dashboard, in_turns, staged, timed
from tests.bench.terminal import ERASE, F3, UNDO, Terminal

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
TYPED = ("ann takes 7", "sprint ann 5s", "march 12mi hills to Mill")
REFUSED = ("serch the room", "the orc stabs Ann for 6", "they trek 12 miles over the moors")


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


def typing(paths, scratch):
    """Every keystroke of a few lines, so that some open a menu and some change the reading."""
    path = staged(scratch, "typing", "add Ann hp 900")
    with dashboard(path) as ours, Terminal(*BARE, "1") as bare:
        times = [(ours.press(key), bare.press(key)) for line in TYPED * 3 for key in (*line, ERASE)]
    what = "A keystroke with its reading and its menu, against one in a bare Textual input"
    yield what, *map(median, zip(*times, strict=True)), 1.5


def offering(paths, scratch):
    with dashboard(staged(scratch, "offering", "add Ann hp 900")) as terminal:

        def refused(line):
            seconds = terminal.enter(line, "Do it")
            terminal.press(ERASE)
            return seconds

        for line in REFUSED:
            times = in_turns(21, lambda n=line: refused(n), lambda: terminal.press(F3, "passed"))
            yield f"Refusing `{line}` with offers, against a turn", *times, 5


MEASURES = (reading_a_line, reading_long_lines, typing, offering)
