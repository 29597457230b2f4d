"""Finds a player's faults in their takes, tests what would do better, and lets them try it."""
