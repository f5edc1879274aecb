"""The entries that a mending plays again, each with what it needs to mean what it meant."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from campaign_data.records import FORMAT, Entry
from campaign_data.storage import changes
from campaign_data.timeline import lines
from campaign_data.timeline.kept_dice import Pool, pooled
from core import engine
from core.commands import COMMANDS
from core.dice import Cup
from core.events import Die, Roll
from core.facts.travel import Stopped
from core.language.meanings import Meanings
from core.refusal import Refusal
from core.reports.differences import differences
from core.state import State

_RESUMING = {COMMANDS["resume"].name, *COMMANDS["resume"].aliases}


@dataclass
class Scene:
    """A chase, or an action and its resumptions: a save may move from one entry to another."""

    rolls: list[Roll] = field(default_factory=list)
    _pool: Pool | None = None

    @property
    def pool(self) -> Pool:
        if self._pool is None:
            self._pool = pooled(self.rolls, of_one_line=False)
        return self._pool


class Cue(NamedTuple):
    entry: Entry
    before: State  # As the table stood then.
    after: State
    scene: Scene
    rolls: Sequence[Roll]
    meant: dict[str, int]
    file_text: str | None
    corrected: Sequence[str] = ()  # What today's rules would change in it by themselves.

    @property
    def stopped(self) -> bool:
        remainder = self.after.group.remainder
        return remainder is not None and (
            remainder != self.before.group.remainder
            or any(isinstance(event.fact, Stopped) for event in self.entry.events)
        )

    @property
    def opened_a_session(self) -> bool:
        """By itself, after a quiet spell."""
        return (
            self.after.session != self.before.session
            and engine.intent(self.before, self.entry.line) != "begins a session"
        )


def cues(state: State, entries: Sequence[Entry], read_file: Callable[[str], str]) -> Iterator[Cue]:
    chase, interrupted = Scene(), dict[int, Scene]()
    for entry in entries:
        before, state = state, changes.applied(state, entry.changes)
        if before.chase:
            scene = chase
        elif entry.line.lower().partition(" ")[0] in _RESUMING:
            scene = interrupted.setdefault(before.active, Scene())
        else:
            scene = chase = Scene()
        cue = Cue(entry, before, state, scene, entry.rolls, entry.meant, entry.file_text)
        if entry.decided_in < FORMAT:
            cue = _by_todays_rules(cue, read_file)
        if cue.stopped:
            interrupted[state.active] = scene
        scene.rolls += cue.rolls
        yield cue


def _by_todays_rules(cue: Cue, read_file: Callable[[str], str]) -> Cue:
    """An older release kept neither names nor files. Playing its line where it stood finds both."""
    then = {roll.die.key: roll for roll in cue.rolls}
    cup = Cup(lambda die: _face(die, then.get(die.key)))
    try:
        again = lines.decide(
            cue.before, cue.entry.line, lines.Sources(cup, Meanings(), read_file, tuple)
        )
    except Refusal:
        return cue  # If it is not struck or amended, the replay will name it.
    if not isinstance(again, lines.Decided):
        return cue
    corrected = differences(cue.after, again.played.state)
    if corrected and again.file_text is not None:
        return cue  # The file has changed since.
    known = {roll.die.key: roll.die for roll in again.played.rolls}
    rolls = [replace(roll, die=known.get(roll.die.key, roll.die)) for roll in cue.rolls]
    return cue._replace(
        rolls=rolls, meant=again.meant, file_text=again.file_text, corrected=corrected
    )


def _face(die: Die, then: Roll | None) -> int:
    """One that comes out as the die did. A check that was not made then comes to nothing."""
    if then and then.face:
        return then.face
    passed = then.passed if then else die.owner != "dm"
    return next((face for face in range(1, die.sides + 1) if die.passes(face) == passed), 1)


def called_then(cue: Cue) -> int:
    return sum(roll.by != "winded" for roll in cue.rolls)
