"""Lines made from the typed one by a small change: a word respelt, or some words left off."""

from collections.abc import Iterator
from contextlib import suppress

from core.commands import command_of, parse
from core.grammar.completion import next_words
from core.guidance.gist import Gist
from core.guidance.meanings import Candidate, coverage, cues, worth_of_words
from core.guidance.stems import SMALL_WORDS
from core.refusal import Refusal, nearest

_MOST_RESPELT, _MOST_STARTS, _MOST_ENDS = 8, 3, 7
_NAMES_SOMETHING = ("add", "animal", "creature", "stock", "timer", "alarm", "cast", "use", "way")
"""These make a name of any word, so that they would accept nonsense."""


def respelt(gist: Gist) -> Iterator[Candidate]:
    """Each strange word gives way to the nearest that the grammar takes in its place."""
    sure = (each for each in gist.mentions if each.kind not in ("new", "first", "name"))
    known = {place for each in sure for place in each.words}
    lines, at = [""], 0
    for place, word in enumerate(gist.words[:_MOST_RESPELT]):
        lines = [line + gist.text[at : word.start] for line in lines]
        at, low = word.end, word.text.lower()
        if place in known or low in SMALL_WORDS or (word.stem,) in cues() or not low.isalpha():
            near = []
        else:
            near = _slips(low, next_words(gist.state, lines[0]))
        lines = [line + each for line in lines for each in near or [word.text]][:2]
    for rank, line in enumerate(line + gist.text[at:] for line in lines):
        if line != gist.text:
            yield Candidate(4.5 + sum(worth_of_words(gist).values()) - rank, line)


def _slips(word: str, phrases: list[str]) -> list[str]:
    """A slip of the fingers keeps a word's start and about its length: move is none for remove."""
    choices = dict.fromkeys(phrase.strip('"').split()[0] for phrase in phrases)
    if len(word) < 3 or word in map(str.lower, choices):
        return []
    alike = [
        each
        for each in choices
        if (each[0].lower() == word[0] or each[:2].lower() == word[1::-1])
        and abs(len(each) - len(word)) < 3
    ]
    begun = [each for each in choices if each.lower().startswith(word)]
    return list(dict.fromkeys(nearest(word, alike, 0.74) + begun))[:2]


def shortened_lines(gist: Gist) -> Iterator[Candidate]:
    """The longest run of its words that is a line, from each of the first places that open one."""
    worth, count, starts = worth_of_words(gist), len(gist.words), 0
    counted = {each.words.stop for each in gist.of("count", "past")}  # It needs its next word.
    for start in range(count):
        command = command_of(gist.typed(range(start, count)), gist.state)
        if command is None or (start and (command.free_text or command.name in _NAMES_SOMETHING)):
            continue
        for stop in range(count, max(start + 1, count - _MOST_ENDS), -1):
            kept = range(start, stop)
            dangles = gist.stem_at(stop - 1) in SMALL_WORDS or "'" in gist.words[stop - 1].text
            if dangles or (stop < count and stop in counted):
                continue
            with suppress(Refusal):
                line = parse(gist.state, gist.typed(kept))
                left_off = (w for n, w in enumerate(gist.words) if n not in kept)
                dropped = sum(word.stem not in SMALL_WORDS for word in left_off)
                score = 2.6 + coverage(worth, set(kept), set()) - 0.6 * dropped
                yield Candidate(score - 3.5 * (gist.asks and line.writes), str(line))
                break
        if (starts := starts + 1) == _MOST_STARTS:
            return
