"""The game at one moment. Every field name in this package is part of the file format."""

from core.state.calendar import Calendar
from core.state.characters import Animal, Body, Fatigue, Mount, Pack, Person, UnnamedMount, Vessel
from core.state.chases import InitiativeChase, Lane, Order, Outcome, StaminaChase
from core.state.game import State, new_state, next_session
from core.state.settings import PRESETS, Settings
from core.state.time import DAY, HOUR, MINUTE, MORNING, TURN, ZERO, day_of
from core.state.timers import Effect, Timer
from core.state.travel import (
    Action,
    Extent,
    Gait,
    Ground,
    Group,
    Leg,
    Marching,
    MarchingDay,
    Means,
    Resting,
    Running,
    Spending,
    Walking,
)

__all__ = [
    "DAY",
    "HOUR",
    "MINUTE",
    "MORNING",
    "PRESETS",
    "TURN",
    "ZERO",
    "Action",
    "Animal",
    "Body",
    "Calendar",
    "Effect",
    "Extent",
    "Fatigue",
    "Gait",
    "Ground",
    "Group",
    "InitiativeChase",
    "Lane",
    "Leg",
    "Marching",
    "MarchingDay",
    "Means",
    "Mount",
    "Order",
    "Outcome",
    "Pack",
    "Person",
    "Resting",
    "Running",
    "Settings",
    "Spending",
    "StaminaChase",
    "State",
    "Timer",
    "UnnamedMount",
    "Vessel",
    "Walking",
    "day_of",
    "new_state",
    "next_session",
]
