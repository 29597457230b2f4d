"""Three squads that wait for a charging enemy. They know only the rules and the public names."""

from collections.abc import Callable

from game.ai.controller import Controller
from game.tactics.board import Tile
from game.tactics.commands import Attack, Command, EndTurn, Guard, Move, Overwatch
from game.tactics.preview import legal_commands, preview
from game.tactics.view import BattleView


def steps(start: Tile, goal: Tile) -> int:
    """How far apart two tiles are, walls aside."""
    return abs(start[0] - goal[0]) + abs(start[1] - goal[1])


def from_centre(view: BattleView) -> int:
    """How far the active unit is from the middle of the board."""
    return steps(view.me.tile, (view.board.width // 2, view.board.height // 2))


def near_fire(view: BattleView) -> int:
    """Is 0 well inside the arena, 1 on its edge, and grows with each step outside."""
    x, y = view.me.tile
    arena = view.arena
    margin = min(x - arena.left, arena.right - x, y - arena.top, arena.bottom - y)
    return max(0, 1 - margin)


def danger(view: BattleView) -> int:
    """The damage of one blow from each enemy that could walk up and attack, walls aside."""
    total = 0
    for enemy in view.enemies:
        reach = enemy.kind.points - enemy.kind.cost + enemy.kind.range
        if steps(enemy.tile, view.me.tile) <= reach:
            total += enemy.kind.damage
    return total


def weakest_target(view: BattleView) -> Attack | None:
    """The attack on the enemy with the least life left, if any attack is allowed."""
    attacks = [command for command in legal_commands(view) if isinstance(command, Attack)]
    life = {enemy.id: enemy.health + enemy.barrier for enemy in view.enemies}
    return min(attacks, key=lambda attack: life[attack.target], default=None)


def better_to_wait(view: BattleView) -> bool:
    """Whether a reaction shot promises more than attacking: nobody can be felled, and one comes."""
    me = view.me
    if view.attacked or me.tile not in view.arena:
        return False
    blows = me.points // me.kind.cost * me.kind.damage
    near = [enemy for enemy in view.enemies if view.covers(me, enemy.tile)]
    if any(enemy.after_defence(blows) >= enemy.health + enemy.barrier for enemy in near):
        return False
    return blows < me.kind.reaction and len(near) < len(view.enemies)


def safe_moves(view: BattleView) -> dict[Move, BattleView]:
    """The moves that draw no reaction shot, nearest first, and what each leads to."""
    tried = {Move(tile): preview(view, Move(tile)) for tile in view.reachable()}
    return {move: result.after for move, result in tried.items() if not result.hits}


def opening(view: BattleView, moves: dict[Move, BattleView]) -> Move | None:
    """The shortest of the moves that ends inside the arena with an attack worth making."""
    for move, there in moves.items():
        if there.me.points < there.me.kind.cost or there.me.tile not in view.arena:
            continue
        if better_to_wait(there):
            continue
        if any(there.covers(there.me, enemy.tile) for enemy in there.enemies):
            return move
    return None


def better_place(
    view: BattleView, moves: dict[Move, BattleView], fault: Callable[[BattleView], float]
) -> Move | None:
    """The move to the place with the least fault, unless staying is as good."""
    best = min(moves, key=lambda move: fault(moves[move]), default=None)
    if best is not None and fault(moves[best]) < fault(view):
        return best
    return None


class Ambusher:
    """Edges to the centre on overwatch, and attacks only when that beats a reaction shot."""

    def __init__(self, seed: int) -> None:
        """Leaves nothing to chance, so the seed is not used."""

    def decide(self, view: BattleView) -> Command:
        attack = weakest_target(view)
        if attack is not None and view.me.tile in view.arena:
            return Overwatch() if better_to_wait(view) else attack
        moves = safe_moves(view)
        move = opening(view, moves) or better_place(view, moves, self.fault)
        if move is not None:
            return move
        return EndTurn() if view.attacked else Overwatch()

    def fault(self, view: BattleView) -> float:
        """Wants the centre, but lets the enemy take the last steps."""
        return 20 * near_fire(view) + danger(view) + from_centre(view)


class Phalanx:
    """Waits shoulder to shoulder, gives ground only to the fire, and guards to mend barriers."""

    def __init__(self, seed: int) -> None:
        """Leaves nothing to chance, so the seed is not used."""

    def decide(self, view: BattleView) -> Command:
        attack = weakest_target(view)
        if attack is not None:
            return attack
        moves = safe_moves(view)
        move = opening(view, moves) or better_place(view, moves, self.fault)
        if move is not None:
            return move
        if view.attacked:
            return EndTurn()
        if view.me.barrier == 0 and view.beside_ally(view.me, view.me.tile):
            return Guard()
        return Overwatch()

    def fault(self, view: BattleView) -> float:
        """Wants to be near every ally, and on the side of the group that faces the centre."""
        apart = sum(steps(view.me.tile, ally.tile) for ally in view.allies)
        return 20 * near_fire(view) + apart + from_centre(view) / 2


class Skirmisher:
    """Strikes and steps back out of reach. With nobody to strike, it waits on overwatch."""

    def __init__(self, seed: int) -> None:
        """Leaves nothing to chance, so the seed is not used."""

    def decide(self, view: BattleView) -> Command:
        attack = weakest_target(view)
        if attack is not None:
            return attack
        moves = safe_moves(view)
        move = opening(view, moves) or better_place(view, moves, self.fault)
        if move is not None:
            return move
        return EndTurn() if view.attacked else Overwatch()

    def fault(self, view: BattleView) -> float:
        """Wants no enemy in reach, then an ally nearby, then the nearest enemy far away."""
        friend = min((steps(view.me.tile, ally.tile) for ally in view.allies), default=0)
        foe = min(steps(view.me.tile, enemy.tile) for enemy in view.enemies)
        return 20 * near_fire(view) + 2 * danger(view) + friend - min(foe, 8) / 2


CAREFUL: dict[str, Callable[[int], Controller[BattleView, Command]]] = {
    "ambusher": Ambusher,
    "phalanx": Phalanx,
    "skirmisher": Skirmisher,
}
