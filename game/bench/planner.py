"""`bench planner`: tune the thinker's weights by SPSA, which sees only who won.

Each round shifts all weights at random, plays the shift against its opposite from both sides of one
start, and moves toward the winner.
"""

import numpy as np
from tqdm import trange

from game.report import Report
from game.squad.evaluation import MakeSquad, evaluate
from game.squad.tactician.features import Array
from game.squad.tactician.planners import GUESS, Planner
from game.squad.tactician.rating import TurnSquad
from game.tactics.deploy import Conditions

SHIFT = 0.5  # in the logarithm of each weight, so that it keeps its sign
STEP = 0.03


def run(rounds: int, seed: int) -> Report:
    rng, logs = np.random.default_rng(seed), np.zeros(len(GUESS))
    for number in trange(rounds, unit=" rounds", leave=False, disable=None):
        signs = rng.choice((-1, 1), len(logs))
        pair = _squad(logs + SHIFT * signs), _squad(logs - SHIFT * signs)
        score = evaluate(*pair, 2, Conditions(int(rng.integers(10**6, 10**12))))
        logs += STEP * (1.5 - number / rounds) * (score.wins - score.losses) / 2 * signs
    weights = _weights(logs)
    return Report({"weights": weights}, [f"{name}: {w:g}" for name, w in weights.items()])


def _weights(logs: Array) -> dict[str, float]:
    scaled = zip(GUESS, np.exp(logs).tolist(), strict=True)
    return {name: round(GUESS[name] * times, 3) for name, times in scaled}


def _squad(logs: Array) -> MakeSquad:
    return lambda seed: TurnSquad(Planner(_weights(logs)))
