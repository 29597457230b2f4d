"""Short trials that teach the movement and the combos. Each is a few tasks, to be done in order."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.fighter import feel
from game.fighter.events import Event, Kind
from game.fighter.moves import move_named
from game.fighter.view import FightView
from game.play.practice import demonstrations as shown
from game.play.practice.demonstrations import attacking
from game.play.practice.dummies import stand
from game.sparring.plans import Plan

Check = Callable[[FightView], bool]
SHOT_PASSES = 0.5  # a shot this near to a fighter's middle would have hit


class Task(NamedTuple):
    words: str
    keys: str  # fighter actions, such as "up heavy"
    done: Callable[[FightView, Sequence[Event]], bool]
    in_time: Check = lambda view: True  # while this task waits; if not, the trial starts over


class Trial(NamedTuple):
    id: str  # stored in records
    title: str
    advice: str
    tasks: tuple[Task, ...]
    demonstration: Plan
    dummy: Plan = stand
    places: tuple[float, float] = (-1.2, 1.2)  # where the player and the dummy begin


def _happens(kind: Kind, side: int = 0) -> Callable[[FightView, Sequence[Event]], bool]:
    return lambda view, events: any(e.kind == kind and e.side == side for e in events)


def _hit(name: str, keys: str, in_time: Check = lambda view: view.opponent.stunned) -> Task:
    def done(view: FightView, events: Sequence[Event]) -> bool:
        return view.me.move == name and _happens("hit", 1)(view, events)

    return Task(name.capitalize(), keys, done, in_time)


def _fast_falls(view: FightView, events: Sequence[Event]) -> bool:
    return view.me.vy <= -feel.FAST_FALL_SPEED


def _lands_a_charge(view: FightView, events: Sequence[Event]) -> bool:
    return view.me.charged and _happens("hit", 1)(view, events)


def _dodges_a_shot(view: FightView, events: Sequence[Event]) -> bool:
    me = view.me
    passing = (
        not shot.mine and abs(shot.x - me.x) < SHOT_PASSES and 0 < shot.y - me.y < feel.HEIGHT
        for shot in view.shots
    )
    return me.state == "dash" and any(passing)


def _is_missed(view: FightView, events: Sequence[Event]) -> bool:
    move = move_named(view.opponent.move)
    return bool(move and move.phase(view.opponent.move_tick) == "recovery" and _unhurt(view))


def _is_launched(view: FightView, events: Sequence[Event]) -> bool:
    return view.me.tumbling


def _unhurt(view: FightView) -> bool:
    return not view.me.stunned


def _in_the_air(view: FightView) -> bool:
    return not view.me.grounded


def _in_a_combo(view: FightView) -> bool:
    return view.opponent.stunned


_JAB = _hit("jab", "light", in_time=lambda view: True)
_CROSS, _SMASH = _hit("cross", "light"), _hit("smash", "heavy")

TRIALS = (
    Trial(
        "double-jump",
        "Up and down",
        "Hold jump to go higher, and press it again in the air. On the way back, hold down.",
        (
            Task("Jump", "jump", _happens("jump")),
            Task("Jump again", "jump", _happens("air jump"), _in_the_air),
            Task("Fall fast", "down", _fast_falls, _in_the_air),
        ),
        shown.double_jump,
    ),
    Trial(
        "chain",
        "The chain",
        "Walk up close and press light three times, each as the one before it lands.",
        (_JAB, _CROSS, _hit("roundhouse", "light")),
        shown.combo("jab", "cross", "roundhouse"),
    ),
    Trial(
        "wall-jump",
        "Off the wall",
        "Jump at the wall, then jump off it. That charges you, so your next attack hits harder.",
        (
            Task("Jump off the wall", "left jump", _happens("wall jump")),
            Task(
                "Land the charged attack",
                "light",
                _lands_a_charge,
                lambda view: view.me.charge == 1 or view.me.charged,
            ),
        ),
        shown.wall_jump,
        places=(-6.6, -2.0),
    ),
    Trial(
        "dash",
        "Through a shot",
        "Nothing can hit the start of a dash. Wait until the shot has almost reached you.",
        (
            Task("Dash through the shot", "dash", _dodges_a_shot),
            Task("Hit back", "light", _happens("hit", 1), _unhurt),
        ),
        shown.dash_through,
        attacking("shot", gap=8),
        places=(-2.5, 2.5),
    ),
    Trial(
        "punish",
        "Punish a miss",
        "Step back from the smash. While they recover, your hit does more damage.",
        (
            Task("Make the smash miss", "left", _is_missed),
            Task(
                "Hit them as they recover",
                "light",
                _happens("punish", 1),
                lambda view: view.opponent.attacking,
            ),
        ),
        shown.punish,
        attacking("smash", gap=2.2),
    ),
    Trial(
        "parry",
        "Parry and answer",
        "Parry when their fist glows. They stagger for long enough to take your slowest attack.",
        (Task("Parry", "parry", _happens("parry")), _SMASH),
        shown.parry_and_smash,
        attacking("smash", gap=1.8),
    ),
    Trial(
        "tech",
        "Catch your fall",
        "Press jump once, just before you land, and you stay on your feet. Mashing does not work.",
        (
            Task("Take the hit", "", _is_launched),
            Task("Tech", "jump", _happens("tech"), lambda view: view.me.tumbling),
        ),
        shown.tech,
        attacking("uppercut", gap=1.2),
        places=(-0.2, 2.0),
    ),
    Trial(
        "wall-bounce",
        "Into the wall",
        "A cross that lands leads straight into a heavy. Near a wall, a smash bounces them back.",
        (
            _JAB,
            _CROSS,
            _SMASH,
            Task("They bounce", "", _happens("bounce", 1), _in_a_combo),
        ),
        shown.combo("jab", "cross", "smash"),
        places=(3.0, 5.0),
    ),
    Trial(
        "air-combo",
        "The air combo",
        "Launch them, jump as the uppercut lands, and hold toward them to catch up.",
        (
            _JAB,
            _CROSS,
            _hit("uppercut", "up heavy"),
            Task("Jump", "jump", _happens("jump"), _in_a_combo),
            _hit("air kick", "light"),
            _hit("spin kick", "heavy"),
        ),
        shown.air_combo,
        places=(-3.0, -1.0),
    ),
)
