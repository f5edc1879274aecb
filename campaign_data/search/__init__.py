"""Picking entries out of the log."""
