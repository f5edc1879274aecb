"""Amending, striking and inserting: the entries after a change are played again."""
