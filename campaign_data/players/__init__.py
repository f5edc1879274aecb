"""The players' copy of the campaign. Every output for them is made from this alone."""
