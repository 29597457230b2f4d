"""The rules of the tile battle."""
