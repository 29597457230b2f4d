"""The first half of the show. Until someone takes over, its players are scripts."""
