"""The DM's last word on which entries the players see."""

from collections.abc import Collection, Sequence

from core.play import Play
from core.refusal import NothingToDo, Refusal
from core.wording import capital, entries, runs

MOST_AT_ONCE = 1_000


def numbers_in(ranges: Sequence[range]) -> set[int]:
    if sum(map(len, ranges)) > MOST_AT_ONCE:
        raise Refusal(f"That is over {MOST_AT_ONCE:,} entries, the limit for one line.")
    return {number for each in ranges for number in each}


def hide(play: Play, numbers: Collection[int]) -> None:
    shown = play.state.shown
    revealed = {number: True for number in numbers if shown.get(number)}
    play.change(
        shown=shown | dict.fromkeys(sorted(numbers), False),
        revealed_before=play.state.revealed_before | revealed,
    )
    play.tell(f"The players no longer see {entries(runs(numbers))}.", audience="dm")


def unhide(play: Play, numbers: Collection[int]) -> None:
    shown, before = play.state.shown, play.state.revealed_before
    if not (hidden := {number for number in numbers if shown.get(number) is False}):
        raise NothingToDo(
            f"{capital(entries(runs(numbers)))} {'were' if len(numbers) > 1 else 'was'} not "
            f"hidden with hide. To publish a secret, type: reveal {min(numbers)}"
        )
    play.change(
        shown={
            n: n in hidden or each for n, each in shown.items() if n not in hidden or n in before
        },
        revealed_before=_without(before, hidden),
    )
    play.tell(f"The players see {entries(runs(hidden))} as they did before.", audience="dm")
    if again := hidden & before.keys():
        text = f"That includes the secrets of {entries(runs(again))}, which you had revealed."
        play.tell(text, audience="dm")


def reveal(play: Play, secrets: dict[int, list[str]]) -> None:
    """Takes the sentences of each entry that the players could not see until now."""
    if not secrets:
        raise NothingToDo("There is nothing there to reveal.")
    play.change(
        shown=play.state.shown | dict.fromkeys(secrets, True),
        revealed_before=_without(play.state.revealed_before, secrets),
    )
    play.tell(f"The players now see {entries(runs(secrets))}.", audience="dm")
    for number, sentences in secrets.items():
        for text in dict.fromkeys(sentences):
            play.tell(f'From entry {number} they learn: "{text}"', audience="dm")


def _without(kept: dict[int, bool], numbers: Collection[int]) -> dict[int, bool]:
    return {number: each for number, each in kept.items() if number not in numbers}
