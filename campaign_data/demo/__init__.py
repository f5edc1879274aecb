"""The sample campaign, built by playing its script."""

from datetime import UTC, datetime, timedelta
from importlib.resources import files
from pathlib import Path

from campaign_data import library
from campaign_data.campaign import Campaign

NAME = "Harrow Moor"
HINT = "Try F3 for a turn, or type: journal · map · chase worgs gap 200ft goal 600ft"


def build(scratch: Path, tonight: datetime | None = None) -> Path:
    """A blank line in the script is the week between two games."""
    path = scratch / "harrow-moor"
    library.found(path, NAME, "standard")
    evenings = files(__name__).joinpath("script.txt").read_text("utf-8").split("\n\n")
    when = (tonight or datetime.now(UTC)) - timedelta(weeks=len(evenings))
    with Campaign(path, seed=1, now=lambda: when) as campaign:
        for evening in evenings:
            when += timedelta(weeks=1)
            for line in evening.strip().splitlines():
                campaign.run(line)
    return path
