"""The screen on which a battle is watched or played."""
