"""`winded` itself, which opens the dashboard, and the way to its subcommands."""

from importlib import import_module

import click

from tui.cli.dashboard import open_dashboard
from tui.cli.opening import campaign_option, wanted

_MODULES = ("campaigns", "playing", "reading", "watch", "completion")
"""Every click command in these modules of `tui.cli` is a subcommand."""


class _Subcommands(click.Group):
    """Reads them only when one is wanted, so that they cost the dashboard nothing."""

    def list_commands(self, context: click.Context) -> list[str]:
        self._load()
        return super().list_commands(context)

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        self._load()
        return super().get_command(context, name)

    def _load(self) -> None:
        for module in _MODULES:
            for each in vars(import_module(f"tui.cli.{module}")).values():
                if isinstance(each, click.Command):
                    self.add_command(each)


@click.group(
    cls=_Subcommands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@campaign_option
@click.version_option(package_name="winded", prog_name="winded")
@click.pass_context
def winded(context: click.Context) -> None:
    """A Dungeon Master's dashboard for AD&D 2nd edition: time, running, chases and travel.

    With no command, opens the dashboard where you left it. New here? Try: winded demo

    Campaigns live in $WINDED_HOME if it is set, else in your data directory.
    """
    if context.invoked_subcommand is None:
        open_dashboard(wanted())
