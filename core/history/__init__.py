"""Game sessions, mending the past and asking about it."""
