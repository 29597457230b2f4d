"""The practice room and its trials, on screen."""
