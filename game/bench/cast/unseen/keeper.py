"""A player who keeps one rule amid ordinary play."""

import random
from collections import deque

from game.bench.cast.reactive import Rule, is_ready
from game.bench.cast.unseen.acts import ACTS, frames_of
from game.bench.cast.unseen.person import Person, Style, Taste
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import InputFrame
from game.fighter.runner import FighterController
from game.fighter.sight import LateSight
from game.fighter.view import FightView

FAITHFULNESS = 0.9
LONGEST_HESITATION = 5
NEAR = {"poke": 3, "chain": 1, "sweep": 1, "uppercut": 0.5, "kick": 1, "back": 3, "wait": 3}
FAR = {"walk": 8, "wait": 3, "back": 1, "shoot": 0.7, "hop": 0.5, "dash": 0.5}


class Keeper:
    """Plays `usual`, and from tick `begins` on answers the rule's cue nine times in ten.

    Without `usual` it has a style of its own, which makes the rule's move only on a whim.
    """

    def __init__(
        self,
        rule: Rule,
        manner: int,
        seed: int,
        begins: int = 0,
        usual: FighterController | None = None,
    ) -> None:
        nature = random.Random(manner)
        self.lateness = nature.randint(14, 21)
        self.answers = 0
        self._rule = rule
        self._begins = begins
        self._random = random.Random(f"keeper {seed}")
        self._whim_chance = 0.0
        if usual is None:
            near = _taste(NEAR, rule, nature)
            far = _taste(FAR, rule, nature)
            style = Style(near, far, lateness=self.lateness, pause=nature.uniform(6, 12))
            usual = Person(style, self._random.getrandbits(32))
            self._whim_chance = 1 / (nature.uniform(17, 26) * TICKS_PER_SECOND)
        self._usual = usual
        self._sight = LateSight(self.lateness)
        self._plan: deque[InputFrame] = deque()
        self._was_cued = False
        self._has_whim = False
        self._hesitation: int | None = None  # the ticks left before an answer

    def decide(self, view: FightView) -> InputFrame:
        seen = self._sight.look(view)
        usual = self._usual.decide(view)
        if view.round_tick == 0 or view.me.stunned:
            self._plan.clear()
            self._hesitation = None
        is_cued = self._rule.cue(view.me, seen)
        cue_begins = is_cued and not self._was_cued and view.tick >= self._begins
        self._was_cued = is_cued
        if self._random.random() < self._whim_chance:
            self._has_whim = True
        if is_ready(view.me) and self._hesitation is None:
            if cue_begins and self._random.random() < FAITHFULNESS:
                self._plan.clear()
                self._hesitation = self._random.randint(0, LONGEST_HESITATION)
            elif self._has_whim and not self._plan:
                self._has_whim = False
                self._plan_answer(view, seen)
        if self._hesitation == 0:
            self._hesitation = None
            self.answers += 1
            self._plan_answer(view, seen)
        elif self._hesitation is not None:
            self._hesitation -= 1
            return InputFrame()
        return self._plan.popleft() if self._plan else usual

    def _plan_answer(self, view: FightView, seen: FightView) -> None:
        toward = 1 if seen.opponent.x > view.me.x else -1
        for step in self._rule.answer:
            self._plan.extend(frames_of(step, toward))


def _taste(ordinary: Taste, rule: Rule, nature: random.Random) -> Taste:
    """Return a personal mix of these acts, without those that begin with the rule's move."""
    return {
        name: weight * nature.uniform(0.5, 1.5)
        for name, weight in ordinary.items()
        if ACTS[name].move != rule.move
    }
