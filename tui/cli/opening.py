"""Finding and opening the campaign that a shell command is about."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from campaign_data import library
from core.refusal import Refusal

if TYPE_CHECKING:
    from campaign_data.campaign import Campaign, Reply

LOCK_WAIT_S = 3
NO_CAMPAIGN = "There is no campaign yet. Start one with: winded new NAME"


class Meter:
    """Progress on standard error, for whatever takes over a second."""

    def __init__(self) -> None:
        self.due = time.monotonic() + 1

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() >= self.due:
            self.due = time.monotonic() + (0.1 if sys.stderr.isatty() else 2)
            # The cursor goes back to the margin, so whatever comes next writes over this.
            ending = "\r" if sys.stderr.isatty() else "\n"
            click.echo(f"{done / total:.0%} done{ending}", err=True, nl=False)


def _choose(context: click.Context, _: click.Parameter, value: str | None) -> None:
    if value is not None:
        context.meta["campaign"] = value


campaign_option: Callable[[Any], Any] = click.option(
    "-c",
    "--campaign",
    metavar="NAME|PATH",
    help="The campaign to use. Without this, the last one opened.",
    expose_value=False,
    callback=_choose,
    shell_complete=lambda _, __, typed: [
        each.path.name for each in library.campaigns() if each.path.name.startswith(typed.lower())
    ],
)


def chosen() -> Path | None:
    wanted = click.get_current_context().meta.get("campaign")
    return library.current() if wanted is None else library.find(wanted)


def chosen_path() -> Path:
    if path := chosen():
        return path
    raise Refusal(NO_CAMPAIGN)


def open_chosen(seed: int | None = None) -> "Campaign":
    from campaign_data.campaign import Campaign

    campaign = Campaign(chosen_path(), seed=seed, wait_s=LOCK_WAIT_S, progress=Meter())
    for notice in campaign.timeline.log.notices:
        click.echo(notice, err=True)
    return click.get_current_context().with_resource(campaign)


def run_line(line: str) -> "Reply":
    return open_chosen().run(line, progress=Meter())
