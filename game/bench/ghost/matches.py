"""One recorded match, which is what every figure about likeness is made from."""

from typing import NamedTuple

from game.bench.ghost.strangers import STRANGERS
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import load_stage
from game.ghost.recording.recording import Recorder, Recording
from game.ghost.style.likeness import Profile, profile
from game.play.roster import Contestant, FighterController, bot
from game.play.runner import MatchRunner

MATCH_SECONDS = 60


class RecordedMatch(NamedTuple):
    profile: Profile
    dealt: int
    taken: int


def player(name: str, seed: int) -> FighterController:
    """A scripted style or a stranger."""
    return STRANGERS[name](seed) if name in STRANGERS else bot(name, seed).controller


def record(
    fighter: FighterController, opponent: FighterController, seconds: float, side: int = 0
) -> tuple[Recording, MatchRunner]:
    pair = [Contestant("Fighter", "script", fighter), Contestant("Opponent", "script", opponent)]
    runner = MatchRunner(pair[side], pair[1 - side], load_stage())
    recorder = Recorder(runner.match.stage)
    runner.watch(side, recorder.record)
    runner.run(round(seconds * TICKS_PER_SECOND))
    return recorder.recording(), runner


def trial(fighter: FighterController, opponent: FighterController, side: int = 0) -> RecordedMatch:
    recording, runner = record(fighter, opponent, MATCH_SECONDS, side)
    damage = runner.match.damage_dealt
    return RecordedMatch(profile(recording), damage[side], damage[1 - side])
