"""The application: it opens campaigns on a dashboard, and holds nothing else."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, ClassVar

from campaign_data import library
from campaign_data.campaign import Campaign
from campaign_data.storage.files import cause
from core.refusal import Refusal
from tui.dashboard.screen import Dashboard
from tui.widgets.orderly_app import OrderlyApp
from tui.widgets.themes import remember_theme, wear_chosen_theme

if TYPE_CHECKING:
    from tui.dashboard.palette import CampaignChosen, Choices


def _choices() -> "type[Choices]":
    from tui.dashboard.palette import Choices

    return Choices


class Winded(OrderlyApp):
    TITLE = "Winded"
    CSS_PATH = "winded.tcss"
    COMMANDS: ClassVar[set[Any]] = {_choices}

    def __init__(self, campaign: Campaign | None, *, demo: bool = False) -> None:
        super().__init__()
        self._first, self._demo = campaign, demo
        self._scratch = ExitStack()
        wear_chosen_theme(self)

    def on_mount(self) -> None:
        self.watch(self, "theme", remember_theme, init=False)
        if self._first:
            self._first.wait_s = 0
            self._show(Dashboard(self._first))
            if (path := self._first.folder.path) != library.last_opened():
                library.make_current(path)
        elif self._demo:
            self.open_demo()
        else:
            self.welcome()

    def refresh_css(self, animate: bool = True) -> None:
        """Choosing the theme asks for this before there is a screen, or any CSS to parse again."""
        if self.screen_stack:
            super().refresh_css(animate)
        else:
            self.stylesheet.set_variables(self.get_css_variables())

    def on_unmount(self) -> None:
        self._scratch.close()

    def on_campaign_chosen(self, choice: "CampaignChosen") -> None:
        if choice.path:
            self.open(choice.path)
        else:
            self.welcome()

    def action_help_quit(self) -> None:
        """For Ctrl+C."""
        self.notify("Press Ctrl+Q, or type quit. Everything is saved already.", title="To quit")

    def welcome(self) -> None:
        from tui.dialogs.welcome import Choice, Welcome

        def chosen(choice: Choice) -> None:
            if isinstance(choice, Path):
                self.open(choice)
            elif choice == "demo":
                self.open_demo()
            elif not isinstance(self.screen, Dashboard):
                self.exit()

        self.push_screen(Welcome(), chosen)

    def open(self, path: Path) -> None:
        try:
            self._show(Dashboard(Campaign(path)))
        except (Refusal, OSError) as fault:
            text = (
                f"Cannot read {path}: {cause(fault)}." if isinstance(fault, OSError) else str(fault)
            )
            self.notify(text, severity="error", markup=False, timeout=15)
        else:
            library.make_current(path)

    def open_demo(self) -> None:
        from campaign_data import demo

        scratch = TemporaryDirectory(prefix="winded-demo-", ignore_cleanup_errors=True)
        path = demo.build(Path(self._scratch.enter_context(scratch)))
        self._show(Dashboard(Campaign(path), demo.HINT))

    def _show(self, dashboard: Dashboard) -> None:
        if isinstance(self.screen, Dashboard):
            self.switch_screen(dashboard)
        else:
            self.push_screen(dashboard)
