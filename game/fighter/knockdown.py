"""What follows a hard launch: a tumble, and then a tech or a knockdown and getting up."""

from game.fighter import feel
from game.fighter.body import Fighter
from game.fighter.inputs import JUMP


def try_tech(fighter: Fighter) -> None:
    """A press of jump opens a short window, and another cannot follow soon: mashing misses it."""
    if not fighter.tech_lock:
        fighter.tech_lock = feel.TECH_LOCK


def techs(fighter: Fighter) -> bool:
    """On meeting the floor or a wall in a tumble: True if the fighter catches itself."""
    if fighter.tech_lock <= feel.TECH_LOCK - feel.TECH_WINDOW or fighter.health == 0:
        return False
    if JUMP in fighter.input.presses:
        fighter.input.use(JUMP)
    fighter.recover()
    fighter.tumbling = False
    fighter.vx = 0.0
    fighter.untouchable = max(fighter.untouchable, feel.TECH_DODGE)
    fighter.report("tech")
    return True


def knock_down(fighter: Fighter) -> None:
    fighter.tumbling = False
    if fighter.health > 0:
        fighter.down = True
        fighter.stun = feel.DOWN_LONGEST
        fighter.dash_cooldown = 0  # so that rolling away is always a choice
        fighter.report("knockdown")


def lie(fighter: Fighter) -> None:
    """After a moment, the stick stands the fighter up, and a button gets up into its action."""
    stirs = fighter.input.presses or fighter.input.frame.x or fighter.input.frame.y > 0
    if fighter.stun == 1 or (stirs and fighter.stun <= feel.DOWN_LONGEST - feel.DOWN_SHORTEST):
        fighter.recover()
        fighter.report("get up")
