"""Correcting the past, and choosing what the players see of it."""
