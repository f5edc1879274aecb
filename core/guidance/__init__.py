"""Help with a line: what it will do once entered, or what it may have meant once refused."""
