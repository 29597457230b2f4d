"""Hitboxes and hurtboxes, for the rules and for the screen that shows them."""

from pymunk import BB

from game.fighter import feel
from game.fighter.moves import Box, FighterMove


def hurtbox(x: float, y: float, move: FighterMove | None) -> BB:
    return BB(
        x - feel.HALF_WIDTH, y, x + feel.HALF_WIDTH, y + (move.height if move else feel.HEIGHT)
    )


def hitbox(x: float, y: float, facing: int, move: FighterMove | None, move_tick: int) -> BB | None:
    """Where the fighter's own body strikes on this tick, if anywhere."""
    if move and move.hitbox and not move.shot and move.phase(move_tick) == "active":
        return around(x + facing * move.hitbox.x, y + move.hitbox.y, move.hitbox)
    return None


def around(x: float, y: float, size: Box) -> BB:
    return BB(x - size.width / 2, y - size.height / 2, x + size.width / 2, y + size.height / 2)
