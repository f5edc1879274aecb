"""All that the clock wakes, in the order that they act within one second."""

from core.rules import dying, encounters, endings, recovery
from core.rules.expedition import healing, meals

WAKERS = (
    recovery.WAKER,
    dying.WAKER,
    meals.WAKER,
    healing.WAKER,  # After the meal, since the hungry do not heal.
    encounters.WAKER,
    endings.WAKER,
)
