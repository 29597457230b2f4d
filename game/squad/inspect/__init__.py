"""What a squad has learned and why it acts, as data for the screens."""
