"""A ghost that learns, by SARSA(λ), which of its moments pay against its player."""

from collections.abc import Sequence

from game.ai.controller import Learner, Outcome
from game.ai.sarsa import Episode, Sarsa
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import InputFrame
from game.fighter.view import FightView
from game.ghost.library.file import Ghost
from game.ghost.player import GhostPlayer, Steering
from game.ghost.steering.actions import ClipAction
from game.ghost.steering.chooser import Chooser, ChosenMoment
from game.ghost.steering.findings import LEAST_TRIES, Findings
from game.ghost.steering.ratings import TileRatings
from game.ghost.steering.situation import FightSituation, step_closer
from game.ghost.steering.study import Study

STUDY_TICKS = 3 * 60 * TICKS_PER_SECOND  # a count and not a time, so that a seed repeats
GAMMA = 0.98  # for each tick, since one step may be a whole move
LAMBDA = 0.6
CAUTION = 1.5  # times what damage taken counts, since a player punishes better than their ghost
CURIOSITY = 4.0  # while it studies, what an attack or a parry is worth just for being untried
CURIOUS_TRIES = 5  # which halve that
PATIENCE = 4 * TICKS_PER_SECOND  # with no hit: a stand-off teaches nothing, and is dull to fight
CLOSING = 2.5  # what a step toward the opponent is worth after that


class RivalGhost(GhostPlayer, Learner):
    """Run its `study` a little at a time if there is a screen to keep alive, or else just fight."""

    def __init__(self, ghost: Ghost, seed: int, study_ticks: int = STUDY_TICKS) -> None:
        super().__init__(ghost, seed)
        self.ratings = TileRatings()
        self.findings = Findings()
        self.chooser = Chooser(self._wants, seed + 1)
        self.recall.steer = self.chooser.steer
        self.study = Study(ghost, seed + 2, study_ticks, self.recall, self, self._after_study)
        self._sarsa = Sarsa(self.ratings, 1, GAMMA, LAMBDA, epsilon=0, faintest=0.08)
        self._episode = Episode(self._sarsa)
        self._learned_from: ChosenMoment | None = None
        self._ticks = 0  # since that choice
        self._lull = 0

    def decide(self, view: FightView) -> InputFrame:
        self.study.finish()
        return super().decide(view)

    def observe(self, outcome: Outcome[FightView, InputFrame]) -> None:
        choice = self.chooser.latest
        if choice is None or self.model_name != "recall":
            return
        if choice is not self._learned_from:
            self._sarsa.gamma = GAMMA**self._ticks
            self._learned_from, self._ticks = choice, 0
            self.ratings.count(choice.situation, choice.action)
            self._episode.advance((choice.situation, choice.action))
        self._ticks += 1
        self._lull = 0 if outcome.reward or outcome.done else self._lull + 1
        self._episode.reward += outcome.reward * (CAUTION if outcome.reward < 0 else 1)
        self.findings.watch(outcome, choice.situation.doing)
        if outcome.done:
            self._episode.advance(None)

    def _wants(self, found: FightSituation) -> Sequence[float]:
        wants = list(self.ratings.of(found))
        if self._lull > PATIENCE and (step := step_closer(found)):
            wants[step] += CLOSING
        if not self.study.done:
            tries = self.ratings.tries(found)
            for action in ClipAction.PARRY, ClipAction.SHOT, *dict(found.landing):
                wants[action] += CURIOSITY / (1 + tries[action] / CURIOUS_TRIES)
        return wants

    def _after_study(self) -> None:
        self._episode = Episode(self._sarsa)
        self._lull = 0
        self.chooser.forget_choices()
        self.recall.known = self.recall.unknown = 0
        self.recall.decision = None

    # Explaining

    @property
    def activity(self) -> str:
        return "learning" if self.model_name == "recall" else ""

    @property
    def status(self) -> str:
        if self.model_name != "recall":
            return super().status
        return f"Rival · {self.chooser.borrowed_share:.0%} borrowed from the starters"

    @property
    def steering(self) -> Steering | None:
        if not (choice := self.chooser.telling):
            return None
        gain = choice.wanted[choice.action] - choice.wanted[choice.habit]
        why = f"It expects {gain:.1f} more health from this than from habit."
        found, pressed = choice.situation, choice.action.name.lower()
        move = dict(found.landing).get(choice.action, pressed)
        finding = self.findings.by_cue.get((found.doing, move))
        if finding and finding.worked and finding.tries >= LEAST_TRIES and not found.after:
            why = finding.sentence("{}")
        if choice.action == choice.habit:
            why = "Nothing else pays enough here to break the habit."
        return Steering("Rival", choice, why)
