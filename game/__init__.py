"""Mirror Match.

Outside programs may rely on `game.api`, `game.ai`, `game.rl` and the command line. Everything else
is internal.
"""

__version__ = "0.1.0"
