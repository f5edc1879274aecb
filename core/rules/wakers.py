"""All that the clock wakes, in the order that they act within one second."""

from core.rules import encounters, recovery, timers

WAKERS = (recovery.WAKER, encounters.WAKER, timers.WAKER)
