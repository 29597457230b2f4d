"""The squad AIs: influence maps, the three layers, the two kinds of brain, and their training."""
