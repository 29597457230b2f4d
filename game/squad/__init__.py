"""Influence maps, the three layers of the squad AI, SARSA(λ) and training."""
