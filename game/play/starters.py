"""Makes the starter ghosts, by recording each scripted style."""

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import load_stage
from game.ghost.library.file import Ghost
from game.ghost.recording.recording import Recorder
from game.ghost.recording.take import Take
from game.play.runner import MatchRunner
from game.sparring.styles import STYLES

TAKE_SECONDS = 60


def record_starter(style: str) -> Ghost:
    """A take against each style, so that it has an answer to whoever fights it."""
    takes = []
    for seed, partner in enumerate(reversed(STYLES)):  # the all-round sparring bot comes last
        runner = MatchRunner.between(f"bot:{style}", f"bot:{partner}", load_stage(), seed)
        recorder = Recorder(runner.match.stage)
        runner.watch(0, recorder.record)
        runner.run(TAKE_SECONDS * TICKS_PER_SECOND)
        takes.append(Take.pack(recorder.recording(), "script", runner.contestants[1].name))
    return Ghost(tuple(takes), frozen=True)
