"""Whether a rule that is kept in a newcomer's first match is answered back in the rematch."""

import itertools
import random
from statistics import fmean

from game.bench.cast.unseen import RULES, Keeper
from game.bench.driver import sample, table
from game.bench.ghost.answers import Count, answer_share, count
from game.bench.ghost.likeness import player
from game.bench.keyboard import Keyboard
from game.bench.screens import hidden_window
from game.fighter import TICKS_PER_SECOND
from game.ghost.recording import Recorder
from game.report import Report
from game.ui.fighter.fight.match import MatchScene

SHOWINGS = 5  # a match with fewer answers in it has taught nothing, and is left out
LABELS = {
    "shown": "Answers shown in the first match",
    "player": "Cues that the player answered in it",
    "ghost": "Cues that the ghost answered in the rematch",
    "ratio": "  ÷ the player's",
}


def measure(ghosts: int, seed: int) -> Report:
    seeds = itertools.count(seed, 20)
    trials = sample(_trial, ((name, next(seeds)) for name in RULES for _ in range(ghosts)))
    taught = {name: [t for t in trials[name] if t[0].answers >= SHOWINGS] for name in trials}
    columns = {
        name: {
            "shown": fmean(own.answers for own, _ in counts),
            "player": answer_share([own for own, _ in counts]),
            "ghost": answer_share([copied for _, copied in counts]),
        }
        for name, counts in taught.items()
        if counts
    }
    columns["all"] = {key: fmean(c[key] for c in columns.values()) for key in list(LABELS)[:-1]}
    for column in columns.values():
        column["ratio"] = column["ghost"] / column["player"] if column["player"] else float("nan")
    title = f"{sum(map(len, taught.values()))} of {len(RULES) * ghosts} were shown {SHOWINGS} times"
    return table(title, columns, LABELS)


def _trial(name: str, seed: int) -> tuple[Count, Count]:
    """The player gives the cue as well as answering it, or their ghost would never give it."""
    rule = RULES[name]
    random.seed(seed)  # from which the game draws the seed of each fight
    keeper = Keeper(rule, seed, seed + 1, usual=player(rule.partners[0], seed + 2))
    with hidden_window((640, 360)) as loop:
        keyboard = Keyboard(loop)
        keyboard.press("return")
        scene = loop.app.scene
        assert isinstance(scene, MatchScene)
        counts = []
        for side in (0, 1):
            recorder = Recorder(scene.runner.match.stage)
            scene.runner.watch(side, recorder.record)
            keyboard.play(scene, keeper, until=lambda: loop.app.scene is not scene)
            counts.append(count(recorder.recording(), rule, keeper.lateness))
            keyboard.wait(TICKS_PER_SECOND)
            keyboard.press("return")
    return counts[0], counts[1]
