"""The lines that a DM can type about this subject."""
