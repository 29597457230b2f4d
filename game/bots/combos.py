"""Attacks that look for their own hit, and follow it as far as it goes."""

from game.bots import plans
from game.bots.perception import Perception
from game.bots.plans import GLANCE
from game.bots.script import TOWARD, Hold, Steps, until
from game.fighter import DASH, HEAVY, JUMP, NO_BUTTONS, PARRY, Button, Combo, feel, reach

GROUND_POKES = ("jab", "sweep", "uppercut")
AIR_POKES = ("air kick", "flip kick")


def poke_that_reaches(senses: Perception) -> str | None:
    pokes = GROUND_POKES if senses.me.grounded else AIR_POKES
    return next(filter(senses.reaches, pokes), None)


def poke(senses: Perception) -> Steps:
    """Close in, and open with the quickest move that reaches."""
    for _ in range(8):
        if name := poke_that_reaches(senses):
            yield from attack(senses, name)
            return
        yield Hold(2, TOWARD)


def attack(senses: Perception, name: str) -> Steps:
    yield from plans.press(senses, name)
    while senses.me.move and not (senses.me.frozen and senses.me.move == name):
        yield Hold(1)
    if senses.me.move:
        yield from _follow_up(senses, name)
    while senses.me.move:
        yield Hold(2)


def _follow_up(senses: Perception, name: str) -> Steps:
    if name == "jab":
        yield from attack(senses, "cross")
    elif name == "cross":
        yield from attack(senses, "smash")
    elif name == "uppercut":
        yield Hold(GLANCE)
        yield Hold(18, TOWARD, 0, JUMP)
        if senses.me.air_jumps:
            yield Hold(2, TOWARD)
            yield Hold(4, TOWARD, 0, JUMP)
        yield from attack(senses, "air kick")
    elif name == "flip kick" and senses.me.air_jumps:
        yield Hold(11, TOWARD, 0, JUMP)
        yield from attack(senses, "air kick")
    elif name == "air kick" and senses.me.air_jumps:
        yield Hold(GLANCE, TOWARD, 0, JUMP)
        yield Hold(2, TOWARD)
        yield from attack(senses, "air kick")
    elif name == "air kick":
        yield Hold(GLANCE, TOWARD, 0, HEAVY)


def perform(senses: Perception, combo: Combo, patience: int = 24) -> Steps:
    """Get within reach, and press each move as the last one hits. It needs exact hands."""
    for move in combo:
        during = senses.moves.get(senses.me.move or "")
        jumps = bool(during and during.jumps_into(move))
        in_reach = not move.hitbox or move.shot or (during and not jumps)
        longest_wait = 2 * patience if jumps else patience
        for _ in range(0 if in_reach else longest_wait):
            near = senses.gap <= reach(move) and not (jumps and senses.me.grounded)
            if in_reach := near and senses.reaches(move.name):
                break
            way = TOWARD if senses.gap > reach(move) / 2 else 0
            yield Hold(1, x=way, buttons=JUMP if jumps else NO_BUTTONS)
        if not in_reach:
            return
        yield Hold(1, 0, plans.AIMS[move.aim], Button[move.button.upper()])
        yield from _until_it_hits(senses, move.name)
        if senses.me.move != move.name:
            return
    yield from until(lambda: not senses.me.move)


def _until_it_hits(senses: Perception, name: str) -> Steps:
    longest_wait = feel.INPUT_BUFFER + feel.hitstop(feel.HEALTH // 4)
    yield from until(lambda: senses.me.move == name, patience=longest_wait)
    yield from until(lambda: senses.me.move != name or senses.me.since_hit == 0)


def dash_in(senses: Perception) -> Steps:
    """Dash in from about four units and attack, on the ground or in the air."""
    yield Hold(GLANCE, TOWARD, 0, DASH)
    yield Hold(GLANCE, TOWARD)
    yield from attack(senses, "jab" if senses.me.grounded else "air kick")


def parry(senses: Perception) -> Steps:
    yield Hold(2, buttons=PARRY)
    while senses.me.move:
        yield Hold(1)
    if not senses.me.frozen:  # only a parry that works freezes the fighter
        return
    yield Hold(2)
    while senses.me.frozen:
        yield Hold(1)
    for _ in range(13):  # the stagger leaves time to get to the opener of the best combo
        yield Hold(2, TOWARD if senses.gap > 0.8 else 0)
        if senses.reaches(opener := "jab" if senses.me.grounded else "air kick"):
            yield from attack(senses, opener)
            return
    yield from poke(senses)
