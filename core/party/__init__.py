"""People and animals: their figures, rates, wounds and loads."""
