"""Starting, listing and checking campaigns."""

import click

from campaign_data import library
from campaign_data.campaign import Campaign
from core.refusal import Refusal
from core.state import PRESETS
from tui.cli.opening import NO_CAMPAIGN, Meter, campaign_option, chosen_path
from tui.cli.terminal import needs_a_terminal, show


@click.command()
def demo() -> None:
    """Open a sample campaign in a scratch folder."""
    needs_a_terminal()
    from tui.app import Winded

    show(Winded(None, demo=True))


@click.command()
@click.argument("name", nargs=-1, required=True, metavar="NAME")
@click.option(
    "--rules",
    type=click.Choice(list(PRESETS), case_sensitive=False),
    default="standard",
    help="core: the 2e rules alone. house: the house rule throughout. standard: core time and "
    "travel, with the house rule's running and chases.",
)
@click.option(
    "--expedition", is_flag=True, help="Keep supplies, weather, daylight and getting lost too."
)
def new(name: tuple[str, ...], rules: str, expedition: bool) -> None:
    """Create a campaign and make it the current one."""
    path = library.create(" ".join(name), rules)
    click.echo(f"Created {path}, with the {rules} rules. Open it with: winded")
    if expedition:
        with Campaign(path) as campaign:
            click.echo(campaign.run("expedition on").text)


@click.command("list")
def list_() -> None:
    """List the campaigns and their folders. A * marks the current one."""
    from core.wording import in_columns

    current = library.last_opened()
    rows = [("*" * (e.path == current), e.name, str(e.path)) for e in library.campaigns()]
    click.echo(in_columns(rows) or NO_CAMPAIGN)


@click.command()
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
