"""Surprise: one d10 a side, and 3 or less is surprised."""

from core.events import Die, Roll, Tone
from core.facts.travel import Surprised
from core.play import Play
from core.wording import subject

SURPRISED_ON = 3
BRISK_PENALTY = -1


def roll_surprise(play: Play, ours: int, theirs: int) -> None:
    play.explain("core", f"Each side rolls a d10 and is surprised on {SURPRISED_ON} or less.")
    if ours or theirs:
        play.explain(
            "ruling", f"The DM's modifiers: {ours:+} for the party, {theirs:+} for others."
        )
    if play.group.pace == "brisk":
        ours += BRISK_PENALTY
        play.explain("core", f"A party at the brisk pace takes {BRISK_PENALTY}.")
    elif play.group.marched_until == play.clock:
        ours += BRISK_PENALTY
        play.explain("core", f"A party on the march takes {BRISK_PENALTY}, for the overland walk.")
    alert = SURPRISED_ON + 1
    party, others = play.cup.roll(
        [
            Die(
                play.clock,
                subject(play.state),
                "surprise",
                10,
                "player",
                at_least=alert - ours,
                kind="surprise",
            ),
            Die(
                play.clock,
                "The others",
                "surprise",
                10,
                "opponent",
                at_least=alert - theirs,
                kind="surprise",
            ),
        ]
    )
    play.tell(*_told(party, "was"), fact=Surprised(not party.passed))
    play.tell(*_told(others, "were"), audience="dm")
    play.result = {"party_surprised": not party.passed, "others_surprised": not others.passed}


def _told(roll: Roll, was: str) -> tuple[str, Tone]:
    if roll.passed:
        return f"{roll.die.who} {was} not surprised: {roll.told}.", "plain"
    return f"{roll.die.who} {was} surprised: {roll.told}.", "warning"
