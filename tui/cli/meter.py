"""Progress on standard error, for whatever takes over a second."""

import sys
import time


class Meter:
    def __init__(self) -> None:
        self.due = time.monotonic() + 1

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() >= self.due:
            self.due = time.monotonic() + (0.1 if sys.stderr.isatty() else 2)
            # The cursor goes back to the margin, so whatever comes next writes over this.
            ending = "\r" if sys.stderr.isatty() else "\n"
            print(f"{done / total:.0%} done", end=ending, file=sys.stderr, flush=True)
