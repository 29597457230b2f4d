"""The strongest bot. It sees as late as the others do, and only what a person could see.

Its reflexes answer what it sees or expects. Everything else is a choice among plans, and it picks
more often those that have paid against this opponent.
"""

import math
from collections import defaultdict, deque
from collections.abc import Callable
from typing import NamedTuple

from game.bots import combos
from game.bots import plans as p
from game.bots.bot import Bot
from game.bots.perception import Perception
from game.bots.plans import GLANCE
from game.bots.script import AWAY, TOWARD, Hold, Plan, Steps
from game.bots.styles import Choices, Style
from game.fighter import DASH, JUMP, NO_BUTTONS, FighterMove, FighterView

MEMORY = 4  # of what followed each action
SLACK = 4  # two waits that differ by no more ticks than this are the same wait


class Guess(NamedTuple):
    """The move that the opponent is expected to make next, and when."""

    move: str
    tick: int  # on which it will begin


class Anticipation:
    """Guesses the opponent's next move from what has followed the same action before.

    It sees only what the opponent's body does, and that late.
    """

    def __init__(self) -> None:
        self._followed: defaultdict[str, deque[tuple[str, int]]]
        self._followed = defaultdict(lambda: deque(maxlen=MEMORY))
        self._since_last_move: dict[str, int] = {}  # each action, and the tick on which it began
        self._doing = ""
        self.guess: Guess | None = None
        self.trust = 0.5  # the share of its recent guesses that came true

    def watch(self, foe: FighterView, tick: int) -> None:
        doing = foe.move or foe.state
        if doing == self._doing:
            return
        self._doing = doing
        if foe.move:
            if self.guess:
                right = self.guess.move == foe.move and abs(tick - self.guess.tick) <= 2 * SLACK
                target = 1.0 if right else 0.0
                self.trust += (target - self.trust) / MEMORY
            for action, began in self._since_last_move.items():
                self._followed[action].append((foe.move, tick - began))
        if foe.move or foe.stunned:
            self._since_last_move.clear()
            self.guess = None
        if not foe.stunned:
            self._since_last_move[doing] = tick
            self.guess = self._usual_after(doing, tick) or self.guess

    def _usual_after(self, action: str, tick: int) -> Guess | None:
        """Return the latest move to have followed this action twice after a like wait."""
        before = self._followed[action]
        for move, wait in reversed(before):
            alike = [other for name, other in before if name == move and abs(other - wait) <= SLACK]
            if len(alike) >= 2:
                return Guess(move, tick + min(alike))
        return None


LEARNING_RATE = 0.2
TEMPERATURE = 4.0  # a plan that gains this much more health is picked e times as often
HORIZON = 90  # a plan is credited with the health won and lost in so many ticks
PATIENCE = 240  # ticks without a hit, after which it stops waiting for them to come
PUNISHES = ("jab", "smash", "sweep", "uppercut")  # by the damage of their combos


def keep_spacing(senses: Perception) -> Steps:
    """Hover just outside their reach, where a miss of theirs can be punished."""
    for _ in range(5):
        yield Hold(4, TOWARD if senses.gap > 3 else AWAY)


def step_back(senses: Perception) -> Steps:
    yield Hold(12, AWAY)


def rush(senses: Perception) -> Steps:
    for _ in range(8):
        if senses.gap < 4.2:
            break
        yield Hold(GLANCE, TOWARD)
    if 3 < senses.gap < 4.6 and abs(senses.rise) < 1:
        yield from combos.dash_in(senses)


def run_down(senses: Perception) -> Steps:
    """Drive them to a wall, then stay back and rise to cut off the way out."""
    for _ in range(20):
        cornered = abs(senses.opponent.x) > senses.stage.right - 1 and senses.gap < 4
        if cornered and senses.me.grounded and not senses.opponent.grounded:
            yield Hold(16, 0, 0, JUMP)
            yield Hold(GLANCE)
            yield Hold(8, 0, 0, JUMP)
            yield from p.fall_on(senses, combos.AIR_POKES)
            return
        if senses.perched and senses.gap < 3:
            yield from p.hunt(senses)
            return
        dashes = senses.me.dash_ready and senses.gap > 4.6
        yield Hold(GLANCE, TOWARD, 0, DASH if dashes else NO_BUTTONS)


def jump_in(senses: Perception) -> Steps:
    yield Hold(8, TOWARD, 0, JUMP)
    yield from p.land(senses, TOWARD)


def kick_off_the_wall(senses: Perception) -> Steps:
    """Back up to the wall and jump off it, which is the quickest way to a charge."""
    for _ in range(12):
        if senses.room_behind < 1 or senses.gap < 2:
            break
        yield Hold(GLANCE, AWAY)
    yield Hold(GLANCE, AWAY, 0, JUMP)
    for _ in range(8):
        yield Hold(2, AWAY)
        if senses.me.on_wall and not senses.me.grounded:
            yield Hold(GLANCE, TOWARD, 0, JUMP)
            return


EXPERT = Style(
    "Spaces, punishes, combos, and learns whatever you repeat",
    close={p.walk_in: 1, keep_spacing: 3, p.dash_past: 1, p.quake: 0.3},
    medium={keep_spacing: 3, p.walk_in: 0.5, rush: 2, p.smash: 0.3, jump_in: 5},
    far={p.walk_in: 2, p.shoot: 0.5, rush: 3, p.climb: 0.3},
    below={keep_spacing: 2, p.uppercut: 1, p.dash_away: 0.5},
    perched={p.hunt: 3, p.climb: 0.5, p.jump_shot: 0.3, keep_spacing: 1},
    above={p.drop_down: 3, p.jump_dive: 0.5, p.hold_the_high_ground: 1},
    cornered={kick_off_the_wall: 2, p.walk_in: 1, p.dash_past: 2},
    threatened={},
    punishes={},
    intercepts={},
    alertness=1,
    pause=2,
    techs=0.9,
    fumbles=0.01,
)
# Situations that only the expert tells apart. In a meeting, the two are about to be within reach.
MEETING: Choices = {
    combos.poke: 3,
    combos.parry: 5,
    step_back: 1,
    p.dash_away: 0.7,
    p.dash_past: 1.3,
}
MEETING_A_JUMPER: Choices = {combos.poke: 3, combos.parry: 4, p.dash_away: 0.5, p.dash_past: 0.7}
JUMPING_IN: Choices = {combos.poke: 5, combos.parry: 6, p.dash_away: 0.7}
MEETING_IN_THE_AIR: Choices = {combos.poke: 6, combos.parry: 0.3, p.dash_away: 0.7}
LULL: Choices = {run_down: 1}
WALL_NEARBY: Choices = {kick_off_the_wall: 6, p.walk_in: 1}

_NEEDS: dict[Plan, Callable[[FighterView], object]] = {
    **dict.fromkeys((rush, p.dash_away, p.dash_past), lambda me: me.dash_ready),
    kick_off_the_wall: lambda me: me.wall_jumps,
    p.climb: lambda me: me.charge < 1,
}

Choice = tuple[int, Plan]  # a situation, and a plan for it


class _Attempt(NamedTuple):
    tick: int
    choice: Choice
    lead: int  # in health, when the plan began


class Expert(Bot):
    """A bot with reflexes, which learns during a fight which of its plans pay."""

    def __init__(self, seed: int, parries: bool = True) -> None:
        super().__init__(EXPERT, seed)
        self._parries = parries
        self._anticipation = Anticipation()
        self._values: defaultdict[Choice, float] = defaultdict(float)
        self._tried: deque[_Attempt] = deque()
        self._reflex: Steps | None = None

    def _notice(self) -> Steps | None:
        senses = self._senses
        self._anticipation.watch(senses.opponent, senses.seen.tick)
        if self._tried and senses.tick >= self._tried[0].tick + HORIZON:
            self._learn()
        me = senses.me
        if senses.tick % 2 or self._steps is self._reflex or me.move or me.stunned:
            return None
        if me.state in ("dash", "squat") or (senses.gap > 5 and not senses.seen.shots):
            return None
        self._reflex = self._defend() or self._punish() or self._meet()
        return self._reflex

    def _defend(self) -> Steps | None:
        senses = self._senses
        if senses.shot_arrives_in < 7:
            return combos.parry(senses) if self._parries else self._evade(TOWARD)
        move, ticks = self._next_blow()
        if not (move and 1 < ticks < 9 and senses.reached_by(move, ticks)):
            return None
        if self._parries and not move.unparryable:
            return combos.parry(senses)
        return self._evade(AWAY if senses.room_behind > 2 else TOWARD)

    def _next_blow(self) -> tuple[FighterMove | None, int]:
        """Return the move that it has seen begin, or else expects, and the ticks until it hits."""
        senses = self._senses
        guess = self._anticipation.guess
        move = senses.their_move
        if move and (ticks := move.startup - senses.opponent.move_tick - senses.delay) > 0:
            return move, ticks
        trusted = self._anticipation.trust > 0.5 and senses.me.since_hit > senses.delay
        if guess and trusted and (move := senses.moves.get(guess.move)):
            return move, guess.tick + move.startup - senses.tick
        return None, 0

    def _evade(self, way: int) -> Steps:
        return p.tap(DASH if self._senses.me.dash_ready else JUMP, way, then=4)

    def _punish(self) -> Steps | None:
        senses = self._senses
        me = senses.me
        foe = senses.opponent
        if foe.down and foe.since_landing < 4 and me.grounded and senses.reaches("quake"):
            return combos.attack(senses, "quake")
        if not (opening := senses.opening):
            return None
        for name in PUNISHES if me.grounded else combos.AIR_POKES:
            if senses.reaches(name) and senses.moves[name].startup <= opening + 2:
                return combos.attack(senses, name)
        if abs(senses.rise) > 1:
            return None
        if me.dash_ready and 2.6 < senses.gap < 4.2 and opening > 7:
            return combos.dash_in(senses)
        return iter([Hold(2, TOWARD)]) if senses.gap < 1.6 + opening / 10 else None

    def _meet(self) -> Steps | None:
        senses = self._senses
        if senses.gap > 3 or senses.opponent.untouchable or not combos.poke_that_reaches(senses):
            return None
        if senses.opponent.stunned:
            return combos.poke(senses)
        if senses.me.grounded:
            return self._pick(MEETING if senses.opponent.grounded else MEETING_A_JUMPER)
        return self._pick(JUMPING_IN if senses.opponent.grounded else MEETING_IN_THE_AIR)

    def _choices(self) -> Choices:
        senses = self._senses
        me = senses.me
        lull = min(me.since_hit, me.since_hurt, senses.seen.round_tick)
        if lull >= PATIENCE and senses.gap > 2 and senses.rise > -1.6:
            return LULL
        has_time = me.grounded and senses.gap > 1.5 + senses.room_behind / 2
        if me.wall_jumps and me.charge < 1 and senses.room_behind < 4.5 and has_time:
            return WALL_NEARBY
        return super()._choices()

    def _pick(self, choices: Choices) -> Steps:
        senses = self._senses
        situation = id(choices)
        plans = [plan for plan in choices if self._can(plan)]
        liking = (self._values[situation, plan] / TEMPERATURE for plan in plans)
        weights = [choices[plan] * math.exp(like) for plan, like in zip(plans, liking, strict=True)]
        (plan,) = self._random.choices(plans, weights)
        self._tried.append(_Attempt(senses.tick, (situation, plan), self._lead()))
        return plan(senses)

    def _can(self, plan: Plan) -> bool:
        if plan is combos.parry:
            return self._parries and not (self._senses.opponent.move or self._senses.perched)
        return plan not in _NEEDS or bool(_NEEDS[plan](self._senses.me))

    def _learn(self) -> None:
        tick, choice, lead = self._tried.popleft()
        if self._senses.seen.tick - self._senses.seen.round_tick <= tick:  # in this same round
            self._values[choice] += LEARNING_RATE * (self._lead() - lead - self._values[choice])

    def _lead(self) -> int:
        return self._senses.seen.me.health - self._senses.opponent.health
