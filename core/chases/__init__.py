"""Chases of both kinds, their odds, races and surprise."""
