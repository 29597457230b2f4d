"""The fight screen: rounds, health bars, the brain panel, pause and results."""
