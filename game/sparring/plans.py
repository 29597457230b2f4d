"""Short things that a scripted fighter sets out to do, written as a person would press them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.fighter.inputs import NO_BUTTONS, Button
from game.sparring.perception import Perception

TOWARD, AWAY = 1, -1
UP, DOWN = 1, -1
JUMP, DASH, LIGHT, HEAVY, SHOT, PARRY = Button


class Hold(NamedTuple):
    """Keep the stick and the buttons like this for about so many ticks."""

    ticks: int
    x: int = 0
    y: int = 0
    buttons: Button = NO_BUTTONS


Steps = Iterator[Hold]
Plan = Callable[[Perception], Steps]


def tap(button: Button, x: int = 0, y: int = 0, then: int = 5) -> Steps:
    yield Hold(5, x, y, button)
    yield Hold(then, x)


def recover(senses: Perception) -> Steps:
    while senses.me.move:
        yield Hold(3)


def land(senses: Perception, x: int = 0, y: int = 0) -> Steps:
    for _ in range(15):
        if senses.me.grounded:
            return
        yield Hold(4, x, y)


def close_in(senses: Perception, gap: float, patience: int = 10) -> Steps:
    for _ in range(patience):
        if senses.gap <= gap:
            return
        yield Hold(3, TOWARD)


# Getting about


def wait(senses: Perception) -> Steps:
    yield Hold(16)


def walk_in(senses: Perception) -> Steps:
    yield from close_in(senses, 1.2, patience=7)


def step_in(senses: Perception) -> Steps:
    yield Hold(9, TOWARD)
    yield Hold(9)


def back_off(senses: Perception) -> Steps:
    yield Hold(16, AWAY)


def dash_away(senses: Perception) -> Steps:
    yield from tap(DASH, AWAY, then=8)


def dash_past(senses: Perception) -> Steps:
    yield from tap(DASH, TOWARD, then=8)


def jump_over(senses: Perception) -> Steps:
    yield Hold(14, TOWARD, 0, JUMP)
    yield Hold(10, TOWARD)


def hop(senses: Perception) -> Steps:
    yield Hold(12, 0, 0, JUMP)
    yield from land(senses)


def double_jump(senses: Perception) -> Steps:
    yield Hold(15, TOWARD, 0, JUMP)
    yield Hold(4, TOWARD)
    yield Hold(14, TOWARD, 0, JUMP)


def wall_jump(senses: Perception) -> Steps:
    yield Hold(16, AWAY, 0, JUMP)
    yield Hold(5, AWAY)
    yield Hold(14, TOWARD, 0, JUMP)
    yield from tap(DASH, TOWARD, then=8)


def drop_down(senses: Perception) -> Steps:
    yield Hold(16, TOWARD, DOWN)


# Attacking


def jab(senses: Perception) -> Steps:
    yield from close_in(senses, 1.2, patience=4)
    yield from tap(LIGHT, then=9)


def chain(senses: Perception) -> Steps:
    yield from close_in(senses, 1.2, patience=4)
    yield from tap(LIGHT)
    yield from tap(LIGHT, then=8)
    if senses.me.since_hit < 25:
        yield from tap(LIGHT)
    yield from recover(senses)


def launch_combo(senses: Perception) -> Steps:
    yield from close_in(senses, 1.2, patience=4)
    yield from tap(LIGHT)
    yield from tap(LIGHT, then=8)
    if senses.me.since_hit < 25:
        yield from tap(HEAVY, y=UP, then=11)
        yield Hold(13, TOWARD, 0, JUMP)
        yield from tap(LIGHT, TOWARD)
        yield from tap(HEAVY, TOWARD)
    yield from recover(senses)


def dash_attack(senses: Perception) -> Steps:
    yield from tap(DASH, TOWARD, then=2)
    yield from chain(senses)


def strike(button: Button, y: int = 0, reach: float = 99) -> Plan:
    def plan(senses: Perception) -> Steps:
        yield from close_in(senses, reach, patience=5)
        yield from tap(button, y=y)
        yield from recover(senses)

    return plan


sweep = strike(LIGHT, DOWN, reach=1.9)
smash = strike(HEAVY, reach=2.3)
uppercut = strike(HEAVY, UP)
quake = strike(HEAVY, DOWN, reach=1.7)
shoot = strike(SHOT)


def jump_in(button: Button, y: int = 0, rise: int = 13) -> Plan:
    def plan(senses: Perception) -> Steps:
        yield Hold(rise, TOWARD if senses.gap > 1.5 else 0, 0, JUMP)
        for _ in range(8):
            if senses.gap < 1.6 and senses.rise > -1.6:
                break
            yield Hold(3, TOWARD if senses.gap > 1 else 0)
        yield from tap(button, y=y)
        yield from land(senses)

    return plan


jump_kick = jump_in(LIGHT, rise=6)
jump_spin = jump_in(HEAVY, rise=6)
jump_flip = jump_in(HEAVY, UP, rise=9)


def jump_dive(senses: Perception) -> Steps:
    yield Hold(18, TOWARD if senses.gap > 2 else 0, 0, JUMP)
    yield from tap(HEAVY, y=DOWN)
    yield from recover(senses)


def jump_shot(senses: Perception) -> Steps:
    yield Hold(6, AWAY, 0, JUMP)
    yield Hold(8, AWAY)
    yield from shoot(senses)


# Defending


def parry(senses: Perception) -> Steps:
    """Parry, and make them pay if it works: only a parry that works freezes the fighter."""
    yield Hold(2, buttons=PARRY)
    while senses.me.move:
        yield Hold(2)
    if senses.me.frozen:
        yield Hold(9)
        yield from smash(senses)


def parry_on_arrival(senses: Perception) -> Steps:
    for _ in range(12):
        if senses.gap < 1.7:
            break
        yield Hold(2)
    yield from parry(senses)
