"""Small screens that open over another."""
