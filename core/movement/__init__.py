"""Walking and running outside a chase, and splitting the party."""
