"""The `winded` command. Each subcommand imports only what it needs, so that it starts quickly."""

import gc
import io
import json
import os
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click
from click.shell_completion import get_completion_class

from campaign_data import library
from core.refusal import MAX_LINE, Refusal
from core.state import PRESETS
from tui.cli.opening import NO_CAMPAIGN, Meter, campaign_option, chosen, chosen_path, open_chosen

if TYPE_CHECKING:
    from campaign_data.campaign import Campaign

_MOST_READ = 4 * MAX_LINE  # Of one line of standard input.


def _run(campaign: "Campaign", line: str) -> tuple[str, dict[str, Any]]:
    if len(line) >= _MOST_READ:
        raise Refusal(f"That line is far over {MAX_LINE:,} characters, the limit.")
    reply = campaign.run(line, progress=Meter())
    return reply.text, reply.result


def _needs_a_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("The dashboard needs a terminal. From a script, use: winded do LINE")


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@campaign_option
@click.version_option(package_name="winded", prog_name="winded")
@click.pass_context
def winded(context: click.Context) -> None:
    """A Dungeon Master's dashboard for AD&D 2nd edition: time, running, chases and travel.

    With no command, opens the dashboard where you left it. New here? Try: winded demo

    Campaigns live in $WINDED_HOME if it is set, else in your data directory.
    """
    if context.invoked_subcommand is None:
        campaign = open_chosen() if chosen() else None
        _needs_a_terminal()
        from tui.app import Winded

        Winded(campaign).run()


@winded.command()
def demo() -> None:
    """Open a sample campaign in a scratch folder."""
    _needs_a_terminal()
    from tui.app import Winded

    Winded(None, demo=True).run()


@winded.command()
@click.argument("name", nargs=-1, required=True, metavar="NAME")
@click.option(
    "--rules",
    type=click.Choice(list(PRESETS), case_sensitive=False),
    default="standard",
    help="core: the 2e rules alone. house: the house rule throughout. standard: core time and "
    "travel, with the house rule's running and chases.",
)
def new(name: tuple[str, ...], rules: str) -> None:
    """Create a campaign and make it the current one."""
    path = library.create(" ".join(name), rules)
    click.echo(f"Created {path}, with the {rules} rules. Open it with: winded")


@winded.command("list")
def list_() -> None:
    """List the campaigns and their folders. A * marks the current one."""
    from core.wording import table

    current = library.last_opened()
    rows = [("*" * (e.path == current), e.name, str(e.path)) for e in library.campaigns()]
    click.echo(table(rows) or NO_CAMPAIGN)


@winded.command()
@campaign_option
@click.argument("lines", nargs=-1, required=True, metavar="LINE...")
@click.option("--keep-going", is_flag=True, help="Go on after a refused line.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each line.")
@click.option("--seed", type=int, help="Make the dice repeatable.")
def do(lines: tuple[str, ...], keep_going: bool, as_json: bool, seed: int | None) -> None:
    """Run lines with no screen. A - reads them from standard input.

    Quote each line: winded do "add Mike con14" "sprint mike 20s". Winded rolls any dice that a
    line does not give. The exit status is 1 if any line was refused. For the lines themselves:
    winded do help
    """
    campaign, refused = open_chosen(seed), False
    for line in _each_line(lines):
        try:
            ok, (text, result) = True, _run(campaign, line)
        except Refusal as refusal:
            ok, text, result, refused = False, str(refusal), {}, True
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


@winded.command()
@campaign_option
@click.option("--json", "as_json", is_flag=True, help="Print it as JSON.")
def status(as_json: bool) -> None:
    """Show the clock, the party and the timers."""
    text, result = _run(open_chosen(), "status")
    click.echo(json.dumps(result) if as_json else text)


@winded.command()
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


@winded.command()
@campaign_option
@click.argument("session", required=False, default="")
def recap(session: str) -> None:
    """Sum up a game session, to read aloud. Without a number, the last."""
    click.echo(_run(open_chosen(), f"recap {session}")[0])


@winded.command()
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


@winded.command("import")
@campaign_option
@click.argument("file", type=click.Path(readable=False))
def import_(file: str) -> None:
    """Add or update characters from a spreadsheet's CSV.

    All rows are taken or none, and one undo takes them all back.
    """
    from core.language.names import as_typed

    click.echo(_run(open_chosen(), f"import {as_typed(file)}")[0])


@winded.command()
@campaign_option
@click.option("--repair", is_flag=True, help="Recover all that can be, keeping the damaged files.")
def check(repair: bool) -> None:
    """Verify a campaign's files. The exit status is 1 if they are damaged."""
    from campaign_data.repair.check import findings
    from campaign_data.repair.rebuild import repair as mend
    from campaign_data.storage.files import how_to_repair
    from campaign_data.storage.folder import Folder

    folder = Folder(chosen_path())
    for line in mend(folder, Meter()) if repair else ():
        click.echo(line)
    if faults := findings(folder, Meter()):
        raise Refusal("\n".join([*faults, how_to_repair(folder.path)]))
    click.echo(f"{folder.path} is sound.")


@winded.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print the script that makes Tab complete winded's commands.

    For bash, put this in ~/.bashrc: eval "$(winded completion bash)"
    """
    script = get_completion_class(shell)
    assert script is not None
    click.echo(script(winded, {}, "winded", "_WINDED_COMPLETE").source())


def main() -> None:
    gc.set_threshold(100_000)  # The default spends a tenth of the start-up collecting nothing.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            errors = "surrogateescape" if stream is sys.stdin else "backslashreplace"
            stream.reconfigure(encoding="utf-8", errors=errors)
    try:
        # On Windows click would read the * or %NAME% in a note as a pattern or a variable.
        winded(prog_name="winded", windows_expand_args=False)
    except Refusal as refusal:
        sys.exit(str(refusal))
    except OSError as error:
        where = f" ({os.fsdecode(error.filename)})" if error.filename else ""
        sys.exit(f"The system refused: {error.strerror or error}{where}.")
    except Exception as error:
        from tui.cli.faults import report

        sys.exit(report(error))
