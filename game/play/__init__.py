"""Puts fighters, ghosts and recorders together, with or without a window."""
