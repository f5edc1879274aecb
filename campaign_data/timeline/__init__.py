"""The game as it stands, and all that rewinds it: undo, redo and mending."""
