"""What a group carries, and what each day takes from it."""
