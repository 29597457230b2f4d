"""Editing a paused battle, and retraining the tactician on the result."""
