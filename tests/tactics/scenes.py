"""Small battles drawn as text, with classes that do not change when the game is retuned."""

from random import Random

from msgspec.structs import replace

from game.tactics.battle import Battle
from game.tactics.board import Board, Team
from game.tactics.deploy import deploy
from game.tactics.preview import legal_commands
from game.tactics.units import Unit, UnitClass
from game.tactics.view import BattleView, Mode, arena_in_round

SWORD = UnitClass("Sword", "", 20, 0, 4, points=5, cost=2, damage=6, range=1, reaction=9)
BOW = UnitClass("Bow", "", 10, 0, 0, points=4, cost=2, damage=3, range=4, reaction=7)
TANK = UnitClass("Tank", "", 20, 50, 10, points=3, cost=3, damage=5, range=1, reaction=5)
WARD = UnitClass("Ward", "", 8, 0, 0, points=2, cost=2, damage=1, range=1, reaction=1)
KINDS = {"s": SWORD, "b": BOW, "t": TANK, "w": WARD}


def scene(*rows, first=None):
    """Small letters are Blue and capitals Red. Ids run in reading order, and Blue's first acts."""
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    walls = frozenset(tile for tile, mark in marks.items() if mark == "#")
    board = Board("scene", len(rows[0]), len(rows), walls, ((), ()))
    units = []
    for tile, mark in marks.items():
        if kind := KINDS.get(mark.lower()):
            team, full = Team(mark.isupper()), (kind.health, kind.barrier, kind.points)
            units.append(Unit(len(units), team, kind, tile, *full, is_ward=kind is WARD))
    mode = Mode.ESCORT if any(unit.is_ward for unit in units) else Mode.SKIRMISH
    active = next(u.id for u in units if u.team is Team.BLUE) if first is None else first
    occupied = board.region(unit.tile for unit in units)
    return BattleView(board, mode, tuple(units), occupied, arena_in_round(board, 1), active)


def altered(view, unit, **changes):
    units = tuple(replace(u, **changes) if u.id == unit else u for u in view.units)
    return replace(view, units=units)


def cluttered_board(rng):
    """Any shape and any walls, sealed rooms included."""
    width, height = rng.randint(4, 14), rng.randint(4, 11)
    tiles = [(x, y) for x in range(width) for y in range(height)]
    rng.shuffle(tiles)
    walls = tiles[12 : 12 + int(rng.uniform(0, 0.4) * len(tiles))]
    return Board(
        "cluttered", width, height, frozenset(walls), (tuple(tiles[:6]), tuple(tiles[6:12]))
    )


def random_play(seed, commands):
    """(view, command, events, next view) for random legal commands on a random board."""
    rng = Random(seed)
    battle = Battle(deploy(cluttered_board(rng), rng, rng.choice(list(Mode)), rng.randint(1, 5)))
    for _ in range(commands):
        if (view := battle.view).over:
            return
        legal = legal_commands(view)
        kind = rng.choice(sorted({type(each).__name__ for each in legal}))
        command = rng.choice([each for each in legal if type(each).__name__ == kind])
        yield view, command, battle.apply(command), battle.view
