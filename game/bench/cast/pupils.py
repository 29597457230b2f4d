"""The scripts that take lessons, as people would.

They see 250 to 350 ms late, time things unevenly, move about between cues and slip now and then.
They spot and give each cue in their own way, and know only the name of its topic.
The benchmark needs only `ANSWERS`, `answerer` and `cue_giver`.
"""

from collections.abc import Callable
from random import Random

from game.bots import make_bot, plans
from game.bots.perception import Perception
from game.bots.script import AWAY, TOWARD, Hold, Plan, Script, Steps, until
from game.fighter import Button, FighterController, FightView, InputFrame
from game.fights.lessons.topics import Topic

# For each topic, the actions that are taught. Each is also taught over the one before it.
ANSWERS = {
    "they shoot": ("jump", "shot", "parry"),
    "they jump in": ("parry", "jab", "uppercut"),
    "they miss a smash": ("dash in", "sweep", "smash"),
    "they parry": ("smash", "dash away", "shot"),
    "they dash in": ("sweep", "dash away", "jump"),
}
# The gaps from which each cue is given, in world units.
RANGES = {
    "they shoot": (3.0, 7.0),
    "they jump in": (2.2, 4.2),
    "they miss a smash": (2.7, 4.2),
    "they parry": (1.2, 3.0),
    "they dash in": (2.8, 5.0),
}
LATENESS = 15, 21  # ticks
MISSED = 0.06  # of the cues go unnoticed
FUMBLED = 0.06  # of the answers, and of the cues given, are made with a wrong button
WRONG_ACTIONS = "jab", "smash", "shot", "parry", "jump"
MEAN_HESITATION = 3  # ticks
RESTS_IN_A_SWAP = 35, 130  # ticks between two cues
RESTS_IN_A_FIGHT = 80, 240


def answerer(topic: Topic, action: str, seed: int, fights: bool = False) -> FighterController:
    """Return a player who answers a cue. Between cues it `fights`, or else only moves about."""
    return _Answerer(topic.name, action, seed, fights)


def cue_giver(topic: Topic, seed: int, fights: bool = False) -> FighterController:
    """Return a player who gives a cue. Between cues it `fights`, or else only moves about."""
    return _CueGiver(topic.name, seed, fights)


class _Person:
    """Passes the time by fighting or by pacing, except while it attends to its task."""

    def __init__(self, cue: str, seed: int, fights: bool) -> None:
        self.cue = cue
        self.fights = fights
        self.random = Random(seed)
        self.is_attending = False
        lateness = self.random.randint(*LATENESS)
        self._task = Script(self.task, senses=Perception(self.random, lateness))
        pacing = Script(_pace, senses=Perception(self.random, lateness))
        self._pastime: FighterController = make_bot("sparring", seed) if fights else pacing

    def task(self, senses: Perception) -> Steps:
        raise NotImplementedError

    def decide(self, view: FightView) -> InputFrame:
        idle = self._pastime.decide(view)
        intended = self._task.decide(view)
        return intended if self.is_attending else idle

    def attempt(self, senses: Perception, plan: Plan) -> Steps:
        """Hesitate, and then follow the plan or press a wrong button."""
        yield Hold(1 + int(self.random.expovariate(1 / MEAN_HESITATION)))
        if self.random.random() < FUMBLED:
            yield from _perform(senses, self.random.choice(WRONG_ACTIONS))
        else:
            yield from plan(senses)
        yield Hold(self.random.randint(8, 28))


class _Answerer(_Person):
    def __init__(self, cue: str, action: str, seed: int, fights: bool) -> None:
        self._action = action
        super().__init__(cue, seed, fights)

    def task(self, senses: Perception) -> Steps:
        self.is_attending = False
        sees_cue = SIGNS[self.cue]
        while not sees_cue(senses):
            yield Hold(1)
        if self.random.random() >= MISSED:
            self.is_attending = True
            yield from self.attempt(senses, self._answer)
            self.is_attending = False
        yield from until(lambda: not sees_cue(senses))

    def _answer(self, senses: Perception) -> Steps:
        if self.cue == "they shoot" and self._action in ("parry", "jump"):
            lead = self.random.gauss(8 if self._action == "parry" else 16, 3)
            yield from until(lambda: senses.shot_arrives_in <= lead, patience=35)
        yield from _perform(senses, self._action)


class _CueGiver(_Person):
    def task(self, senses: Perception) -> Steps:
        self.is_attending = False
        yield Hold(self.random.randint(*(RESTS_IN_A_FIGHT if self.fights else RESTS_IN_A_SWAP)))
        self.is_attending = True
        nearest, farthest = RANGES[self.cue]
        yield from until(lambda: senses.gap <= farthest, TOWARD, patience=70)
        yield from until(lambda: senses.gap >= nearest, AWAY, patience=40)
        yield from self.attempt(senses, self._give)

    def _give(self, senses: Perception) -> Steps:
        if self.cue == "they jump in":
            yield Hold(self.random.randint(9, 18), TOWARD, buttons=Button.JUMP)
            yield Hold(self.random.randint(6, 14), TOWARD)
            if self.random.random() < 0.5:
                yield from plans.fall_on(senses)
        else:
            yield from _perform(senses, CUE_ACTIONS[self.cue])


def _pace(senses: Perception) -> Steps:
    """Stand, step or now and then hop, keeping roughly to the middle distance."""
    random = senses.random
    yield Hold(random.randint(6, 40))
    if random.random() < 0.05:
        yield from _perform(senses, "jump")
    elif senses.gap > 6 or senses.room_behind < 1:
        yield Hold(random.randint(10, 24), TOWARD)
    else:
        yield Hold(random.randint(4, 16), random.choice((TOWARD, AWAY)))


def _perform(senses: Perception, action: str) -> Steps:
    if action == "jump":
        yield Hold(senses.random.randint(8, 20), buttons=Button.JUMP)
    elif action in ("dash in", "dash away"):
        way = TOWARD if action == "dash in" else AWAY
        yield Hold(senses.random.randint(1, 3), way)
        yield Hold(senses.random.randint(3, 8), way, buttons=Button.DASH)
    else:
        yield from plans.press(senses, action)


def _sees_a_shot(senses: Perception) -> bool:
    return senses.opponent.move == "shot"


def _sees_a_jump_in(senses: Perception) -> bool:
    them = senses.opponent
    is_coming = them.vx * senses.seen.toward < -1
    return is_coming and not them.grounded and not them.stunned and senses.gap < 5


def _sees_a_missed_smash(senses: Perception) -> bool:
    return senses.opponent.move == "smash" and senses.opening > 0 and not senses.me.stunned


def _sees_a_parry(senses: Perception) -> bool:
    return senses.opponent.move == "parry"


def _sees_a_dash_in(senses: Perception) -> bool:
    them = senses.opponent
    return them.state == "dash" and them.vx * senses.seen.toward < 0


SIGNS: dict[str, Callable[[Perception], bool]] = {
    "they shoot": _sees_a_shot,
    "they jump in": _sees_a_jump_in,
    "they miss a smash": _sees_a_missed_smash,
    "they parry": _sees_a_parry,
    "they dash in": _sees_a_dash_in,
}
CUE_ACTIONS = {
    "they shoot": "shot",
    "they miss a smash": "smash",
    "they parry": "parry",
    "they dash in": "dash in",
}
