"""Recording made on the spot, by running a fight with no window and no file."""

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import Stage
from game.fights.contestants import Contestant
from game.fights.fight import MatchRunner
from game.ghost.recording.recording import Recorder, Recording


def rehearse(player: Contestant, partner: Contestant, stage: Stage, seconds: int) -> Recording:
    """What `player` saw and pressed."""
    runner, recorder = MatchRunner(player, partner, stage), Recorder(stage)
    runner.watch_both(0, recorder.record)
    runner.run(seconds * TICKS_PER_SECOND)
    return recorder.recording()
