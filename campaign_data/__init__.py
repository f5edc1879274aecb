"""Campaigns on disk. A program opens one, and hands it lines as a DM would type them."""

from os import PathLike, fspath

from campaign_data import library
from campaign_data.campaign import Campaign, Reply
from core.dice import DiceNeeded
from core.refusal import Refusal

__all__ = ["DiceNeeded", "Refusal", "Reply", "new_campaign", "open_campaign"]


def new_campaign(name: str, rules: str = "standard", *, seed: int | None = None) -> Campaign:
    """Create a campaign among the DM's own, make it the current one, and open it."""
    return Campaign(library.create(name, rules), seed=seed)


def open_campaign(name: str | PathLike[str] | None = None, *, seed: int | None = None) -> Campaign:
    """Open a campaign by its name or its folder; with neither, the current one."""
    path = library.current() if name is None else library.find(fspath(name))
    if path is None:
        raise Refusal("There is no campaign yet. Start one with: winded new NAME")
    return Campaign(path, seed=seed)
