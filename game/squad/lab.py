"""The lab's training runs, and the settings for the next one."""

from typing import NamedTuple

from msgspec.structs import asdict, replace

from game.squad.brain import Brain
from game.squad.files import blank_brain
from game.squad.four_actions.learners import MAX_TABLE_STATES, AdditiveBrain, ClassicBrain
from game.squad.layers.state import Abstraction, abstraction_names, load_abstraction
from game.squad.training import USUAL, LearnerName, TrainingSettings
from game.squad.worker import LabRun
from game.tactics import Board, Roster

MARKS = "ABCD"  # of the runs, and so the most on one chart


class Length(NamedTuple):
    """How many battles train a run, and how many then score it."""

    training: int
    tests: int


LENGTHS = {
    "additive": Length(training=30_000, tests=1000),
    "classic": Length(training=30_000, tests=1000),
    "tactician": Length(training=600, tests=400),
}


def usual_state(learner: LearnerName) -> str:
    return (ClassicBrain if learner == "classic" else AdditiveBrain).usual_abstraction


class Recipe(NamedTuple):
    """The settings and the abstraction that a run trains with."""

    settings: TrainingSettings
    abstraction: str  # the tactician has no use for one

    @property
    def words(self) -> list[str]:
        s = self.settings
        numbers = [f"λ {s.lam:g}", f"α {s.alpha:g}", f"γ {s.gamma:g}", f"ε {s.epsilon:g}"]
        state = "whole turns" if s.learner == "tactician" else self.abstraction
        names = [state, f"{s.reward} reward", f"v {s.opponent}", s.mode]
        return [s.learner, *numbers, *names]


class Run(LabRun):
    """One training run, with its recipe and its mark on the chart."""

    def __init__(self, recipe: Recipe, blank: Brain, slot: int, fights: int, tests: int) -> None:
        super().__init__(blank, fights, final_tests=tests)
        self.recipe = recipe
        self.slot = slot
        self.mark = MARKS[slot]

    @property
    def win_rate(self) -> float | None:
        """The win rate of the squad as it stands if that was tested, or else of recent tests."""
        latest = self.score or (self.curve[-1] if self.curve else None)
        return latest.win_rate if latest else None

    @property
    def unsaved(self) -> bool:
        return self.brain.fights > 0 and not self.saved_as


class Runs:
    """The runs on the lab's chart, and the recipe for the next."""

    def __init__(
        self,
        settings: TrainingSettings | None = None,
        own_abstraction: tuple[str, Abstraction] | None = None,
        fights: int | None = None,
        board: Board | None = None,
        roster: Roster | None = None,
    ) -> None:
        """Without `fights`, each learner trains and is tested for as long as suits it."""
        settings = settings or USUAL["tactician"]
        self.abstractions = {name: load_abstraction(name) for name in abstraction_names()}
        state = usual_state(settings.learner)
        if own_abstraction:
            state, abstraction = own_abstraction
            self.abstractions[state] = abstraction
        self.recipe = Recipe(settings, state)  # for the next run
        self.fights = fights
        self.board = board
        self.roster = roster
        self.all: list[Run] = []
        self.shown: Run | None = None  # the one whose squad the pages show
        self.blank = self._blank(self.recipe)

    @property
    def brain(self) -> Brain:
        return self.shown.brain if self.shown else self.blank

    @property
    def axis(self) -> int:
        """The fights at the chart's right edge."""
        return max((run.length for run in self.all), default=self._length(self.recipe).training)

    @property
    def under_way(self) -> list[Run]:
        return [run for run in self.all if not run.finished]

    @property
    def paused(self) -> bool:
        return any(run.paused for run in self.under_way)

    @property
    def crowded_out(self) -> list[Run]:
        """What one more run would push off the chart."""
        return self.all[: 1 - len(MARKS)]

    def update(self) -> None:
        for run in self.all:
            run.poll()

    def train(self) -> None:
        """Start a new run. Earlier runs stop where they are, and stay on the chart."""
        self._blank(self.recipe)  # may refuse a state, and then no run has been stopped
        self.stop()
        self._add(self.recipe)

    def pause(self, paused: bool) -> None:
        for run in self.under_way:
            run.pause(paused)

    def stop(self) -> None:
        for run in self.under_way:
            run.stop()

    def reset(self) -> None:
        self.stop()
        self.all = []
        self.shown = None

    def change(self, **changes: object) -> None:
        self.recipe = Recipe(replace(self.recipe.settings, **changes), self.recipe.abstraction)

    def use_learner(self, learner: LearnerName) -> None:
        """Change the learner, with its usual state and numbers except where others were picked."""
        settings, state = self.recipe
        too_large = learner == "classic" and self.abstractions[state].size > MAX_TABLE_STATES
        if too_large or state == usual_state(settings.learner):
            state = usual_state(learner)
        was = asdict(USUAL[settings.learner])
        picked = {field: now for field, now in asdict(settings).items() if now != was[field]}
        self.recipe = Recipe(replace(USUAL[learner], **picked), state)
        self.blank = self._blank(self.recipe)

    def _blank(self, recipe: Recipe) -> Brain:
        abstraction = self.abstractions[recipe.abstraction]
        return blank_brain(recipe.settings, self.board, self.roster, abstraction)

    def _length(self, recipe: Recipe) -> Length:
        return Length(self.fights, self.fights) if self.fights else LENGTHS[recipe.settings.learner]

    def _add(self, recipe: Recipe) -> None:
        del self.all[: len(self.crowded_out)]
        slot = min(set(range(len(MARKS))) - {run.slot for run in self.all})
        self.shown = Run(recipe, self._blank(recipe), slot, *self._length(recipe))
        self.all.append(self.shown)
