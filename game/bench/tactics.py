"""`bench tactics`: the fast influence maps against the plain ones, and what a fight costs."""

import functools
import sys
import time
from random import Random

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.ai.influence import (
    IntMap,
    Mask,
    damage_map,
    distances,
    influence_map,
    movement_map,
    sight_lines,
)
from game.report import Report
from game.squad import MAP_POOL, Maps, life_percent, training_map
from game.squad.four_actions.brain import ActionBattle
from game.squad.four_actions.learners import AdditiveBrain
from game.squad.layers.squad import Squad
from game.squad.training import Opponent, TrainingSettings
from game.tactics import BattleView, Board, Region, Team, Tile, Unit, generate, shipped_roster


class PlainMaps(Maps):
    """A battle's maps as the plain arrays of `game.ai.influence`, each built at most once a turn.

    The tests hold `Maps` to these.
    """

    def __init__(self, view: BattleView) -> None:
        self.view = view
        self.board = view.board
        self.teams = view.living(Team.BLUE), view.living(Team.RED)
        self._floor = floor_of(view.board)
        self._free = self._floor & ~self._mask(view.occupied)
        self._movement: dict[int, IntMap] = {}
        self._damage: dict[int, IntMap] = {}

    def _movement_map(self, unit: Unit) -> IntMap:
        if unit.id not in self._movement:
            self._movement[unit.id] = movement_map(self._free, unit.tile, unit.points)
        return self._movement[unit.id]

    def _damage_map(self, unit: Unit) -> IntMap:
        if unit.id not in self._damage:
            kind = unit.kind
            movement = self._movement_map(unit)
            sight = sight_of(self.board, kind.range)
            self._damage[unit.id] = damage_map(movement, sight, kind.cost, kind.damage)
        return self._damage[unit.id]

    def _influence_map(self, team: Team, without: Unit | None = None) -> NDArray[np.float64]:
        total = np.zeros(self._floor.shape)
        for unit in self.teams[team]:
            if unit is not without:
                total += influence_map(self._damage_map(unit), life_percent(unit))
        return total

    def movement(self, unit: Unit, tile: Tile) -> int | None:
        left = int(self._movement_map(unit)[tile[::-1]])
        return left if left >= 0 else None

    def damage(self, unit: Unit, tile: Tile) -> int:
        return int(self._damage_map(unit)[tile[::-1]])

    def influence(self, team: Team, tile: Tile, without: Unit | None = None) -> float:
        return float(self._influence_map(team, without)[tile[::-1]])

    def steps(self, unit: Unit) -> list[Region]:
        left = self._movement_map(unit)
        return [self._region(left >= unit.points - n) for n in range(unit.points + 1)]

    def attack_range(self, unit: Unit, leaving: Region = 0) -> Region:
        if leaving:
            view = replace(self.view, occupied=self.view.occupied ^ leaving)
            return PlainMaps(view).attack_range(unit)
        return self._region(self._damage_map(unit) > 0)

    def safest(self, region: Region, enemy: Team) -> Region:
        return self._lowest(region, self._influence_map(enemy))

    def nearest(self, region: Region, goal: Region) -> Region:
        return self._lowest(region, distances(self._mask(goal), self._floor))

    def farthest(self, region: Region, goal: Region) -> Region:
        return self._lowest(region, -distances(self._mask(goal), self._floor))

    def _lowest(self, region: Region, values: IntMap | NDArray[np.float64]) -> Region:
        tiles = self._mask(region)
        return self._region(tiles & (values == values[tiles].min()))

    # The planners speak in regions. These two translate, for a few microseconds each.

    def _mask(self, region: Region) -> Mask:
        size = self.board.height * self.board.stride
        packed = np.frombuffer(region.to_bytes(size // 8 + 1, "little"), dtype=np.uint8)
        bits = np.unpackbits(packed, count=size, bitorder="little").view(np.bool_)
        return bits.reshape(self.board.height, -1)[:, :-1]

    def _region(self, mask: Mask) -> Region:
        rows = np.zeros((self.board.height, self.board.stride), dtype=np.bool_)
        rows[:, :-1] = mask
        return int.from_bytes(np.packbits(rows, bitorder="little").tobytes(), "little")


@functools.lru_cache(maxsize=8)
def floor_of(board: Board) -> Mask:
    floor = np.ones((board.height, board.width), dtype=np.bool_)
    for x, y in board.walls:
        floor[y, x] = False
    return floor


@functools.lru_cache(maxsize=32)
def sight_of(board: Board, reach: int) -> Mask:
    return sight_lines(floor_of(board), reach)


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
        fight = ActionBattle(self, board=board)
        self._time(fight.policy, "choose", sign=-1)  # it runs inside `think`, and `see` inside it
        for squad in fight.squads:
            assert isinstance(squad, Squad)  # no sentry is among the opponents that are timed
            squad.make_maps = self.make_maps
            self._time(squad, "think")
        self._timed = 0.0
        wall = time.perf_counter()
        processor = time.process_time()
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
        "plain_us_per_unit_turn": plain,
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
        ActionBattle(brain, board=board).play()
    return time.process_time() - began, brain.log.unit_turns


def _peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak / 1e3  # bytes there, kilobytes here
