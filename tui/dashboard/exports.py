"""Exports from the prompt. Years of play take seconds, and the game goes on meanwhile."""

from collections.abc import Callable
from copy import copy

from campaign_data.campaign import Campaign
from tui.dashboard.job import Job, told
from tui.widgets.rows import Ink


class Exports:
    def __init__(
        self,
        campaign: Campaign,
        say: Callable[[str, Ink], None],
        later: Callable[[Callable[[], object]], object],
    ) -> None:
        """`later` takes a call from a thread back to the screen."""
        self.campaign, self.say, self.later = campaign, say, later
        self.running: list[Job] = []

    def begin(self, line: str) -> None:
        def advanced() -> None:
            self.say(f"Exporting… {job.percent}%", "remark")

        def ended() -> None:
            self.running.remove(job)
            if error := job.outcome.exception():
                self.say(told(error), "alert")
            else:
                self.say(job.outcome.result().text, "remark")

        reader = copy(self.campaign)
        job = Job(
            lambda progress: reader.run(line, progress=progress),
            lambda: self.later(advanced),
            writes=True,
        )
        self.running.append(job)
        job.outcome.add_done_callback(lambda _: self.later(ended))
