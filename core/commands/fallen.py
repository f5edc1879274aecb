"""Carrying the fallen, and binding their wounds."""
