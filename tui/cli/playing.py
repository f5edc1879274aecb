"""Playing lines with no screen."""

import json
import sys
from collections.abc import Iterator

import click

from campaign_data.campaign import Campaign, Reply
from core.refusal import MAX_LINE, Refusal
from tui.cli.opening import Meter, campaign_option, open_chosen, run_line

_MOST_READ = 4 * MAX_LINE  # Of one line of standard input.


@click.command()
@campaign_option
@click.argument("lines", nargs=-1, required=True, metavar="LINE...")
@click.option("--keep-going", is_flag=True, help="Go on after a refused line.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each line.")
@click.option("--seed", type=int, help="Make the dice repeatable.")
def do(lines: tuple[str, ...], keep_going: bool, as_json: bool, seed: int | None) -> None:
    """Run lines with no screen. A - reads them from standard input.

    Quote each line: winded do "add Mike con14" "sprint mike 20s". One line alone needs no
    quotes. Winded rolls any dice that a line does not give. The exit status is 1 if any line was
    refused. For the lines themselves: winded do help
    """
    from tui.cli.unquoted import as_meant

    campaign, refused = open_chosen(seed), False
    lines = tuple(as_meant(lines, campaign.state))
    for line in _each_line(lines):
        try:
            ok, (text, result, *_) = True, _run(campaign, line)
        except Refusal as refusal:
            ok, text, result, refused = False, refusal.with_offers, {"offers": refusal.offers}, True
        if as_json:
            click.echo(json.dumps({"line": line, "ok": ok, "text": text, "result": result}))
        if not (as_json and ok):
            click.echo(text, err=not ok)
        if refused and not keep_going:
            break
    if refused and len(lines) > 1 and not any(" " in line for line in lines):
        joined = " ".join(lines)
        click.echo(
            f'Each word was run as its own line. For one line: winded do "{joined}"', err=True
        )
    sys.exit(int(refused))


def _each_line(lines: tuple[str, ...]) -> Iterator[str]:
    for line in lines:
        if line != "-":
            yield line
            continue
        while sys.stdin and (typed := sys.stdin.readline(_MOST_READ)):
            if typed.strip() or len(typed) == _MOST_READ:
                yield typed.rstrip("\r\n")
            while typed and not typed.endswith("\n"):  # The rest of an overlong line.
                typed = sys.stdin.readline(1 << 16)


def _run(campaign: Campaign, line: str) -> Reply:
    if len(line) >= _MOST_READ:
        raise Refusal(f"That line is far over {MAX_LINE:,} characters, the limit.")
    return campaign.run(line, progress=Meter())


@click.command("import")
@campaign_option
@click.argument("file", type=click.Path(readable=False))
def import_(file: str) -> None:
    """Add or update characters from a spreadsheet's CSV.

    All rows are taken or none, and one undo takes them all back.
    """
    click.echo(run_line(f"import {_quoted(file)}").text)


@click.command()
@campaign_option
@click.argument("file", required=False, type=click.Path(readable=False))
def tables(file: str | None) -> None:
    """Print the book tables as TOML, or load your own from a file.

    A table's name in place of FILE prints only its part: winded tables races > mine.toml
    """
    from core.tables import CATALOGUE, built_in_text

    if file is None:
        click.echo(built_in_text())
    elif file in CATALOGUE:
        click.echo(built_in_text(file))
    else:
        click.echo(run_line(f"tables {_quoted(file)}").text)


def _quoted(file: str) -> str:
    return '"' + file.replace('"', '""') + '"'
