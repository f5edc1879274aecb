"""Supplies, weather, watches and losing the way."""
