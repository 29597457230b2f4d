"""A player's habits: what they do after a cue, far more often than by chance."""
