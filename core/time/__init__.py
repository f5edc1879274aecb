"""Passing time, and all that the clock runs: timers, rests and encounter checks."""
