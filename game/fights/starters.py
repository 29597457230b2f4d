"""Makes the starter ghosts, by recording each scripted style."""

from game.bots.styles import STYLES
from game.fighter.stage import load_stage
from game.fights.contestants import bot
from game.fights.fight import MatchRunner
from game.ghost.library.file import Ghost
from game.ghost.recording.recording import record
from game.ghost.recording.take import Take

TAKE_SECONDS = 60


def record_starter(style: str) -> Ghost:
    """A take against each style, so that it has an answer to whoever fights it."""
    takes = []
    for seed, partner in enumerate(reversed(STYLES)):  # the all-round sparring bot comes last
        player, other = bot(style, 2 * seed), bot(partner, 2 * seed + 1)
        recording = record(MatchRunner(player, other, load_stage()), TAKE_SECONDS)
        takes.append(Take.pack(recording, "script", other.name, partner_who=other.who))
    return Ghost(tuple(takes), frozen=True)
