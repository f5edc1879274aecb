"""The campaign as a file for other programs."""
