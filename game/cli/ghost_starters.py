"""Makes the starter ghosts, by recording each scripted style."""

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import load_stage
from game.ghost.file import Ghost
from game.ghost.footage import Recorder
from game.ghost.take import Take
from game.play.bout import Bout
from game.sparring.styles import STYLES

TAKE_SECONDS = 60


def record_starter(style: str) -> Ghost:
    """A take against each style, so that it has an answer to whoever fights it."""
    takes = []
    for seed, partner in enumerate(reversed(STYLES)):  # the all-round sparring bot comes last
        bout = Bout.between(f"bot:{style}", f"bot:{partner}", load_stage(), seed)
        recorder = Recorder(bout.match.stage)
        bout.watch(0, recorder.record)
        bout.run(TAKE_SECONDS * TICKS_PER_SECOND)
        takes.append(Take.pack(recorder.footage(), "script", bout.contestants[1].name))
    return Ghost(tuple(takes), frozen=True)
