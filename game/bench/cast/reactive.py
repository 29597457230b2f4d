"""Noisy players who keep a rule, such as "they shoot, so I parry", and opponents who cue it."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.bench.cast.habits import OnePlan
from game.bench.cast.humanlike import Humanlike
from game.bots.perception import Perception
from game.bots.script import AWAY, DOWN, TOWARD, Hold, Steps
from game.fighter import (
    NEUTRAL,
    Button,
    FighterController,
    FighterView,
    FightView,
    InputFrame,
    LateSight,
)
from game.fighter.inputs import DASH, HEAVY, JUMP, LIGHT, NO_BUTTONS, PARRY, SHOT

Cue = Callable[[FighterView, FightView], bool]  # of the player now, and the fight as seen late
Press = tuple[int, int, int, Button]  # ticks, the stick toward and up, and the button


class Rule(NamedTuple):
    """A cue and the answer to it. `move` is what a spectator would see the answer begin with."""

    cue: Cue
    answer: tuple[Press, ...]
    move: str
    partners: tuple[str, str]  # who give the cue: one to be recorded against, and another


def _gap(me: FighterView, seen: FightView) -> float:
    return abs(seen.opponent.x - me.x)


def _shoots(me: FighterView, seen: FightView) -> bool:
    return any(not s.mine and 0 < (me.x - s.x) / s.vx < 0.52 for s in seen.shots)


def _aims(me: FighterView, seen: FightView) -> bool:
    return seen.opponent.move == "shot"


def _jumps_in(me: FighterView, seen: FightView) -> bool:
    foe = seen.opponent
    closing = foe.vx * (me.x - foe.x) > 0
    return not (foe.grounded or foe.stunned) and closing and _gap(me, seen) < 3.3


def _misses(me: FighterView, seen: FightView) -> bool:
    foe = seen.opponent
    return foe.move == "smash" and foe.move_tick >= 20 and foe.since_hit > 40


def _corners(me: FighterView, seen: FightView) -> bool:
    behind = seen.stage.right + (me.x if seen.opponent.x > me.x else -me.x)
    return behind < 2.2 and _gap(me, seen) < 3


def _lies(me: FighterView, seen: FightView) -> bool:
    return seen.opponent.down


def _dashes(me: FighterView, seen: FightView) -> bool:
    return seen.opponent.state == "dash" and _gap(me, seen) < 6


def _parries(me: FighterView, seen: FightView) -> bool:
    return seen.opponent.move == "parry" and _gap(me, seen) < 3.6


_PARRY = ((5, 0, 0, PARRY), (8, 0, 0, NO_BUTTONS))
_UPPERCUT = ((5, 0, 1, HEAVY), (8, 0, 0, NO_BUTTONS))
_QUAKE = ((5, 0, -1, HEAVY), (8, 0, 0, NO_BUTTONS))
_LEAP = ((16, 1, 0, JUMP), (12, 1, 0, NO_BUTTONS))
_PUNISH = ((4, 1, 0, DASH), (5, 1, 0, NO_BUTTONS), (4, 1, 0, LIGHT), (6, 0, 0, NO_BUTTONS))
_SHOOT = ((5, 0, 0, SHOT), (8, 0, 0, NO_BUTTONS))
_SWEEP = ((5, 1, -1, LIGHT), (8, 0, 0, NO_BUTTONS))
RULES = {
    "shot, parry": Rule(_shoots, _PARRY, "parry", ("zoner", "sniper")),
    "aim, jump": Rule(_aims, _LEAP, "jump", ("sniper", "zoner")),
    "jump, uppercut": Rule(_jumps_in, _UPPERCUT, "uppercut", ("jumper", "hopper")),
    "miss, dash": Rule(_misses, _PUNISH, "dash", ("smasher", "flailer")),
    "corner, jump": Rule(_corners, _LEAP, "jump", ("rushdown", "boxer")),
    "down, shoot": Rule(_lies, _SHOOT, "shot", ("sparring", "rushdown")),
    "dash, sweep": Rule(_dashes, _SWEEP, "sweep", ("rushdown", "boxer")),
    "parry, quake": Rule(_parries, _QUAKE, "quake", ("counter", "parry and wait")),
}


def _potters(senses: Perception) -> Steps:
    """Walks about and jabs, and now and then makes one of the rules' answers for no reason."""
    rng = senses.random
    if rng.random() < 0.1:
        yield from (Hold(*press) for press in rng.choice(list(RULES.values())).answer)
    elif senses.gap < 1.5 and rng.random() < 0.6:
        yield from (Hold(4, TOWARD, rng.choice((0, 0, DOWN)), LIGHT), Hold(rng.randint(10, 25)))
    else:
        yield Hold(rng.randint(8, 30), rng.choice((TOWARD, TOWARD, TOWARD, 0, AWAY, AWAY)))


class Reactive:
    """Plays noisily, but drops everything to answer its cue nine times in ten."""

    def __init__(
        self,
        rule: Rule,
        manner: int,
        seed: int,
        begins: int = 0,
        usual: FighterController | None = None,
    ) -> None:
        """Take up the rule at the tick `begins`. The `manner` also settles how late it sees."""
        self.answers = 0
        self._rule = rule
        self._begins = begins
        own = Humanlike(manner, seed) if manner % 3 == 2 else OnePlan(_potters, seed)
        self._usual = usual or own
        self._random = Random(seed)
        self.lateness = Random(manner).randint(14, 21)
        self._sight = LateSight(self.lateness)
        self._cued = False
        self._frames: list[InputFrame] = []

    def decide(self, view: FightView) -> InputFrame:
        usual = self._usual.decide(view)
        seen = self._sight.look(view)
        me = view.me
        cued = self._rule.cue(me, seen) and view.tick >= self._begins
        if me.stunned or view.round_tick == 0:
            self._frames = []
        elif cued and not self._cued and is_ready(me) and self._random.random() < 0.9:
            toward = 1 if seen.opponent.x > me.x else -1
            self.answers += 1
            self._frames = [NEUTRAL] * self._random.randint(1, 6)
            for ticks, x, y, button in self._rule.answer:
                self._frames += [InputFrame(x * toward, y, button)] * ticks
        self._cued = cued
        return self._frames.pop(0) if self._frames else usual


def is_ready(me: FighterView) -> bool:
    return me.state in ("stand", "run", "crouch")
