"""All that the clock wakes, in the order that they act within one second."""

from core.party import dying, healing
from core.stock import meals
from core.time import encounters, endings, recovery

WAKERS = (
    recovery.WAKER,
    dying.WAKER,
    meals.WAKER,
    healing.WAKER,  # After the meal, since the hungry do not heal.
    encounters.WAKER,
    endings.WAKER,
)
