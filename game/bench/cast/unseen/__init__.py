"""Players and rules that no ghost was tuned on. They are for measuring only."""

from game.bench.cast.unseen.keeper import Keeper
from game.bench.cast.unseen.players import NEWCOMERS, PARTNERS, PLAYERS
from game.bench.cast.unseen.rules import RULES

__all__ = ["NEWCOMERS", "PARTNERS", "PLAYERS", "RULES", "Keeper"]
