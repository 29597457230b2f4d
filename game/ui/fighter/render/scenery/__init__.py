"""Everything in the picture of a fight that is not a fighter."""
