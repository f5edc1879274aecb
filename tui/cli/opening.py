"""Finding and opening the campaign that a shell command is about."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from campaign_data import library
from core.refusal import Refusal
from tui.cli.meter import Meter

if TYPE_CHECKING:
    from campaign_data.campaign import Campaign, Reply

__all__ = ["NO_CAMPAIGN", "Meter", "campaign_option", "chosen_path", "open_chosen", "run_line"]

LOCK_WAIT_S = 3
NO_CAMPAIGN = "There is no campaign yet. Start one with: winded new NAME"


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


def wanted() -> str | None:
    """What was given with -c."""
    return click.get_current_context().meta.get("campaign")


def chosen_path() -> Path:
    name = wanted()
    if path := library.current() if name is None else library.find(name):
        return path
    raise Refusal(NO_CAMPAIGN)


def open_chosen(seed: int | None = None) -> "Campaign":
    from campaign_data.campaign import Campaign

    campaign = Campaign(chosen_path(), seed=seed, wait_s=LOCK_WAIT_S, progress=Meter())
    told = set(campaign.notices)
    for notice in campaign.notices:
        click.echo(notice, err=True)

    def close() -> None:
        with campaign:
            known = told | set(campaign.notices)
        for notice in (each for each in campaign.notices if each not in known):
            click.echo(notice, err=True)

    click.get_current_context().call_on_close(close)
    return campaign


def run_line(line: str) -> "Reply":
    return open_chosen().run(line, progress=Meter())
