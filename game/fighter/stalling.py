"""Running away with a lead costs the lead."""

from game.fighter import feel
from game.fighter.body import Fighter


def judge(a: Fighter, b: Fighter) -> None:
    """Count the ticks that the leader flees or hangs on a wall. Its next hit clears the count."""
    if a.health == b.health:
        a.fled = b.fled = 0
        return
    leader, chaser = (a, b) if a.health > b.health else (b, a)
    chaser.fled = 0
    on_a_wall = leader.wall and not leader.grounded
    waiting_above = chaser.grounded and chaser.y > leader.y  # the way up may lead away from them
    if leader.stun or waiting_above or not (on_a_wall or leader.vx * (leader.x - chaser.x) > 0):
        return
    leader.fled += 1
    if leader.fled >= feel.STALL_TICKS:
        leader.fled -= feel.STALL_AGAIN
        would_draw = leader.health - chaser.health == feel.STALL_DAMAGE
        lost = min(feel.STALL_DAMAGE + would_draw, leader.health - 1)  # it never knocks out
        leader.health -= lost
        leader.report("stall", lost)
