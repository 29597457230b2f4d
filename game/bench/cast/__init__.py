"""The test players. The game never uses them, and no shipped rating has met them."""
