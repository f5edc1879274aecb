"""Dates, the sun and the moons, and the hours of the marching day."""
