"""Reading a campaign from the shell. Each command imports only what it needs."""

import json

import click

from tui.cli.opening import Meter, campaign_option, open_chosen, run_line


@click.command()
@campaign_option
@click.option("--json", "as_json", is_flag=True, help="Print it as JSON.")
def status(as_json: bool) -> None:
    """Show the clock, the party and the timers."""
    reply = run_line("status")
    click.echo(json.dumps(reply.result) if as_json else reply.text)


@click.command()
@campaign_option
@click.argument("words", nargs=-1, metavar="[FILTER]...")
def log(words: tuple[str, ...]) -> None:
    """Print the log.

    FILTER takes a character, a kind (chase, march, rest...), day 10-12, session 4, and other words
    as text.
    """
    from campaign_data.queries.answers import searched
    from core.language.filters import filter_from

    timeline = open_chosen().timeline
    wanted = filter_from(" ".join(words), timeline.state)
    click.echo(searched(timeline, wanted, Meter())[0])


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
@click.option("--players", is_flag=True, help="Leave out secrets.")
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    default="-",
    type=click.Path(readable=False),
    help="Write to a file.",
)
@click.argument("words", nargs=-1, metavar="[FILTER]...")
def export(form: str | None, players: bool, output: str, words: tuple[str, ...]) -> None:
    """Write the log as a file, or on standard output."""
    from campaign_data.exchange import export as exporting
    from core.language.filters import filter_from

    timeline = open_chosen().timeline
    wanted = filter_from(" ".join(words), timeline.state)
    if output == "-":
        click.echo(
            exporting.export(form or "md", timeline, wanted, players, Meter()).encode(), nl=False
        )
    else:
        click.echo(exporting.export_to(output, form, timeline, wanted, players, Meter()))
