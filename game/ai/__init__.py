"""The algorithms, for any game. Nothing here imports the rest of `game`, pygame or pymunk."""
