"""The rival on screen."""
