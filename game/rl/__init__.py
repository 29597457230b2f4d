"""Both games as PettingZoo environments. They need the `rl` extra."""

import importlib.util

if not importlib.util.find_spec("pettingzoo"):
    raise ModuleNotFoundError(
        "game.rl needs pettingzoo: install the game with its `rl` extra", name="pettingzoo"
    )
