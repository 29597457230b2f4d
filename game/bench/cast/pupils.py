"""The scripts that take lessons. They see 250 to 350 ms late, and slip now and then.

The benchmark needs only `ANSWERS`, `answerer` and `cue_giver`.
"""

from random import Random

from game.bots import make_bot
from game.bots.perception import Perception
from game.bots.plans import press
from game.bots.script import AWAY, TOWARD, Hold, Script, Steps, until
from game.fighter import Button, FighterController, FightView, InputFrame
from game.fights.lessons.topics import Topic

# For each topic, the actions that are taught. Each is also taught over the one before it.
ANSWERS = {
    "they shoot": ("parry", "jump", "sweep"),
    "they jump in": ("uppercut", "dash away", "parry"),
    "they miss a smash": ("smash", "shot", "dash in"),
    "they parry": ("quake", "jump", "sweep"),
    "they dash in": ("jump", "parry", "jab"),
}
LATENESS = 15, 21  # ticks
SLIPS = 0.1  # of the cues get no answer
CUE_EVERY = 100, 200  # ticks, in an ordinary fight


def answerer(topic: Topic, action: str, seed: int, fights: bool = False) -> FighterController:
    """Return a player who answers a cue. Between cues it `fights`, or else only moves about."""
    return _Answerer(topic, action, seed, fights)


def cue_giver(topic: Topic, seed: int, fights: bool = False) -> FighterController:
    """Return a player who gives a cue. Between cues it `fights`, or else waits."""
    return _CueGiver(topic, seed, fights)


class _Pupil:
    """Plays as usual, except while it has something to do."""

    def __init__(self, seed: int, fights: bool) -> None:
        self.random = Random(seed)
        self.senses = Perception(self.random, self.random.randint(*LATENESS))
        self.usual = make_bot("sparring", seed) if fights else None
        self.is_busy = False
        self._script = Script(self.plan, senses=self.senses)

    def plan(self, senses: Perception) -> Steps:
        raise NotImplementedError

    def decide(self, view: FightView) -> InputFrame:
        own = self._script.decide(view)
        usual = self.usual.decide(view) if self.usual else own
        return own if self.is_busy else usual


class _Answerer(_Pupil):
    def __init__(self, topic: Topic, action: str, seed: int, fights: bool) -> None:
        self._topic = topic
        self._action = action
        super().__init__(seed, fights)

    def plan(self, senses: Perception) -> Steps:
        self.is_busy = False
        stick = 0
        while not self._topic.is_given(senses.seen):
            if self.random.random() < 0.06:
                stick = self.random.choice((TOWARD, AWAY, 0, 0, 0))
            is_fidgeting = self.random.random() < 0.002
            fidget = self.random.choice((Button.LIGHT, Button.JUMP))
            yield Hold(1, stick, buttons=fidget) if is_fidgeting else Hold(1, stick)
        if self.random.random() >= SLIPS:
            self.is_busy = True
            yield Hold(self.random.randint(1, 4))
            if self._topic.button == Button.SHOT:
                yield from until(lambda: senses.shot_arrives_in < 14, patience=25)
            yield from _do(senses, self._action)
            yield Hold(15)
        self.is_busy = False
        yield from until(lambda: not self._topic.is_given(senses.seen))


class _CueGiver(_Pupil):
    def __init__(self, topic: Topic, seed: int, fights: bool) -> None:
        self._topic = topic
        super().__init__(seed, fights)

    def plan(self, senses: Perception) -> Steps:
        self.is_busy = False
        yield Hold(self.random.randint(*CUE_EVERY) if self.usual else self.random.randint(50, 90))
        self.is_busy = True
        gap = self.random.uniform(*self._topic.gaps)
        way = TOWARD if senses.gap > gap else AWAY
        yield from until(lambda: (senses.gap - gap) * way <= 0, way, patience=50)
        yield Hold(3)
        yield from self._topic.give(senses)
        yield Hold(40)


def _do(senses: Perception, action: str) -> Steps:
    if action == "jump":
        yield Hold(16, buttons=Button.JUMP)
    elif action.startswith("dash"):
        yield Hold(4, TOWARD if action == "dash in" else AWAY, buttons=Button.DASH)
    else:
        yield from press(senses, action)
