"""Reading a campaign from the shell. Each command imports only what it needs."""

import json
import sys
from shutil import get_terminal_size
from typing import TYPE_CHECKING

import click

from tui.cli.opening import Meter, campaign_option, open_chosen, run_line

if TYPE_CHECKING:
    from campaign_data import Reply


players_option = click.option("--players", is_flag=True, help="Only what the players may see.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print it as JSON.")


def _show(reply: "Reply", as_json: bool) -> None:
    click.echo(json.dumps(reply.result) if as_json else reply.text)


@click.command()
@campaign_option
@json_option
@players_option
def status(as_json: bool, players: bool) -> None:
    """Show the clock, the party and the timers."""
    if not players:
        _show(run_line("status"), as_json)
        return
    from campaign_data.players.state import overview_for_players, status_for_players

    timeline = open_chosen().timeline
    text = json.dumps(status_for_players(timeline)) if as_json else overview_for_players(timeline)
    click.echo(text)


@click.command()
@campaign_option
@click.argument("words", nargs=-1, metavar="[FILTER]...")
def log(words: tuple[str, ...]) -> None:
    """Print the log.

    FILTER takes a character, a kind (chase, march, rest...), day 10-12, a date, session 4, and
    other words as text.
    """
    from campaign_data.answers import searched
    from core.history.phrases.filters import filter_from

    timeline = open_chosen().timeline
    wanted = filter_from(" ".join(words), timeline.state)
    click.echo(searched(timeline, wanted, Meter())[0])


@click.command()
@campaign_option
@json_option
@players_option
@click.argument("words", nargs=-1, metavar="[FILTER]...")
def journal(as_json: bool, players: bool, words: tuple[str, ...]) -> None:
    """Tell the campaign, a line a day. FILTER is as for log."""
    from campaign_data.journal import telling as journals
    from campaign_data.search.matching import nothing_for
    from campaign_data.search.selection import select
    from core.grammar.reader import Reader, clean
    from core.history.phrases.filters import read_for_whom

    timeline = open_chosen().timeline
    wanted, named = read_for_whom(Reader(clean(" ".join(words)), timeline.state))
    selection = select(timeline, wanted, players=players or named, progress=Meter())
    whole = journals.journal(selection)
    if as_json:
        click.echo(json.dumps({"days": journals.days_as_json(whole, selection.entries)}))
    else:
        width = get_terminal_size().columns if sys.stdout.isatty() else None
        click.echo(journals.as_text(whole, width) or nothing_for(wanted))


@click.command()
@campaign_option
@json_option
@players_option
def places(as_json: bool, players: bool) -> None:
    """List each stay at a named place."""
    _show(run_line("places players" if players else "places"), as_json)


@click.command("map")
@campaign_option
@players_option
def map_(players: bool) -> None:
    """Draw the route."""
    click.echo(run_line("map players" if players else "map").text)


@click.command()
@campaign_option
@click.argument("session", required=False, default="")
def recap(session: str) -> None:
    """Sum up a game session, to read aloud. Without a number, the last."""
    click.echo(run_line(f"recap {session}").text)


@click.command()
@campaign_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["md", "html", "csv", "json"], case_sensitive=False),
    help="Without this, the file's ending decides; standard output gets md.",
)
@players_option
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    default="-",
    type=click.Path(readable=False),
    help="Write to a file.",
)
@click.option("--force", is_flag=True, help="Replace the file, whatever it now holds.")
@click.argument("words", nargs=-1, metavar="[FILTER]...")
def export(
    form: str | None, players: bool, output: str, force: bool, words: tuple[str, ...]
) -> None:
    """Write the journal and the log, to a file or the screen."""
    from campaign_data.exports import export as exporting
    from core.history.phrases.filters import filter_from

    timeline = open_chosen().timeline
    wanted = filter_from(" ".join(words), timeline.state)
    if output == "-":
        text = exporting.export(form or "md", timeline, wanted, players, Meter())
        click.echo(exporting.encoded(text, form or "md"), nl=False)
    else:
        how = "add --force to write over it."
        job = output, form, timeline, wanted, players, Meter()
        click.echo(exporting.export_to(*job, replace=force, how_to_replace=how))
