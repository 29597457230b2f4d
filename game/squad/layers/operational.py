"""The operational layer: the article's four actions, each turned into commands for one turn."""

from enum import IntEnum

from game.squad.layers.orders import Goal, Order
from game.squad.maps import Maps, life
from game.tactics import Attack, Command, EndTurn, Guard, Move, Overwatch, Region, Tile, Unit


class Action(IntEnum):
    """The article's four actions, each relative to the unit's target."""

    ATTACK = 0
    ENGAGE = 1
    OUTRANGE = 2
    FLEE = 3

    @property
    def label(self) -> str:
        return self.name.title()


ATTACK, ENGAGE, OUTRANGE, FLEE = Action
KINDS = tuple(action.name.lower() for action in Action)  # as reports name them


def can_move(maps: Maps, unit: Unit) -> bool:
    board = maps.board
    return bool(unit.points and board.around(board.bit[unit.tile]) & ~maps.view.occupied)


def offer(maps: Maps, goal: Goal, unit: Unit, order: Order) -> tuple[Action, ...]:
    """Return the actions that the unit may choose from."""
    damage = maps.damage(unit, order.target.tile)
    if order.protect:  # shield the ward, unless the threat can be ended here and now
        return (ATTACK, FLEE) if damage >= life(order.target) else (FLEE,)
    attack = (ATTACK,) if damage else ()
    if not can_move(maps, unit):
        return attack
    if unit.is_ward and len(maps.teams[unit.team]) > 1:
        return (FLEE,)  # a ward fights only when it is the last one standing
    return (*attack, ENGAGE) if goal.press else (*attack, ENGAGE, OUTRANGE, FLEE)


def plan(maps: Maps, unit: Unit, order: Order, action: Action | None) -> list[Command]:
    return [EndTurn()] if action is None else _PLANNERS[action](maps, unit, order)


def destination(maps: Maps, unit: Unit, order: Order, action: Action) -> Tile:
    """Return the tile that the action leads to."""
    first = plan(maps, unit, order, action)[0]
    return first.to if isinstance(first, Move) else unit.tile


def _attack(maps: Maps, unit: Unit, order: Order) -> list[Command]:
    """Move into range if necessary, then attack until the target falls or the points run out."""
    target = order.target
    kind = unit.kind
    deadly = -(-(target.health + target.barrier) // target.after_defence(kind.damage))
    attacks = min(deadly, maps.damage(unit, target.tile) // kind.damage)
    steps = maps.steps(unit)
    tiles = steps[unit.points - attacks * kind.cost] & maps.board.sight[kind.range][target.tile]
    tile = _closest(maps, unit, steps, tiles & maps.view.arena.region or tiles)
    return [*_go(unit, tile), *[Attack(target.id)] * attacks, EndTurn()]


def _engage(maps: Maps, unit: Unit, order: Order) -> list[Command]:
    """Move into the target's attack range, ready to strike next turn; failing that, toward it."""
    target = order.target
    kind = unit.kind
    board = maps.board
    steps = maps.steps(unit)
    reach = _in_arena(maps, steps[-1])
    occupied = maps.view.occupied
    firing_positions = board.sight[kind.range][target.tile] & ~occupied
    ready = reach & board.walk(firing_positions, kind.points - kind.cost, occupied)[-1]
    if ready and (tiles := ready & maps.attack_range(target)):
        tiles = maps.safest(tiles, target.team)
    else:
        tiles = maps.nearest(reach, board.bit[target.tile])
    return [*_go(unit, _closest(maps, unit, steps, tiles)), EndTurn()]


def _outrange(maps: Maps, unit: Unit, order: Order) -> list[Command]:
    """Move just outside the target's attack range; failing that, to the safest tile."""
    target = order.target
    board = maps.board
    steps = maps.steps(unit)
    reach = _in_arena(maps, steps[-1])
    in_range = maps.attack_range(target, leaving=steps[0])  # it cannot hide behind itself
    tiles = maps.safest(reach & board.around(in_range) & ~in_range or reach, target.team)
    tiles = maps.nearest(tiles, board.bit[target.tile])
    return [*_go(unit, _closest(maps, unit, steps, tiles)), Overwatch()]


def _flee(maps: Maps, unit: Unit, order: Order) -> list[Command]:
    """Move next to allies, on the side away from the enemy; with none left, far from the enemy."""
    board = maps.board
    enemy = order.target.team
    steps = maps.steps(unit)
    tiles = _in_arena(maps, steps[-1])
    enemies = sum([board.bit[other.tile] for other in maps.teams[enemy]])
    beside_allies = board.around(maps.view.occupied ^ enemies ^ board.bit[unit.tile])
    if order.protect:
        beside_allies = board.around(board.bit[order.protect.tile])
        tiles = tiles & beside_allies or steps[-1]
    if beside_allies:
        tiles = maps.safest(maps.nearest(tiles, beside_allies), enemy)
    tile = _closest(maps, unit, steps, maps.farthest(tiles, enemies))
    return [*_go(unit, tile), Guard() if board.bit[tile] & beside_allies else EndTurn()]


_PLANNERS = _attack, _engage, _outrange, _flee


def _in_arena(maps: Maps, reach: Region) -> Region:
    arena = maps.view.arena.region
    return reach & arena or maps.nearest(reach, arena)


def _closest(maps: Maps, unit: Unit, steps: list[Region], tiles: Region) -> Tile:
    """Return the tile, among equally good ones, that leaves the most action points."""
    for within in steps:
        if within & tiles:
            break
    return maps.board.pick(within & tiles, unit.team)


def _go(unit: Unit, tile: Tile) -> list[Command]:
    return [] if tile == unit.tile else [Move(tile)]
