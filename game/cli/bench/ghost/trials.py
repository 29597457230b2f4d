"""One recorded match, which is what every figure about likeness is made from."""

from typing import NamedTuple

from game.cli.bench.ghost.strangers import STRANGERS
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import load_stage
from game.ghost.footage import Footage, Recorder
from game.ghost.likeness import Profile, profile
from game.play.bout import Bout
from game.play.roster import Contestant, FighterController, bot

MATCH_SECONDS = 60


class Trial(NamedTuple):
    profile: Profile
    dealt: int
    taken: int


def player(name: str, seed: int) -> FighterController:
    """A scripted style or a stranger."""
    return STRANGERS[name](seed) if name in STRANGERS else bot(name, seed).controller


def record(
    fighter: FighterController, opponent: FighterController, seconds: float, side: int = 0
) -> tuple[Footage, Bout]:
    pair = [Contestant("Fighter", "script", fighter), Contestant("Opponent", "script", opponent)]
    bout = Bout(pair[side], pair[1 - side], load_stage())
    recorder = Recorder(bout.match.stage)
    bout.watch(side, recorder.record)
    bout.run(round(seconds * TICKS_PER_SECOND))
    return recorder.footage(), bout


def trial(fighter: FighterController, opponent: FighterController, side: int = 0) -> Trial:
    footage, bout = record(fighter, opponent, MATCH_SECONDS, side)
    damage = bout.match.damage_dealt
    return Trial(profile(footage), damage[side], damage[1 - side])
