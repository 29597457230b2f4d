"""The first view of a battle: two equal teams on their start tiles."""

from dataclasses import dataclass
from random import Random

from game.store import UserError
from game.tactics.board import Board, Team
from game.tactics.maps import generate
from game.tactics.units import Roster, Unit, shipped_roster
from game.tactics.view import BattleView, Mode, arena_in_round

TEAM_SIZE = 4
MAX_TEAM_SIZE = 12


def deploy(
    board: Board,
    rng: Random,
    mode: Mode = Mode.SKIRMISH,
    size: int = TEAM_SIZE,
    roster: Roster | None = None,
) -> BattleView:
    """`size` fighters a side, and in Escort a ward as well. The teams take turns, Blue first."""
    if not 1 <= size <= MAX_TEAM_SIZE:
        raise UserError(f"a team has from 1 to {MAX_TEAM_SIZE} fighters, not {size}")
    roster = roster or shipped_roster()
    classes = rng.sample(roster.fighters, len(roster.fighters))
    lineup = [classes[i % len(classes)] for i in range(size)]
    if mode is Mode.ESCORT:
        lineup.append(roster.ward)
    room = min(map(len, board.starts))
    if room < len(lineup):
        raise UserError(
            f"the map {board.name} has start tiles for {room} a side, not {len(lineup)}"
        )

    # Red counts its tiles from the other end, so a symmetric map gives a symmetric start.
    starts = sorted(board.starts[Team.BLUE]), sorted(board.starts[Team.RED], reverse=True)
    units: list[Unit] = []
    for slot, (kind, place) in enumerate(
        zip(lineup, rng.sample(range(room), len(lineup)), strict=True)
    ):
        for team in Team:
            full = kind.health, kind.barrier, kind.points
            units.append(
                Unit(len(units), team, kind, starts[team][place], *full, is_ward=slot == size)
            )
    occupied = board.region(unit.tile for unit in units)
    return BattleView(board, mode, tuple(units), occupied, arena_in_round(board, 1))


@dataclass(frozen=True)
class Conditions:
    """What battles are fought under. Without a board, each start has a new random map."""

    seed: int = 0
    mode: Mode = Mode.SKIRMISH
    size: int = TEAM_SIZE
    board: Board | None = None
    roster: Roster | None = None

    def start(self, number: int) -> BattleView:
        rng = Random(f"evaluation {self.seed} {number}")
        return deploy(self.board or generate(rng), rng, self.mode, self.size, self.roster)
