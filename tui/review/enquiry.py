"""What the log screen has been asked for, and looking it up without holding up the keys."""

import time
from collections.abc import Callable
from functools import cached_property, partial
from typing import TypeVar

from textual.widget import Widget
from textual.worker import get_current_worker

from campaign_data.records import Summary
from campaign_data.search import matching
from campaign_data.storage.log import Progress
from campaign_data.timeline.sessions import Session
from campaign_data.timeline.timeline import Timeline
from core.history.phrases.filters import filter_from
from core.log_filter import LogFilter
from core.refusal import Refusal

T = TypeVar("T")

_TELL_EVERY_S = 0.15


class Enquiry:
    """The typed words and the chosen game session. The views share what it finds."""

    def __init__(self, timeline: Timeline, words: str, session: Session | None) -> None:
        self.timeline, self.words, self.session = timeline, words, session
        self._found: list[Summary] | None = None

    @property
    def scope(self) -> str:
        return self.session.heading if self.session else "All sessions"

    @cached_property
    def wanted(self) -> LogFilter:
        wanted = filter_from(self.words, self.timeline.state)
        if self.session and wanted.sessions is None:
            return wanted._replace(sessions=range(self.session.number, self.session.number + 1))
        return wanted

    def entries(self, progress: Progress) -> list[Summary]:
        if self._found is None:
            self._found = list(matching.search(self.timeline, self.wanted, progress))
        return self._found


class _Abandoned(Exception):
    """A newer search has taken over."""


class Searcher:
    """Works in a thread and answers on the screen's own. Only the newest search is answered."""

    def __init__(
        self, screen: Widget, *, so_far: Callable[[float], None], failed: Callable[[str], None]
    ) -> None:
        self._screen, self._so_far, self._failed = screen, so_far, failed
        self._latest = 0

    def start(self, work: Callable[[Progress], T], then: Callable[[T], None]) -> None:
        self._latest += 1
        job = partial(self._run, self._latest, work, then)
        self._screen.run_worker(job, thread=True, exclusive=True)

    def _run(self, number: int, work: Callable[[Progress], T], then: Callable[[T], None]) -> None:
        due = time.monotonic() + _TELL_EVERY_S

        def progress(done: int, total: int) -> None:
            nonlocal due
            if get_current_worker().is_cancelled:
                raise _Abandoned
            if time.monotonic() >= due:
                due = time.monotonic() + _TELL_EVERY_S
                self._screen.call_later(self._answer, number, self._so_far, done / total)

        try:
            self._screen.call_later(self._answer, number, then, work(progress))
        except _Abandoned:
            return
        except (Refusal, OSError) as refusal:
            self._screen.call_later(self._answer, number, self._failed, str(refusal))
        except Exception as error:  # A bug in a view must not end the game.
            from tui.faults import report

            self._screen.call_later(self._answer, number, self._failed, report(error))

    def _answer(self, number: int, then: Callable[[T], None], news: T) -> None:
        if number == self._latest:
            then(news)
