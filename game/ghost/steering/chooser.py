"""Follows the player's habit, unless another action is wanted by more than it costs."""

from collections import deque
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from game.ai.recall_ghost import STRIDE, chances
from game.fighter.view import FighterView, FightView
from game.ghost.recall.memory import Candidate
from game.ghost.recall.senses import Percept
from game.ghost.steering.actions import (
    DASHES,
    MOVEMENTS,
    STICK_ONLY,
    STRIKES,
    ClipAction,
    action_at,
)
from game.ghost.steering.repertoire import ActionClip, Repertoire, starter_repertoire
from game.ghost.steering.situation import FightSituation, situation

# What it costs to do other than habit would, in points of health
RECALLED_COST = 0.45  # the player did it in one of the nearest moments
OWN_COST = 0.8  # the player often does it at this range
BORROWING_COST = 2.4  # only a starter has; a rare move of the player's costs something between
RECENT = 150  # choices, over which the borrowed share is taken
LINGER_TICKS = 60  # for which a choice against habit is the one that is explained

Wants = Callable[[FightSituation], Sequence[float]]  # a number for each action


class ChosenMoment(NamedTuple):
    view: FightView
    situation: FightSituation
    habit: ClipAction  # what the pure ghost would have done
    action: ClipAction
    wanted: dict[ClipAction, float]  # of each action that it could have taken, before the cost
    moment: Candidate
    lender: str  # the starter whose moment that is, if it is not the player's own


class Chooser:
    """Give `steer` to a `RecallFighter`."""

    def __init__(self, wants: Wants, seed: int) -> None:
        self.latest: ChosenMoment | None = None
        self._departure: ChosenMoment | None = None
        self._wants = wants
        self._random = Random(seed)
        self._own, self._starters = Repertoire(), starter_repertoire()
        self._noted: set[int] = set()
        self._borrowed = deque([False] * RECENT, maxlen=RECENT)

    @property
    def borrowed_share(self) -> float:
        return sum(self._borrowed) / RECENT

    @property
    def telling(self) -> ChosenMoment | None:
        """The choice that is most worth explaining."""
        latest, departure = self.latest, self._departure
        recent = latest and departure and 0 <= latest.view.tick - departure.view.tick < LINGER_TICKS
        return departure if recent else latest

    def forget_choices(self) -> None:
        self.latest = self._departure = None
        self._borrowed.extend([False] * RECENT)

    def steer(self, senses: Percept, recalled: list[Candidate]) -> list[Candidate]:
        now, seen = senses.now, senses.seen
        assert isinstance(now, FightView) and isinstance(seen, FightView)
        found = situation(now, seen)
        if found is None:
            return self._while_busy(now.me, recalled)

        by_action = self._note(found, recalled)
        habit = ClipAction.WAIT
        if recalled:
            (usual,) = self._random.choices(recalled, chances([m.cost for m in recalled]))
            habit = action_at(usual.memory, usual.tick)
            by_action[habit] = usual
        costs = self._costs(found, now.me) | dict.fromkeys(by_action, RECALLED_COST)
        if habit in costs:
            costs[habit] = 0
        if not costs:
            return recalled
        wants = self._wants(found)
        action = max(costs, key=lambda action: wants[action] - costs[action])

        moment, lender = by_action.get(action), ""
        if moment is None or (action in dict(found.landing) and self._sooner(found, moment)):
            example = self._random.choice(self._examples(found)[action])
            moment, lender = example.candidate(senses), example.lender
        wanted = {action: wants[action] for action in (*costs, habit)}
        self.latest = ChosenMoment(now, found, habit, action, wanted, moment, lender)
        self._borrowed.append(bool(lender))
        if action != habit and not (action in STICK_ONLY and self.telling is self._departure):
            self._departure = self.latest
        return [moment]

    def _while_busy(self, me: FighterView, recalled: list[Candidate]) -> list[Candidate]:
        """Once it has left habit, a press of habit's would come out late and spoil its plan."""
        if not self.latest or self.latest.action == self.latest.habit:
            return recalled
        # A jump may catch a fall, and a step back would turn a waiting follow-up around.
        harmless = MOVEMENTS if me.stunned else (ClipAction.WAIT, ClipAction.RUN_IN)
        return [m for m in recalled if action_at(m.memory, m.tick) in harmless]

    def _note(
        self, found: FightSituation, recalled: list[Candidate]
    ) -> dict[ClipAction, Candidate]:
        """Keep these moments for later, and return the nearest of each action."""
        nearest = {}
        for moment in reversed(recalled):
            nearest[action_at(moment.memory, moment.tick)] = moment
            if moment.tick not in self._noted:
                self._noted.add(moment.tick)
                example = ActionClip(moment.memory, moment.tick)
                self._own.add(found.stance == "air", found.range, example)
        return nearest

    def _sooner(self, found: FightSituation, moment: Candidate) -> bool:
        """Whether the player has a moment with the same press, but not late in its clip."""
        action = action_at(moment.memory, moment.tick)
        late = action != action_at(moment.memory, moment.tick, within=STRIDE)
        return late and action in self._own.of(found.stance == "air", found.range)

    def _examples(self, found: FightSituation) -> dict[ClipAction, deque[ActionClip]]:
        where = found.stance == "air", found.range
        return self._starters.of(*where) | self._own.of(*where)

    def _costs(self, found: FightSituation, me: FighterView) -> dict[ClipAction, float]:
        """Of the actions that there is a moment for, without those that plainly cannot work."""
        landing, costs = dict(found.landing), {}
        own = self._own.of(found.stance == "air", found.range)
        most = max((len(own[action]) for action in own if action not in MOVEMENTS), default=1)
        for action in self._examples(found):
            if action in STICK_ONLY or (action in MOVEMENTS and action in own):
                costs[action] = OWN_COST
            elif action in landing or action not in STRIKES:
                rarity = 1 - len(own.get(action, ())) / most
                costs[action] = OWN_COST + rarity * (BORROWING_COST - OWN_COST)
        return costs if me.dash_ready else {a: costs[a] for a in costs if a not in DASHES}
