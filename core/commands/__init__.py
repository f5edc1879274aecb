"""Every line a DM can type. Importing a topic declares its commands, in the order help shows."""

# ruff: noqa: I001
from core.commands import party, rulings, fallen, time, activities, rolls  # noqa: F401
from core.commands import moving, chases, creatures  # noqa: F401
from core.commands import timers, spells, overland, ways, riding  # noqa: F401
from core.commands import expedition, groups  # noqa: F401
from core.commands import world, campaign, mending, questions, help  # noqa: F401
from core.commands.declaration import COMMANDS, Command, find

__all__ = ["COMMANDS", "Command", "find"]
