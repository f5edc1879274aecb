"""An open campaign. A line travels one way: parse, decide, store, adopt."""

import random
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from msgspec.structs import replace

from campaign_data.records import Entry
from campaign_data.storage.folder import Folder
from campaign_data.storage.log import Log, Progress, quietly
from campaign_data.timeline.entries import entry_played
from campaign_data.timeline.story import Timeline
from core.dice import Cup
from core.events import Die
from core.language.meanings import Meanings
from core.language.reader import clean
from core.outcomes import Answer, Export, Import, Load, Played, Request, Undo
from core.state import State

if TYPE_CHECKING:
    from filelock import BaseFileLock

QUIET_SPELL = timedelta(hours=6)


class Logged(NamedTuple):
    """An entry that is safely on disk."""

    entry: Entry
    result: dict[str, Any]


class Reply(NamedTuple):
    """What came of a line."""

    text: str  # What the DM reads.
    result: dict[str, Any]
    entry: Entry | None = None  # What was stored, unless the line was a question.
    request: Request | None = None  # One of those that the caller said it would meet itself.


class Campaign:
    """Reading needs no lock. The first write takes it, and it is held until `close`."""

    def __init__(
        self,
        path: Path,
        *,
        seed: int | None = None,
        wait_s: float = 0,
        progress: Progress = quietly,
        now: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self.folder = Folder(path)
        self.timeline = Timeline(Log(self.folder, progress))
        self.seed = random.getrandbits(64) if seed is None else seed
        self.wait_s = wait_s
        self.now = now
        self._lock: BaseFileLock | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self.close()

    @property
    def name(self) -> str:
        return self.timeline.name

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    def writable(self) -> bool:
        return self._lock is not None

    @property
    def last_played(self) -> Entry | None:
        """The entry that an undo would take back."""
        return self.timeline.last_played

    @property
    def journal(self) -> Log:
        """The stored log, under the name that release 1.0 gave it."""
        return self.timeline.log

    def claim(self) -> None:
        self._lock = self._lock or self.folder.lock(self.wait_s)
        self.follow()

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def follow(self) -> bool:
        """Catch up with whatever another Winded has written."""
        if changed := self.timeline.log.changed_on_disk():
            self.timeline = Timeline(Log(self.folder))
        return changed

    def run(
        self,
        line: str,
        called: Mapping[str, str] | None = None,
        *,
        progress: Progress = quietly,
        leave: tuple[type, ...] = (),
    ) -> Reply:
        """The one way in. Raises Refusal, and then nothing has changed.

        With `called`, the players' dice so far, a missing one raises DiceNeeded and is not rolled.
        Requests of the types in `leave` come back unmet, for a screen that has its own way.
        """
        outcome = self._take(line, called, progress, leave)
        if isinstance(outcome, Logged):
            return Reply(outcome.entry.text, outcome.result, outcome.entry)
        if not isinstance(outcome, Answer):
            if isinstance(outcome, leave):
                return Reply("", {}, request=outcome)
            outcome = self.meet(outcome, progress)
        return Reply(outcome.text, outcome.result or {})

    def submit(
        self, line: str, called: Mapping[str, str] | None = None
    ) -> Logged | Answer | Request:
        """As `run`, but questions about the log come back unmet. Kept for programs of 1.0."""
        return self._take(line, called, quietly, ())

    def meet(self, request: Request, progress: Progress = quietly) -> Answer:
        """Answer a question that `run` was told to leave."""
        if isinstance(request, Export):
            from campaign_data.exchange.export import export_to
            from core.language.filters import LogFilter

            file, players = request
            return Answer(export_to(file, None, self.timeline, LogFilter(), players, progress))
        from campaign_data.queries.answers import answer

        return answer(self.timeline, request, progress)

    def _take(
        self,
        line: str,
        called: Mapping[str, str] | None,
        progress: Progress,
        leave: tuple[type, ...],
    ) -> Logged | Answer | Request:
        from core import engine  # The commands need not hold up the first frame.

        self.follow()
        intent = engine.intent(self.state, line)
        if intent != "asks" and not self.writable:
            self.claim()
        state, meanings, text = self.state, Meanings(), None
        if intent == "plays" and self._after_a_quiet_spell():
            state = replace(
                state, session=state.session + 1, title="", session_began=state.group.clock
            )
        outcome = engine.decide(state, line, self._cup(called), meanings)
        if isinstance(outcome, Undo):
            return self._rewind(redo=outcome.redo)
        if isinstance(outcome, Import | Load):
            from campaign_data.exchange.text_files import read_text

            text = read_text(outcome.file)
            outcome = engine.decide_file(state, self._cup(None), outcome, text)
        if not isinstance(outcome, Played):
            return outcome
        entry = entry_played(self._number, clean(line), self._written(), self.state, outcome)
        entry = replace(entry, meant=meanings.now, file_text=text)
        return Logged(self._store(entry, outcome.state), outcome.result)

    def _rewind(self, *, redo: bool) -> Logged:
        from campaign_data.timeline import undo

        entry, state, target = (undo.redo if redo else undo.undo)(self.timeline, self._written())
        self.timeline.log.append(entry, state)
        return Logged(entry, {"entry": target.number, "line": target.line})

    def _store(self, entry: Entry, state: State) -> Entry:
        mend = entry.number if entry.mending else self.timeline.revision[1]
        entry = replace(entry, next_undo=entry.number, mend=mend)
        self.timeline.log.append(entry, state)
        return entry

    @property
    def _number(self) -> int:
        return self.timeline.log.next_number

    def _written(self) -> datetime:
        return self.now().replace(microsecond=0)

    def _after_a_quiet_spell(self) -> bool:
        """Undoing last week's slip does not make tonight part of last week's game."""
        last = self.last_played
        return last is not None and self.now() - last.written >= QUIET_SPELL

    def _cup(self, called: Mapping[str, str] | None) -> Cup:
        return Cup(self._roll, called if self.state.settings.dice == "ask" else None)

    def _roll(self, die: Die) -> int:
        """A line is decided afresh after each call for dice, and must roll the same each time."""
        return random.Random(f"{self.seed}:{self._number}:{die.key}").randint(1, die.sides)
