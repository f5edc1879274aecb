"""Reading a typed line into a value. Nothing here rolls a die or runs a rule."""
