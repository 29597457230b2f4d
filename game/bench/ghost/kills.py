"""Kills a process that only saves a ghost, a squad and settings, and looks at what it left."""

import itertools
import random
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import game
from game import settings
from game.fighter import InputFrame, Match, load_stage
from game.ghost.library import FORMAT, Ghost, TakeWriter, read_ghost, starters
from game.squad import TrainingSettings
from game.squad.files import read_squad, write_squad
from game.squad.four_actions.learners import AdditiveBrain
from game.store import FileError

LONGEST_WAIT = 0.05  # seconds from a save to the kill, which is time for a few more


class Kills(NamedTuple):
    """What was left of a ghost's file after a process that was saving it was killed."""

    trials: int
    damaged: int  # a file could no longer be read
    lost: int  # something was missing that had been saved
    mid_write: int  # the kill came while the new content was being written


def kill_trials(folder: Path, trials: int) -> Kills:
    path = folder / "target.ghost"
    dice = random.Random(0)
    earlier = read_ghost(starters.FILES[0]).takes
    damaged = lost = 0
    for _ in range(trials):
        FORMAT.write(path, Ghost(earlier))
        for suffix in (".squad", ".json"):
            path.with_suffix(suffix).unlink(missing_ok=True)
        with recording_process(path, "victim") as process:
            assert process.stdout
            if not process.stdout.readline():
                raise RuntimeError("the process to be killed never saved")
            time.sleep(dice.uniform(0, LONGEST_WAIT))
            process.kill()
            saves = 1 + process.stdout.read().count(b"\n")
        try:
            *old, new = read_ghost(path).takes
            lost += tuple(old) != earlier or new.ticks < saves
            lost += read_squad(path.with_suffix(".squad")).fights < saves
            settings.FORMAT.read(path.with_suffix(".json"))
        except FileError:
            damaged += 1
    return Kills(trials, damaged, lost, len(list(folder.glob(".draft-*"))))


def recording_process(path: Path, partner: str, saves: int = 0) -> "subprocess.Popen[bytes]":
    """Records a tick, saves, and prints a line: so many times, or by default without end."""
    command = [sys.executable, "-m", __name__, str(path.absolute()), partner, str(saves)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(game.__file__).parent.parent)


def _keep_saving(path: str, partner: str, saves: str) -> None:
    stage = load_stage()
    writer = TakeWriter(Path(path), stage, "script", partner)
    view = Match(stage).views()[0]
    brain = AdditiveBrain(TrainingSettings())
    for _ in range(int(saves)) or itertools.count():
        writer.watch(view, InputFrame(1))
        writer.save()
        brain.log.note_fight(1, won=None)
        write_squad(Path(path).with_suffix(".squad"), brain)
        settings.FORMAT.change(Path(path).with_suffix(".json"), settings.Settings())
        print(flush=True)


if __name__ == "__main__":
    _keep_saving(*sys.argv[1:])
