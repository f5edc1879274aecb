"""Figures large enough to read from across a table."""

from itertools import zip_longest

_DOTS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    ":": ". # . # .",
}
_HALVES = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}


def large(text: str, *, doubled: bool) -> list[str]:
    """Three rows high, or five if doubled."""
    dots = [".".join(row) for row in zip(*(_DOTS[each].split() for each in text), strict=True)]
    if doubled:
        return [row.replace("#", "██").replace(".", "  ") for row in dots]
    pairs = zip_longest(dots[::2], dots[1::2], fillvalue="." * len(dots[0]))
    return [
        "".join(_HALVES[upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in pairs
    ]
