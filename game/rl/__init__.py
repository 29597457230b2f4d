"""Both games as PettingZoo environments. They need the `rl` extra."""
