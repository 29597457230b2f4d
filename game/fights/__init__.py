"""Fights as people meet them: who fights and who is recorded, practice, and progress."""

from game.fights.contestants import PEOPLE, Contestant, bot, bot_name, ghost_fighter, live_ghost
from game.fights.fight import MatchRunner, fresh_seed, record_starter
from game.fights.profile import GUEST, ME, Profile, read_profile
