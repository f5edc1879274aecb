"""Spells and items, and what they do to a rate."""
