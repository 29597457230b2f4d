"""`bench tactician`: how strong, how quick and how well calibrated the tactician is.

`bench planner` tunes the weights of its yardstick, the thinker.
"""

import time
from collections.abc import Iterator
from itertools import chain, starmap
from statistics import mean

import numpy as np
from msgspec.structs import replace
from tqdm import trange

from game.bench.driver import spread
from game.report import Report
from game.squad import USUAL, Brain, MakeSquad, TrainingSettings, evaluate, shipped_tactician
from game.squad.catalog import NamedSquad, find_squad, learned
from game.squad.evaluation import running_score
from game.squad.four_actions.learners import AdditiveBrain
from game.squad.tactician.brain import Tactician, TacticianBrain
from game.squad.tactician.features import Array
from game.squad.tactician.rating import GUESS, Planner, TurnSquad
from game.tactics import BattleRunner, Conditions, Mode, Team, shipped_roster

EARLY, SHIPPED_FIGHTS, ESCORT_FIGHTS = 200, 1000, 1000
RETRAINING_SECONDS = 10
SHIFT, STEP = 0.5, 0.03  # of tuning, in the logarithm of each weight, so that it keeps its sign
CHANGES: dict[str, tuple[int | None, dict[str, int]]] = {  # which fighter, or all; and its numbers
    "the Archer has range 8": (2, {"range": 8}),
    "the Striker deals 20": (0, {"damage": 20}),
    "reaction shots deal 2": (None, {"reaction": 2}),
}

Figures = Iterator[tuple[str, float]]


def run(part: str, seeds: list[int], fights: int, scale: float) -> Report:
    jobs = [(part, seed, fights, scale) for seed in seeds]
    timed = part in ("speed", "retraining")  # so each has the machine to itself
    found: dict[str, list[float]] = {}
    for name, figure in chain(*(starmap(_measure, jobs) if timed else spread(_measure, jobs))):
        found.setdefault(name, []).append(figure)
    lines = [
        f"{name}: {mean(figures):.3f} ({', '.join(f'{each:.3f}' for each in figures)})"
        for name, figures in found.items()
    ]
    return Report({"figures": found}, lines)


def _measure(part: str, seed: int, fights: int, scale: float) -> list[tuple[str, float]]:
    measure = {
        "wins": _wins,
        "chance": _chance,
        "speed": _speed,
        "retraining": _retraining,
        "first": _first,
    }[part]
    return list(measure(seed, fights, scale))


def _wins(seed: int, fights: int, scale: float) -> Figures:
    def rate(squad: NamedSquad, against: NamedSquad, mode: Mode = Mode.SKIRMISH) -> float:
        return evaluate(squad.make, against.make, fights, Conditions(seed, mode)).win_rate

    trained = find_squad("trained")
    brain = TacticianBrain(replace(USUAL["tactician"], seed=seed))
    tactician = learned("tactician", brain)
    yield "thinker against trained", rate(find_squad("thinker"), trained)
    brain.train(round(EARLY * scale))
    yield f"after {brain.fights} fights, against trained", rate(tactician, trained)
    brain.train(round(SHIPPED_FIGHTS * scale) - brain.fights)
    for name in ("trained", "rusher", "thinker", "bold", "wary"):
        yield f"against {name}", rate(tactician, find_squad(name))
    escort = AdditiveBrain(TrainingSettings(mode=Mode.ESCORT, seed=seed))
    escort.train(round(ESCORT_FIGHTS * scale))
    for rival in (trained, learned("an additive squad trained there", escort)):
        yield f"in Escort, against {rival.name}", rate(tactician, rival, Mode.ESCORT)


def _first(seed: int, fights: int, scale: float) -> Figures:
    """A score is given up as soon as it can no longer reach 90%."""
    brain = TacticianBrain(replace(USUAL["tactician"], seed=seed))
    trained = find_squad("trained")
    while brain.fights < EARLY * scale:
        brain.train(1)
        scores = running_score(brain.controller, trained.make, fights, Conditions(seed))
        if all(score.fights - score.wins <= fights / 10 for score in scores):
            break
    yield f"training fights until it wins 90% of {fights} against trained", brain.fights


def _chance(seed: int, fights: int, scale: float) -> Figures:
    """The shipped tactician against itself. Each chance counts for Blue, and the rest for Red."""
    brain = shipped_tactician()
    draws = 0
    said: list[float] = []
    won: list[float] = []
    for number in range(fights):
        runner = BattleRunner(Conditions(seed).start(number), Tactician(brain), Tactician(brain))
        turn = 0
        while not (view := runner.view).over:
            if view.turn >= turn:
                said.append(brain.chance(view))
                turn = view.turn + 3  # odd, so that both teams are to move as often
            runner.step()
        draws += view.winner is None
        result = 0.5 if view.winner is None else float(view.winner is Team.BLUE)
        won += [result] * (len(said) - len(won))
    yield "draws", draws / fights
    chances, results = (np.concatenate((each, np.subtract(1, each))) for each in (said, won))
    tenths = np.minimum(9, chances * 10).astype(int)
    for tenth in np.unique(tenths):
        error = (results - chances)[tenths == tenth].mean()
        yield f"wins less the chance, from {10 * tenth}%", float(error)


def _speed(seed: int, fights: int, scale: float) -> Figures:
    """Both train from blank, in turns, so that a busy moment slows both."""
    brains: tuple[Brain, ...] = (
        AdditiveBrain(TrainingSettings(seed=seed)),
        TacticianBrain(replace(USUAL["tactician"], seed=seed)),
    )
    seconds = [0.0, 0.0]
    for _ in range(fights):
        for index, brain in enumerate(brains):
            began = time.process_time()
            brain.train(1)
            seconds[index] += time.process_time() - began
    yield "ms a training fight", 1e3 * seconds[1] / fights
    yield "times the additive learner's", seconds[1] / seconds[0]


def _retraining(seed: int, fights: int, scale: float) -> Figures:
    roster = shipped_roster()
    before = find_squad("tactician")
    for change, (which, numbers) in CHANGES.items():
        fighters = tuple(
            replace(kind, **numbers) if which in (index, None) else kind
            for index, kind in enumerate(roster.fighters)
        )
        brain = shipped_tactician().for_game(None, replace(roster, fighters=fighters))
        first = brain.fights
        until = time.process_time() + RETRAINING_SECONDS * scale
        while time.process_time() < until:
            brain.train(1)
        conditions = Conditions(seed, roster=brain.roster)
        score = evaluate(brain.controller, before.make, fights, conditions)
        yield f"{change}: fights of retraining", brain.fights - first
        yield f"{change}: wins", score.win_rate


def tune(rounds: int, seed: int) -> Report:
    """By SPSA, which sees only who won. Each round shifts all weights at random, plays the shift
    against its opposite from both sides of one start, and moves toward the winner."""
    rng = np.random.default_rng(seed)
    logs = np.zeros(len(GUESS))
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
