"""The ladder, and a player's record on screen."""
