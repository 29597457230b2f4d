"""`bench tactics`: the fast influence maps against the plain ones, and what a fight costs."""

import sys
import time
from random import Random

from game.bench.reference_maps import PlainMaps, sight_of
from game.report import Report
from game.squad.brain import MAP_POOL, training_map
from game.squad.four_actions.brain import ActionFight
from game.squad.four_actions.learners import AdditiveBrain
from game.squad.maps import Maps
from game.squad.settings import Opponent, TrainingSettings
from game.tactics.board import Board
from game.tactics.maps import generate
from game.tactics.units import shipped_roster

OPPONENTS: tuple[Opponent, ...] = ("rusher", "veteran")
LARGE = 51, 38  # ten times the area of 16 × 12


class TimedBrain(AdditiveBrain):
    """`seconds` covers both squads' maps and planning, and neither the rules nor the learning."""

    def __init__(self, settings: TrainingSettings, make_maps: type[Maps]) -> None:
        super().__init__(settings)
        self.make_maps = make_maps
        self.seconds = self._timed = 0.0
        self._time(self, "see")

    def fight(self, board: Board) -> None:
        fight = ActionFight(self, board=board)
        self._time(fight.policy, "choose", sign=-1)  # it runs inside `think`, and `see` inside it
        for squad in fight.squads:
            squad.make_maps = self.make_maps
            self._time(squad, "think")
        self._timed, wall, processor = 0.0, time.perf_counter(), time.process_time()
        fight.play()
        # The processor's clock is too slow to read every turn, so it is shared out by the other.
        share = self._timed / (time.perf_counter() - wall)
        self.seconds += (time.process_time() - processor) * share

    def _time(self, owner: object, name: str, sign: int = 1) -> None:
        method = getattr(owner, name)

        def timed(argument: object) -> object:
            began = time.perf_counter()
            answer = method(argument)
            self._timed += sign * (time.perf_counter() - began)
            return answer

        setattr(owner, name, timed)


def run(fights: int, seed: int) -> Report:
    runs = [TrainingSettings(opponent=opponent, seed=seed) for opponent in OPPONENTS]
    few = max(1, fights // 10)
    fast, plain, same = _race(runs, few)
    seconds, turns = zip(*(_train(settings, fights) for settings in runs), strict=True)
    large = [_train(settings, few, LARGE) for settings in runs]

    each = {name: 1e3 * s / fights for name, s in zip(OPPONENTS, seconds, strict=True)}
    per_fight = sum(each.values()) / len(each)
    per_turn = 1e6 * sum(seconds) / sum(turns)
    per_turn_large = 1e6 * sum(s for s, _ in large) / sum(t for _, t in large)
    peak = _peak_megabytes()
    data = {
        "speedup": plain / fast,
        "fast_us_per_unit_turn": fast,
        "oracle_us_per_unit_turn": plain,
        "identical": same,
        "ms_per_fight": per_fight,
        "ms_per_fight_against": each,
        "us_per_unit_turn": per_turn,
        "us_per_unit_turn_large": per_turn_large,
        "peak_mb": peak,
    }
    lines = [
        f"Maps and planning: {fast:.0f} µs a unit-turn, against {plain:.0f} µs with numpy: "
        f"{plain / fast:.1f} times as fast",
        f"The two learned {'identical' if same else 'DIFFERENT'} ratings",
        f"A whole training fight: {per_fight:.1f} ms ("
        + ", ".join(f"{ms:.1f} against the {name}" for name, ms in each.items())
        + ")",
        f"A whole unit-turn: {per_turn:.0f} µs, and {per_turn_large:.0f} µs on ten times the area",
    ]
    return Report(data, [*lines, f"Peak memory: {peak:.0f} MB"] if peak else lines)


def _race(runs: list[TrainingSettings], fights: int) -> tuple[float, float, bool]:
    """Microseconds a unit-turn for the fast maps and the plain, and whether they agreed."""
    pairs = [(TimedBrain(settings, Maps), TimedBrain(settings, PlainMaps)) for settings in runs]
    for number in range(fights):
        board = training_map(number % MAP_POOL)
        for kind in shipped_roster().fighters:  # neither side pays for a map's lines of sight
            sight_of(board, kind.range)
            for tile in board.bit:
                board.sight[kind.range][tile]
        for pair in pairs:
            for brain in pair:  # in turns, so that a busy moment slows both
                brain.fight(board)
    turns = sum(fast.log.unit_turns for fast, _ in pairs)
    fast_us, plain_us = (1e6 * sum(pair[i].seconds for pair in pairs) / turns for i in (0, 1))
    return fast_us, plain_us, all(fast.pack() == plain.pack() for fast, plain in pairs)


def _train(
    settings: TrainingSettings, fights: int, size: tuple[int, int] | None = None
) -> tuple[float, int]:
    """Processor seconds and unit-turns of ordinary training, with nothing left out."""
    brain = AdditiveBrain(settings)
    board = generate(Random(settings.seed), *size) if size else None
    began = time.process_time()
    for _ in range(fights):
        ActionFight(brain, board=board).play()
    return time.process_time() - began, brain.log.unit_turns


def _peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak / 1e3  # bytes there, kilobytes here
