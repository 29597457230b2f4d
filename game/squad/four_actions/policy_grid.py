"""What a squad does as its health and its danger vary."""

from dataclasses import dataclass

from game.squad.four_actions.brain import GRID_AXES, ActionBrain, cell_name
from game.squad.layers.operational import ATTACK, Action


@dataclass(frozen=True)
class Cell:
    """The state has more values than two, so a cell sums up the latest states met there."""

    visits: int = 0  # 0: training never came here, and the other fields are empty
    action: Action | None = None  # the most common choice
    shares: tuple[float, ...] = ()  # by action: the share of those states in which it is best


@dataclass(frozen=True)
class PolicyGrid:
    health: tuple[str, ...]  # the names of the levels, lowest first
    danger: tuple[str, ...]
    cells: tuple[tuple[Cell, ...], ...]  # [health][danger]


def policy_grid(brain: ActionBrain, in_reach: bool) -> PolicyGrid:
    """`in_reach`: whether the target can be attacked in this turn."""
    health, danger = (_level_names(brain, reading) for reading in GRID_AXES)
    cells = tuple(
        tuple(_cell(brain, in_reach, row, column) for column in range(len(danger)))
        for row in range(len(health))
    )
    return PolicyGrid(health, danger, cells)


def _level_names(brain: ActionBrain, reading: str) -> tuple[str, ...]:
    for value in brain.abstraction.values:
        if value.reading == reading:
            return tuple(map(value.level_name, range(value.levels)))
    return ("any",)


def _cell(brain: ActionBrain, in_reach: bool, health: int, danger: int) -> Cell:
    visits = brain.log.visits.get(cell_name(in_reach, health, danger))
    if visits is None:
        return Cell()
    offered = brain.allowed([action for action in Action if in_reach or action is not ATTACK])
    rows = [brain.ratings.of(state) for state in visits.states]
    choices = [max(offered, key=row.__getitem__) for row in rows]
    return Cell(
        visits.count,
        max(offered, key=choices.count),
        tuple(choices.count(action) / len(rows) for action in Action),
    )
