"""Second thoughts, such as "no wait, it was 2 turns": the last line with that part changed."""

from collections.abc import Iterator

from core.grammar.forms import words
from core.grammar.reader import Reader
from core.guidance.gist import Gist, Mention

_SECOND_THOUGHT = words(
    "actually|no[,] wait|wait[,] no|wait|no|nope|sorry|oops|whoops|hang on|hold on|my (bad|mistake)"
    "|correction|i meant|i mean|make (that|it)|change (that|it) to|(that|it) was [actually|only]"
    "|(that|it) should (be|have been)|should (be|have been)|scratch that|er|hmm"
)
_ALIKE = (
    *(("n", "count", "dice"), ("terrain", "way"), ("time",), ("length",), ("heading",), ("hour",)),
    *(("name",), ("light",), ("spell",), ("supply",), ("weather",)),
)


def second_thought(text: str) -> str | None:
    """What follows the words that take the last line back, if the line opens with such."""
    reader = Reader(text)
    while reader.take(rf"(?:{_SECOND_THOUGHT})[ ,.:;!—–-]*"):
        pass
    only_waits = reader.since(0).lower() == "wait" and reader.left  # That is a command too.
    return reader.left if reader.at and not only_waits else None


def corrected(last: Gist, thought: Gist) -> Iterator[str]:
    """Each thing that the DM now mentions takes the place of one like it."""
    swaps: dict[range, str] = {}
    for kinds in _ALIKE:
        denied = [each for each in thought.of(*kinds) if _is_denied(thought, each)]
        meant = [each for each in thought.of(*kinds) if each not in denied]
        old = [each for each in last.of(*kinds) if each.text not in [new.text for new in meant]]
        new = [each for each in meant if each.text not in [old.text for old in last.of(*kinds)]]
        old.sort(key=lambda each: each.text not in [wrong.text for wrong in denied])
        if new and old:
            swaps[old[0].words] = new[0].text
        elif new and kinds[0] == "n" and (amounts := last.of("time", "length")):
            swaps[amounts[0].words] = f"{new[0].text} {amounts[0].text.split()[1]}"
    units = [each for each in thought.of("unit") if not _is_denied(thought, each)]
    if units and not swaps and (old := last.of("time", "length", "n")):
        amount = f"{old[0].text.split()[0]} {units[0].text}"
        if old[0].kind == "n":  # As in: t 2
            yield amount
        else:
            swaps[old[0].words] = amount
    line = last.text
    for places in sorted(swaps, key=lambda places: -places.start):
        start, end = last.words[places.start].start, last.words[places.stop - 1].end
        line = line[:start] + swaps[places] + line[end:]
    if swaps:
        yield line


def _is_denied(gist: Gist, mention: Mention) -> bool:
    before = [gist.stem_at(mention.words.start - back) for back in (1, 2)]
    return "not" in before[: 1 + (before[0] == "the")] or before == ["of", "instead"]
