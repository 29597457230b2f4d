"""Mirror Match. Outside programs import `game.api`; everything else is internal."""

__version__ = "0.1.0"
