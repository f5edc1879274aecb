"""Where the party went, and its drawings."""
