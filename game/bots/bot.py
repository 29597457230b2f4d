"""Plays a style the way a person would: late, unevenly, and with the odd slip."""

import random

from game.bots import plans
from game.bots.perception import Perception
from game.bots.script import Hold, Script, Steps
from game.bots.styles import Choices, Style
from game.fighter import CLOSE, CORNER, FAR, THREAT, FightView
from game.fighter.inputs import (
    HEAVY,
    JUMP,
    LIGHT,
    NEUTRAL,
    NO_BUTTONS,
    InputFrame,
    frame_of,
)

ROLL_CHANCE = 0.3  # a thumb that changes direction brushes a diagonal on its way
LINGER = 1.2, 1.15  # a button stays down after its press, for a log-normal number of ticks
LONGEST_LINGER = 60
_JUMP = int(JUMP)


class Hands:
    """Turns what a bot means to press into a person's untidy input.

    Buttons stay down a little too long, and the stick brushes a diagonal as it turns.
    """

    def __init__(self, rng: random.Random) -> None:
        self._random = rng
        self._x = self._y = self._meant = 0
        self._lingering = self._linger_ticks = 0
        self._passing = 0  # ticks until the stick gets to where it is going
        self._frame = NEUTRAL
        self._settled = True

    def intend(self, x: int, y: int, buttons: int) -> None:
        pressed = buttons & ~self._meant
        let_go = self._meant & ~buttons & ~_JUMP
        if let_go:  # jump is let go on time, since its length is the jump's height
            self._lingering = let_go
            self._linger_ticks = min(round(self._random.lognormvariate(*LINGER)), LONGEST_LINGER)
        if pressed & self._lingering:
            self._linger_ticks = 1  # it has to come up before it can go down again
        self._passing = 0
        if x != self._x and not pressed and self._random.random() < ROLL_CHANCE:
            self._passing = self._random.randint(1, 2)
        self._x = x
        self._y = y
        self._meant = buttons
        self._settled = False

    def frame(self) -> InputFrame:
        if self._settled:
            return self._frame
        x = self._x
        y = self._y
        buttons = self._meant
        self._settled = not (self._passing or self._lingering)
        if self._passing:
            self._passing -= 1
            y = y or 1
        if self._lingering:
            self._linger_ticks -= 1
            if self._linger_ticks > 0:
                buttons |= self._lingering
            else:
                buttons &= ~(self._lingering & int(self._frame.buttons))
                self._lingering = 0
        self._frame = frame_of(x, y, buttons)
        return self._frame


TIMING_SPREAD = 0.2
LOOK_EVERY = 5  # ticks
_SLIPS = (NO_BUTTONS, NO_BUTTONS, LIGHT, HEAVY, JUMP)


class Bot(Script):
    """A scripted fighter that picks its plans from a style, and reacts to what it sees late."""

    def __init__(self, style: Style, seed: int) -> None:
        self._style = style
        self._random = random.Random(seed)
        self._hands = Hands(self._random)
        self._hold = Hold(0)
        senses = Perception(self._random, style.reaction_ticks)
        super().__init__(lambda _: self._think(), senses=senses)

    def decide(self, view: FightView) -> InputFrame:
        super().decide(view)
        return self._hands.frame()

    def _react(self) -> Steps | None:
        if self._senses.me.since_hurt == 0:  # whatever it had in mind is gone
            return plans.take_the_hit(self._senses, self._random.random() < self._style.techs)
        return self._notice()

    def _notice(self) -> Steps | None:
        """Return the steps that it drops its plan for, if it is alert enough."""
        senses = self._senses
        style = self._style
        noticed = senses.new_move or senses.new_shot
        if not (noticed or senses.tick % LOOK_EVERY == 0) or senses.me.move or senses.me.stunned:
            return None
        if senses.me.frozen or self._random.random() >= style.alertness:
            return None
        return (self._answer() if noticed else None) or self._intercept()

    def _answer(self) -> Steps | None:
        """Return its answer to a move that has just begun, or a shot that has come near."""
        senses = self._senses
        style = self._style
        move = senses.their_move
        if senses.new_shot:
            return self._pick(style.threatened)
        if senses.opening:
            near = senses.gap < FAR and abs(senses.rise) < 1
            return self._pick(style.punishes) if near else None
        if move and move.is_attack and senses.gap < THREAT:
            return plans.jump_kick(senses) if move.unparryable else self._pick(style.threatened)
        return None

    def _intercept(self) -> Steps | None:
        """Return an attack on someone in the air or in a move, whose course can be read."""
        senses = self._senses
        foe = senses.opponent
        if senses.gap > THREAT or foe.stunned or (foe.grounded and not senses.opening):
            return None
        for name, plan in self._style.intercepts.items():
            if senses.reaches(name) and senses.me.grounded == (senses.moves[name].where != "air"):
                return plan(senses)
        return None

    def _think(self) -> Steps:
        """Catch a breath, then size things up."""
        mean = self._style.pause
        ticks = min(round(self._random.expovariate(1 / mean)), 3 * mean)
        restless = self._random.random() < self._style.footwork
        yield from plans.shuffle(self._senses, ticks) if restless else [Hold(ticks)]
        yield from self._pick(self._choices())

    def _choices(self) -> Choices:
        style = self._style
        senses = self._senses
        gap = senses.gap
        rise = senses.rise
        if senses.perched:
            return style.perched
        if rise < -1.6 and senses.me.grounded:
            return style.above
        if gap > FAR:
            return style.far
        if rise > 1.2 and gap < 2.2:
            return style.below
        if senses.room_behind < CORNER and gap < 3:
            return style.cornered
        return style.close if gap < CLOSE else style.medium

    def _pick(self, choices: Choices) -> Steps:
        (plan,) = self._random.choices(list(choices), list(choices.values()))
        return plan(self._senses)

    def _begin(self, hold: Hold) -> int:
        buttons = hold.buttons
        if (
            buttons
            and buttons != self._hold.buttons
            and self._random.random() < self._style.fumbles
        ):
            buttons = self._random.choice(_SLIPS)
        self._hands.intend(hold.x * self._senses.toward, hold.y, int(buttons))
        self._hold = hold
        ticks = hold.ticks
        if ticks > 3:  # a shorter one is only a glance before the next
            ticks = round(ticks * self._random.gauss(1, TIMING_SPREAD))
        return max(1, ticks)
