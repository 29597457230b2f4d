"""Recorded matches, from which every figure about a ghost is made."""

from typing import NamedTuple

from game.bench.cast.habits import HABITS, TRICKS
from game.bench.cast.strangers import BEGINNERS, STRANGERS
from game.bench.ghost.likeness import Profile, profile
from game.fighter.match import Match
from game.fighter.runner import FighterController, FightRunner
from game.fighter.stage import DEFAULT_STAGE, load_stage
from game.fights.contestants import bot
from game.ghost.recording import recording
from game.ghost.recording.recording import Recording

MATCH_SECONDS = 60
PARTNER = "sparring"
CAST = STRANGERS | HABITS | TRICKS | BEGINNERS


class RecordedMatch(NamedTuple):
    profile: Profile
    dealt: int
    taken: int


def player(name: str, seed: int) -> FighterController:
    """A scripted style, or one of the cast."""
    return CAST[name](seed) if name in CAST else bot(name, seed).controller


def record(
    fighter: FighterController,
    opponent: FighterController,
    seconds: float,
    side: int = 0,
    stage: str = DEFAULT_STAGE,
) -> tuple[Recording, FightRunner]:
    runner = FightRunner(Match(load_stage(stage)), *(fighter, opponent)[:: -1 if side else 1])
    return recording.record(runner, seconds, side), runner


def measured(fighter: FighterController, opponent: FighterController) -> RecordedMatch:
    played, runner = record(fighter, opponent, MATCH_SECONDS)
    return RecordedMatch(profile(played), *runner.match.damage_dealt)


def own_match(name: str, opponent: str, seed: int) -> RecordedMatch:
    return measured(player(name, seed), player(opponent, seed + 1))
