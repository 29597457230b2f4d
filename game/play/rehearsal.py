"""Footage made on the spot, by running a fight with no window and no file."""

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import Stage
from game.ghost.footage import Footage, Recorder
from game.play.bout import Bout
from game.play.roster import Contestant


def rehearse(player: Contestant, partner: Contestant, stage: Stage, seconds: int) -> Footage:
    """What `player` saw and pressed."""
    bout, recorder = Bout(player, partner, stage), Recorder(stage)
    bout.watch(0, recorder.record)
    bout.run(seconds * TICKS_PER_SECOND)
    return recorder.footage()
