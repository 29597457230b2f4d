"""`bench ambush`: the shipped `trained` against squads that wait, and what its sixth map adds."""

from game.bench.cast.careful import CAREFUL
from game.bench.driver import share_of, spread
from game.report import Report
from game.squad import Score, blank_brain, evaluate, find_squad, shipped_trained
from game.squad.layers.state import load_abstraction
from game.tactics import Conditions

SQUADS = {"trained": True, "the same training without the ambush readings": False}
MET_IN_TRAINING = "rusher", "veteran"


def run(fights: int, seed: int, scale: float) -> Report:
    jobs = [(sees_ambushes, fights, seed, scale) for sees_ambushes in SQUADS.values()]
    data = {}
    lines = []
    for label, scores in zip(SQUADS, spread(_scores, jobs), strict=True):
        data[label] = {rival: score.win_rate for rival, score in scores.items()}
        lines.append(label)
        for rival, score in scores.items():
            wins = share_of(score.wins, score.fights)
            lines.append(f"  against {rival}: wins {wins}, draws {score.draws}")
    return Report(data, lines)


def _scores(sees_ambushes: bool, fights: int, seed: int, scale: float) -> dict[str, Score]:
    """`scale` shortens the training of the squad without the readings, for a quick look."""
    shipped = shipped_trained()
    squad = shipped.controller
    if not sees_ambushes:
        brain = blank_brain(shipped.settings, abstraction=load_abstraction("rich"))
        brain.train(round(shipped.fights * scale))
        squad = brain.controller
    rivals = CAREFUL | {name: find_squad(name).make for name in MET_IN_TRAINING}
    return {name: evaluate(squad, make, fights, Conditions(seed)) for name, make in rivals.items()}
