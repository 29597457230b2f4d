"""Ways to play with little or no thought. The search draws them at random and varies them."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol, Self

from game.fighter import DASH, HEAVY, JUMP, NO_BUTTONS, PARRY, Button, FighterController, InputFrame
from game.fighter.inputs import LIGHT, SHOT
from game.fighter.sight import LateSight
from game.fighter.view import FighterView, FightView

STEP_TICKS = (6, 8, 10, 13, 16, 20, 26, 34, 45)  # six is ten presses a second
MOST_STEPS = 3
TIMING_SPREAD = 0.12
_STICKS = ("", "", "toward", "toward", "toward", "away", "left", "right")
_AIMS = {0: "", 1: "up", -1: "down"}


class Trick(Protocol):
    """A cheap way to play, as a few held inputs."""

    def player(self, seed: int) -> FighterController: ...
    def varied(self, rng: random.Random) -> Self: ...


class RhythmStep(NamedTuple):
    """The stick is held for the whole step, and the buttons for its first half."""

    stick: str
    y: int
    buttons: Button
    ticks: int

    @classmethod
    def draw(cls, rng: random.Random) -> "RhythmStep":
        buttons = NO_BUTTONS
        for _ in range(rng.choice((0, 1, 1, 1, 1, 2, 2, 3))):
            buttons |= rng.choice((JUMP, DASH, LIGHT, LIGHT, HEAVY, HEAVY, SHOT, PARRY))
        return cls(rng.choice(_STICKS), rng.choice((0, 0, 1, -1)), buttons, rng.choice(STEP_TICKS))

    def __str__(self) -> str:
        words = [self.stick, _AIMS[self.y], *(str(b.name).lower() for b in self.buttons)]
        return f"{' + '.join(filter(None, words)) or 'rest'} ({self.ticks})"


@dataclass(frozen=True)
class Rhythm:
    """A blind cycle of steps. It knows only which side the opponent is on."""

    steps: tuple[RhythmStep, ...]

    @classmethod
    def draw(cls, rng: random.Random) -> "Rhythm":
        return cls(tuple(RhythmStep.draw(rng) for _ in range(rng.randint(1, MOST_STEPS))))

    def varied(self, rng: random.Random) -> "Rhythm":
        steps = list(self.steps)
        new = RhythmStep.draw(rng)
        i = rng.randrange(len(steps))
        change = rng.choice((*RhythmStep._fields, "add", "drop"))
        if change == "add" and len(steps) < MOST_STEPS:
            steps.insert(i, new)
        elif change == "drop" and len(steps) > 1:
            del steps[i]
        else:
            field = change if change in RhythmStep._fields else "ticks"
            steps[i] = steps[i]._replace(**{field: getattr(new, field)})
        return Rhythm(tuple(steps))

    def player(self, seed: int) -> FighterController:
        return _Drummer(lambda me, seen: self, seed)

    def __str__(self) -> str:
        return ", ".join(map(str, self.steps))


# What a reactive rule can ask, of its own body now and of the fight as it was 200 ms ago.
CUES: dict[str, Callable[[FighterView, FightView], bool]] = {
    "within 1.5": lambda me, seen: abs(seen.opponent.x - me.x) < 1.5,
    "within 2.5": lambda me, seen: abs(seen.opponent.x - me.x) < 2.5,
    "within 4": lambda me, seen: abs(seen.opponent.x - me.x) < 4,
    "they attack": lambda me, seen: seen.opponent.attacking,
    "they jump": lambda me, seen: not seen.opponent.grounded,
    "in the air": lambda me, seen: not me.grounded,
    "on a platform": lambda me, seen: me.grounded and me.y > 0,
    "on a wall": lambda me, seen: me.on_wall,
    "cornered": lambda me, seen: abs(me.x) > seen.stage.right - 1.5,
}


@dataclass(frozen=True)
class Rule:
    """One rhythm while a cue holds, and another while it does not."""

    cue: str
    then: Rhythm
    otherwise: Rhythm

    @classmethod
    def draw(cls, rng: random.Random) -> "Rule":
        then, otherwise = (Rhythm((RhythmStep.draw(rng),)) for _ in range(2))
        return cls(rng.choice(list(CUES)), then, otherwise)

    def varied(self, rng: random.Random) -> "Rule":
        return rng.choice(
            (
                replace(self, cue=rng.choice(list(CUES))),
                *(replace(self, then=self.then.varied(rng)) for _ in range(2)),
                *(replace(self, otherwise=self.otherwise.varied(rng)) for _ in range(2)),
            )
        )

    def player(self, seed: int) -> FighterController:
        holds = CUES[self.cue]
        return _Drummer(lambda me, seen: self.then if holds(me, seen) else self.otherwise, seed)

    def __str__(self) -> str:
        return f"if {self.cue}: {self.then}; else {self.otherwise}"


@dataclass(frozen=True)
class Stalling:
    """A rule that never strikes, though it may shoot. It is given a lead to keep."""

    rule: Rule

    @classmethod
    def draw(cls, rng: random.Random) -> "Stalling":
        return cls(Rule.draw(rng).varied(rng)).varied(rng)

    def varied(self, rng: random.Random) -> "Stalling":
        def calm(rhythm: Rhythm) -> Rhythm:
            steps = (s._replace(buttons=s.buttons & ~(LIGHT | HEAVY)) for s in rhythm.steps)
            return Rhythm(tuple(steps))

        rule = self.rule.varied(rng)
        return Stalling(Rule(rule.cue, calm(rule.then), calm(rule.otherwise)))

    def player(self, seed: int) -> FighterController:
        return self.rule.player(seed)

    def __str__(self) -> str:
        return str(self.rule)


class _Drummer:
    """Plays whichever rhythm applies, a little unevenly, and starts it afresh when that changes."""

    def __init__(self, choose: Callable[[FighterView, FightView], Rhythm], seed: int) -> None:
        self._choose = choose
        self._random = random.Random(seed)
        self._sight = LateSight()
        self._rhythm: Rhythm | None = None
        self._frames: list[InputFrame] = []
        self._steps_played = self._ticks_in_step = 0

    def decide(self, view: FightView) -> InputFrame:
        self._ticks_in_step += 1
        rhythm = self._choose(view.me, self._sight.look(view))
        if rhythm is not self._rhythm and self._ticks_in_step >= STEP_TICKS[0]:
            self._rhythm = rhythm
            self._steps_played = 0
            self._frames = []
        if not self._frames:
            self._begin(rhythm.steps[self._steps_played % len(rhythm.steps)], view.toward)
        return self._frames.pop()

    def _begin(self, step: RhythmStep, toward: int) -> None:
        x = {"": 0, "toward": toward, "away": -toward, "left": -1, "right": 1}[step.stick]
        ticks = max(4, round(step.ticks * self._random.gauss(1, TIMING_SPREAD)))
        held = ticks // 2
        self._frames = [InputFrame(x, step.y)] * (ticks - held)
        self._frames += [InputFrame(x, step.y, step.buttons)] * held
        self._steps_played += 1
        self._ticks_in_step = 0


def _rhythm(*steps: tuple[str, int, Button, int]) -> Rhythm:
    return Rhythm(tuple(RhythmStep(*step) for step in steps))


# Every search starts from what players try first and what has done well, besides random draws.
USUAL_RHYTHMS = (
    _rhythm(("", 0, DASH | LIGHT, 8)),
    _rhythm(("", 0, DASH, 8), ("", 0, LIGHT, 8)),
    _rhythm(("toward", 0, JUMP | LIGHT, 8)),
    _rhythm(("toward", 0, JUMP, 8), ("toward", 0, LIGHT, 8)),
    *(_rhythm(("toward", y, b, 10)) for b in (LIGHT, HEAVY) for y in (-1, 0, 1)),
    _rhythm(("", 0, SHOT, 10)),
    _rhythm(("toward", 0, JUMP | DASH | LIGHT, 8), ("toward", -1, JUMP, 20)),
    _rhythm(("toward", -1, DASH | SHOT, 20)),
    _rhythm(("", -1, DASH | HEAVY, 6)),
    _rhythm(("toward", -1, LIGHT, 45), ("toward", 1, HEAVY, 45)),
)
USUAL_RULES = tuple(
    Rule(cue, _rhythm(("", y, button, 8)), _rhythm((stick, 0, NO_BUTTONS, 6)))
    for cue, y, button in (
        ("within 1.5", 0, LIGHT),
        ("within 2.5", -1, LIGHT),
        ("within 2.5", 0, HEAVY),
    )
    for stick in ("", "toward")
)
_FLEE = _rhythm(("away", 0, DASH, 8))
USUAL_STALLING = tuple(
    Stalling(Rule(cue, _rhythm(*then), otherwise))
    for cue, then, otherwise in (
        ("on a wall", [("left", 0, JUMP, 16)], _rhythm(("left", 0, DASH, 8))),
        ("cornered", [("away", 0, JUMP, 20), ("away", 0, DASH, 10)], _FLEE),
        ("cornered", [("toward", 0, JUMP, 20), ("toward", 0, DASH, 16)], _FLEE),
        ("within 4", [("away", 0, JUMP, 26), ("away", 0, DASH, 10)], _rhythm(("", 0, SHOT, 10))),
        ("on a platform", [("", 0, NO_BUTTONS, 6)], _rhythm(("away", 0, JUMP, 45))),
    )
)
