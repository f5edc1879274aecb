"""The entries that stand, and undo and redo."""
