"""Plain `winded`: the dashboard, on the last campaign or the one named."""

from campaign_data import library
from campaign_data.campaign import Campaign
from tui.cli.meter import Meter
from tui.cli.terminal import needs_a_terminal, show


def open_dashboard(name: str | None) -> None:
    path = library.current() if name is None else library.find(name)
    campaign = Campaign(path, progress=Meter()) if path else None
    needs_a_terminal()
    from tui.app import Winded

    show(Winded(campaign))
