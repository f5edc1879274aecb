"""The campaign told a line a day, and its totals."""
