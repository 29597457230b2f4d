"""What a player saw and pressed on each tick."""
