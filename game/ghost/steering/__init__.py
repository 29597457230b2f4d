"""Ghosts with an aim of their own, which they pursue only by their choice among moments."""
