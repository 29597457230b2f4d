"""Recording made on the spot, by running a fight with no window and no file."""

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import Stage
from game.ghost.recording.recording import Recorder, Recording
from game.play.roster import Contestant
from game.play.runner import MatchRunner


def rehearse(player: Contestant, partner: Contestant, stage: Stage, seconds: int) -> Recording:
    """What `player` saw and pressed."""
    runner, recorder = MatchRunner(player, partner, stage), Recorder(stage)
    runner.watch_both(0, recorder.record)
    runner.run(seconds * TICKS_PER_SECOND)
    return recorder.recording()
