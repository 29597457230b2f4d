"""What a friend would know a player by: a rare habit, the feel of their hands, where they stand."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from game.ai.network import Array
from game.bench.cast.humanlike import HABIT_RANGE, Humanlike
from game.bench.cast.strangers import BlindClips
from game.bench.driver import spread, table
from game.bench.ghost.likeness import MATCH_SECONDS, Yardstick, player, profile, record
from game.fighter import TICKS_PER_SECOND, Button, FighterController, stage_names
from game.ghost.library import Ghost
from game.ghost.player import GhostPlayer
from game.ghost.recording import Columns, Recording, Rows, before
from game.report import Report

PLAYERS = 6
WINDOW = 10 * TICKS_PER_SECOND
BEAT = 30  # the most ticks between two presses of one habit
HOLDS = (1, 3, 6, 12, 30, WINDOW + 1)  # the edges of the lengths that are told apart
RIDGE = 30.0
LABELS = {
    "distance": "Style distance",
    "habit": "A rare habit: completions ÷ the player's",
    "habit_in_place": "  those begun at its usual range",
    "short_holds": "Holds of at most 2 ticks ÷ the player's",
    "detected": "Told from the player in 10 s",
    "detected_by_inputs": "  by inputs alone",
    "platforms": "Time on platforms, unseen stage ÷ the player's",
}
MODELS: dict[str, Callable[[Recording, int], FighterController]] = {
    "recall": lambda recording, seed: GhostPlayer(Ghost.of(recording), seed),
    "classic": lambda recording, seed: GhostPlayer(Ghost.of(recording), seed, "classic"),
    "blind": BlindClips,
}

Matches = dict[int, list[Recording]]  # of each player


def measure(ghosts: int, first_seed: int) -> Report:
    """The players are new for each `first_seed`. Each ghost is of a fresh minute."""
    numbers = range(first_seed, first_seed + PLAYERS)
    (home, *away) = stage_names()
    seeds = itertools.count(first_seed, 20)
    played: dict[str, Matches] = defaultdict(lambda: defaultdict(list))
    jobs = [(number, next(seeds), home) for number in numbers for _ in range(ghosts)]
    for (number, *_), matches in zip(jobs, spread(_line_up, jobs), strict=True):
        for name, match in matches.items():
            played[name][number].append(match)
    jobs = [(number, next(seeds), stage) for number in numbers for stage in away[:ghosts]]
    elsewhere = spread(_line_up, jobs)
    perched = {name: sum(platform_share(each[name]) for each in elsewhere) for name in played}
    own = played.pop("player")
    habits = {n: Humanlike(n, 0).habit for n in numbers}
    rows = {name: compare(own, matches, habits) for name, matches in played.items()}
    for name, row in rows.items():
        row["platforms"] = perched[name] / perched["player"]
    return table("Players with people's timing, 60 s recorded", rows, LABELS)


def _line_up(number: int, seed: int, stage: str) -> dict[str, Recording]:
    """A match of the player and of each model. Away from home, the player likes platforms."""
    seeds = itertools.count(seed)
    home = stage_names()[0]

    def fight(fighter: FighterController, stage: str) -> Recording:
        return record(fighter, player("sparring", next(seeds)), MATCH_SECONDS, stage=stage)[0]

    minute = fight(Humanlike(number, next(seeds), stage != home), home)
    fighters = {name: make(minute, next(seeds)) for name, make in MODELS.items()}
    fighters["player"] = Humanlike(number, next(seeds), stage != home)
    return {name: fight(fighter, stage) for name, fighter in fighters.items()}


def compare(own: Matches, other: Matches, habits: dict[int, list[Button]]) -> dict[str, float]:
    yardstick = Yardstick({str(n): list(map(profile, matches)) for n, matches in own.items()})
    distances = [yardstick.distance(str(n), list(map(profile, other[n]))) for n in other]
    counts = []
    windows = []
    for side in (own, other):
        matches = [(n, match) for n in side for match in side[n]]
        gaps = np.concatenate([completions(match, habits[n]) for n, match in matches])
        in_place = ((HABIT_RANGE[0] < gaps) & (gaps < HABIT_RANGE[1])).sum()
        short = sum(int((holds <= 2).sum()) for _, match in matches for holds in _holds(match))
        counts.append(np.array([len(gaps), in_place, short]) / len(matches))
        windows.append(np.array([[_windows(match) for match in side[n]] for n in side]))
    habit, habit_in_place, short_holds = (counts[1] / counts[0]).tolist()
    inputs = len(_of_inputs(own[min(own)][0]))
    return {
        "distance": float(np.mean(distances)),
        "habit": habit,
        "habit_in_place": habit_in_place,
        "short_holds": short_holds,
        "detected": detection(np.array(windows)),
        "detected_by_inputs": detection(np.array(windows)[..., :inputs]),
    }


def completions(match: Recording, habit: Sequence[Button]) -> Array:
    """Return the distance at which each completed habit began."""
    pressed = _presses(match)
    ticks = np.flatnonzero(pressed)
    seen = Columns(match)
    runs = (ticks[i : i + len(habit)] for i in range(len(ticks)))
    starts = [t[0] for t in runs if list(pressed[t]) == habit and np.diff(t).max() <= BEAT]
    return np.asarray(abs(seen.opponent.x - seen.me.x)[starts])


def platform_share(match: Recording) -> float:
    me = Columns(match).me
    return float((me.grounded & (me.y > 0)).mean())


def detection(windows: Array) -> float:
    """A logistic classifier's accuracy, on each match in turn after learning from the others.

    The axes of `windows` are: player or ghost, which player, match, window, statistic.
    """
    known = np.ma.masked_invalid(windows)
    known -= known.mean(axis=(0, 2, 3), keepdims=True)  # what tells the players apart is no clue
    x = np.ma.filled(known / known.std(axis=(0, 1, 2, 3)), 0)
    is_ghost, _, match, _ = np.indices(x.shape[:-1])
    right = 0
    for held_out in range(x.shape[2]):
        test = match == held_out
        seen = x[~test]
        weights = np.zeros(x.shape[-1])
        for _ in range(8):  # Newton's method
            chance = 1 / (1 + np.exp(-seen @ weights))
            curve = (seen.T * chance * (1 - chance)) @ seen + RIDGE * np.eye(len(weights))
            weights += np.linalg.solve(curve, (is_ghost[~test] - chance) @ seen - RIDGE * weights)
        right += int(((x[test] @ weights > 0) == is_ghost[test]).sum())
    return right / int(is_ghost.size)


def _windows(match: Recording) -> list[list[float]]:
    clips = (match.clip(range(t, t + WINDOW)) for t in range(0, len(match) - WINDOW + 1, WINDOW))
    return [[*_of_inputs(clip), *_of_answers(clip), *profile(clip).values()] for clip in clips]


def _of_inputs(clip: Recording) -> list[float]:
    """Holds by length, presses by button, and idle hands. Roots even out the counts' spread."""
    holds = [np.histogram(lengths, HOLDS)[0] for lengths in _holds(clip)]
    presses = [np.count_nonzero(_presses(clip) & int(button)) for button in Button]
    return [*np.sqrt([*np.concatenate(holds), *presses]), 1 - clip.inputs.any(axis=1).mean()]


def _of_answers(clip: Recording) -> list[float]:
    """How the stick and each button go with the distance to the opponent."""
    seen = Columns(clip)
    pressed = _presses(clip)
    offset = seen.opponent.x - seen.me.x
    gap = abs(offset) - abs(offset).mean()
    stick = (clip.column("input.x") * np.sign(offset) * gap).mean()
    return [stick, *(gap[pressed & int(button) != 0].sum() for button in Button)]


def _presses(match: Recording) -> Rows:
    buttons = match.column("input.buttons")
    return np.asarray(buttons & ~before(buttons))


def _holds(match: Recording) -> tuple[Array, Array]:
    """The lengths of the stick's positions, and of the buttons' presses."""
    x, y, buttons = match.inputs.T
    stick = np.diff(np.flatnonzero(np.diff(3 * x + y)))
    edges = [np.flatnonzero(np.diff(buttons & int(b), prepend=0, append=0)) for b in Button]
    return stick, np.concatenate([edge[1::2] - edge[::2] for edge in edges])
