"""Training a squad, scoring it and saving it."""
