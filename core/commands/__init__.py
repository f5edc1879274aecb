"""Every line a DM can type. Importing a topic declares its commands, in the order help shows."""

# ruff: noqa: I001
from core.party.commands import members
from core.rulings.commands import figures
from core.party.commands import fallen
from core.time.commands import passing
from core.time.commands import activities
from core.time.commands import rolls
from core.movement.commands import gaits
from core.chases.commands import chases
from core.chases.commands import creatures
from core.time.commands import timers
from core.time.commands import spells
from core.travel.commands import marches
from core.country.commands import ways
from core.travel.commands import riding
from core.country.commands import expedition
from core.movement.commands import groups
from core.calendar.commands import world
from core.history.commands import sessions
from core.history.commands import mending
from core.history.commands import questions
from core.commands import help
from core.grammar.declaration import COMMANDS
from core.grammar.declaration import Command
from core.grammar.declaration import find

__all__ = ["COMMANDS", "Command", "find"]
