"""A line that is worked out in a thread, so that typing never waits for it."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread

from campaign_data.campaign import Reply
from campaign_data.storage.log import Progress
from core.refusal import Refusal
from tui.faults import report


class Cancelled(Exception):
    """Raised inside the work, the next time that it reports its progress."""


class Job:
    def __init__(
        self, work: Callable[[Progress], Reply], advanced: Callable[[], object], *, writes: bool
    ) -> None:
        """`advanced` is called from the thread, as the percentage grows."""
        self.writes = writes
        self.percent: int | None = None
        self.cancelled = False
        self.outcome: Future[Reply] = Future()
        self._work, self._advanced = work, advanced
        Thread(target=self._run, daemon=not writes).start()  # Quitting waits only for a write.

    def ends_within(self, seconds: float | None) -> bool:
        return bool(wait([self.outcome], seconds).done)

    def _run(self) -> None:
        try:
            self.outcome.set_result(self._work(self._report))
        except Exception as error:
            self.outcome.set_exception(error)

    def _report(self, done: int, total: int) -> None:
        if self.cancelled:
            raise Cancelled
        if (percent := 100 * done // max(1, total)) != self.percent:
            self.percent = percent
            self._advanced()


def told(error: BaseException) -> str:
    """A refusal speaks for itself. Anything else is a bug, and must not end the game."""
    return str(error) if isinstance(error, Refusal | OSError) else report(error)
