"""Every screen at its heaviest, and the scenes in the README's pictures."""
