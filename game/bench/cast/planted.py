"""Scripted players for the coach: bots with one fault planted in each, and random players."""

import random
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.script import AWAY, TOWARD, Script
from game.coach.answers import Answer
from game.fighter.feel import DT
from game.fighter.inputs import Button, InputFrame
from game.fighter.moves import move_named
from game.fighter.runner import FighterController
from game.fighter.sight import REACTION_TICKS, LateSight
from game.fighter.view import FightView

LAPSE_TICKS = 30
LAPSES = 0.15  # the share of its chances in which a player does not make its fault


class DelayedView:
    """The player's own body now, and the opponent as it was 200 ms ago."""

    view: FightView

    def __init__(self) -> None:
        self._sight = LateSight()
        self.since_stunned = self.since_miss = 0

    def look(self, view: FightView) -> None:
        if view.round_tick == 0:
            self.since_stunned = self.since_miss = 1000
        me = view.me
        seen = self._sight.look(view).opponent
        guess = replace(seen, x=seen.x + seen.vx * 0.7 * REACTION_TICKS * DT)
        # Whoever is being hit is where one's own blows put them.
        self.view = view if view.opponent.stunned else replace(view, opponent=guess)
        self.since_stunned = 0 if me.stunned else self.since_stunned + 1
        missing = me.attacking and me.since_hit > me.move_tick + REACTION_TICKS
        self.since_miss = 0 if missing else self.since_miss + 1

    @property
    def gap(self) -> float:
        return abs(self.view.opponent.x - self.view.me.x)

    @property
    def cornered(self) -> bool:
        return self.view.stage.right + self.view.me.x * self.view.toward < 1.5 and self.gap < 4

    @property
    def opening(self) -> bool:
        """The opponent is staggered, or has long to go in a move that is spent."""
        them = self.view.opponent
        move = move_named(them.move)
        tick = them.move_tick + REACTION_TICKS
        spent = move and move.startup + move.active <= tick < move.ticks - 8
        return self.gap < 3.2 and bool(spent or (them.stunned and not (them.combo or them.down)))


class Plant(NamedTuple):
    """A fault that is planted in a bot, for the coach to find."""

    about: str
    tips: tuple[str, ...]  # the ids that name it
    when: Callable[[DelayedView], bool]
    answer: Answer
    bot: str = "expert"  # who plays the rest of the time
    against: str = "expert"
    in_combo: bool = False  # it is made on landing a hit, and not when free to choose

    def following(self, advice: Answer) -> "Plant":
        """Return the bot's plan once it has taken the advice.

        In a combo, the advice's first move has been made already.
        """
        return self._replace(answer=advice._replace(combo=advice.combo[self.in_combo :]))


class Planted:
    """A bot that plays as it always does, except where its one fault takes the controls."""

    def __init__(self, bot: FighterController, plant: Plant, seed: int) -> None:
        self._bot = bot
        self._plant = plant
        self._random = random.Random(seed)
        self._senses = DelayedView()
        self._doing: Script | None = None
        self._spared_until = 0

    def decide(self, view: FightView) -> InputFrame:
        own = self._bot.decide(view)
        me = view.me
        plant = self._plant
        self._senses.look(view)
        if me.stunned or view.round_tick == 0 or (self._doing and self._doing.finished):
            self._doing = None
        free = me.grounded and not (me.move or me.stunned or me.state in ("dash", "squat"))
        able = me.since_hit == 0 if plant.in_combo else free
        if (
            able
            and not self._doing
            and view.tick >= self._spared_until
            and plant.when(self._senses)
        ):
            if self._random.random() < LAPSES:
                self._spared_until = view.tick + LAPSE_TICKS
            else:
                self._doing = plant.answer.script()
        if self._doing:
            return self._doing.decide(self._senses.view)
        # A press that the bot made while stunned would come out before the fault could.
        return InputFrame(own.x, own.y) if me.stunned and plant.when(self._senses) else own


class Aimless:
    """Waits until it is free to act, and then picks any button and any way."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._doing = Answer("").script()

    def decide(self, view: FightView) -> InputFrame:
        if self._doing.finished and not (view.me.move or view.me.stunned):
            way = self._random.choice((TOWARD, AWAY, 0))
            button = self._random.choice(list(Button))
            self._doing = Answer("", way=way, button=button).script()
        return self._doing.decide(view)


class Mashing:
    """Holds a random stick and a random button, or none, for a random time."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._frames: list[InputFrame] = []

    def decide(self, view: FightView) -> InputFrame:
        if not self._frames:
            rng = self._random
            button = rng.choice([*Button, *[Button(0)] * 4])
            frame = InputFrame(rng.randint(-1, 1), rng.choice((-1, 0, 0, 1)), button)
            self._frames = [frame] * rng.randint(3, 14)
        return self._frames.pop()


def _press(button: Button, way: int = 0) -> Answer:
    """Press a move's keys at once, whatever the range."""
    return Answer("", way=way, button=button)


NO_PATTERN: dict[str, Callable[[int], FighterController]] = {"aimless": Aimless, "mashing": Mashing}

PLANTS = (
    Plant(
        "jumps out of the corner",
        ("habit:cornered:jump",),
        lambda senses: senses.cornered,
        _press(Button.JUMP, TOWARD),
        bot="zoner",
        against="rushdown",
    ),
    Plant(
        "parries after being hit",
        ("habit:hurt:parry", "miss:parry"),
        lambda senses: senses.since_stunned < 20,
        _press(Button.PARRY),
        bot="jumper",
    ),
    Plant(
        "smashes back after being hit",
        ("habit:hurt:smash", "miss:smash"),
        lambda senses: senses.since_stunned < 20,
        _press(Button.HEAVY),
    ),
    Plant(
        "smashes from out of range",
        ("miss:smash", "habit:medium:smash"),
        lambda senses: 2.8 < senses.gap < 3.8,
        _press(Button.HEAVY),
    ),
    Plant(
        "shoots from up close",
        ("habit:close:shot", "miss:shot", "unsafe:shot"),
        lambda senses: senses.gap < 1.7,
        _press(Button.SHOT),
        bot="rushdown",
        against="rushdown",
    ),
    Plant(
        "smashes after a miss",
        ("habit:miss:smash", "miss:smash"),
        lambda senses: senses.since_miss < 20,
        _press(Button.HEAVY),
    ),
    Plant(
        "never punishes",
        ("punish:miss", "punish:parry"),
        lambda senses: senses.opening,
        Answer(""),
        bot="rushdown",
        against="counter",
    ),
    Plant(
        "stops after a jab that hits",
        ("combo:jab",),
        lambda senses: senses.view.me.move == "jab",
        Answer(""),
        bot="rushdown",
        against="sparring",
        in_combo=True,
    ),
)
