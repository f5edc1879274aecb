"""`winded watch`, the players' screen."""

import os
import sys

import click

from core.refusal import Refusal
from tui.cli.opening import Meter, campaign_option, chosen_path
from tui.cli.terminal import show


@click.command()
@campaign_option
def watch() -> None:
    """Show the players' screen, for a second monitor.

    It follows the game, shows nothing that is hidden from the players, and writes nothing.
    """
    from tui.watch.app import Watch
    from tui.watch.follower import Follower

    path = chosen_path()
    if not (sys.stdout and sys.stdout.isatty()):
        raise Refusal(
            "The players' screen needs a terminal. From a script: winded status --players"
        )
    if sys.platform != "win32":
        os.nice(5)  # On a busy machine, the DM's line comes first.
    show(Watch(Follower(path, Meter())))
