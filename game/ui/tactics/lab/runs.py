"""The lab's training runs, and the settings for the next one."""

from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from game.squad.learning.abstraction import Abstraction, abstraction_names, load_abstraction
from game.squad.learning.brain import DEFAULT_ABSTRACTION, Brain
from game.squad.learning.files import write_new_squad
from game.squad.learning.settings import TrainingSettings
from game.squad.learning.worker import LAB_FIGHTS, TRACE_RACE, LabRun
from game.ui.core.kit import theme
from game.ui.tactics.chart import Curve

COLORS = theme.BLUE, theme.PINK, theme.GREEN, theme.AMBER  # and so the most runs on one chart
LONGEST_LEAD = 60  # fights


@dataclass(frozen=True)
class Recipe:
    settings: TrainingSettings
    abstraction: str

    @property
    def words(self) -> list[str]:
        s = self.settings
        numbers = [f"λ {s.lam:g}", f"α {s.alpha:g}", f"γ {s.gamma:g}", f"ε {s.epsilon:g}"]
        names = [self.abstraction, f"{s.reward} reward", f"v {s.opponent}", s.mode]
        return [s.learner, *numbers, *names]


class Run:
    def __init__(self, recipe: Recipe, abstraction: Abstraction, slot: int, fights: int) -> None:
        self.recipe = recipe
        self.slot = slot
        self.worker = LabRun(Brain(recipe.settings, abstraction), fights)
        self.curve = Curve(COLORS[slot], fights, mark="ABCD"[slot])
        self.saved: tuple[Brain, Path] | None = None

    @property
    def win_rate(self) -> float | None:
        return self.worker.curve[-1].win_rate if self.worker.curve else None

    @property
    def unsaved(self) -> bool:
        brain = self.worker.brain
        return brain.fights > 0 and not (self.saved and self.saved[0] is brain)

    def save(self) -> Path:
        brain = self.worker.brain
        self.saved = brain, write_new_squad("lab", brain)
        return self.saved[1]


class Runs:
    def __init__(
        self,
        settings: TrainingSettings | None = None,
        own_abstraction: tuple[str, Abstraction] | None = None,
        fights: int = LAB_FIGHTS,
    ) -> None:
        settings = settings or TrainingSettings()
        self.abstractions = {name: load_abstraction(name) for name in abstraction_names()}
        self.abstractions.update([own_abstraction] if own_abstraction else [])
        name = own_abstraction[0] if own_abstraction else DEFAULT_ABSTRACTION[settings.learner]
        self.recipe = Recipe(settings, name)  # for the next run
        self.fights = fights
        self.all: list[Run] = []
        self.shown: Run | None = None  # the one whose squad the pages show
        self._before_race: Recipe | None = None
        self._blank = Brain(settings, self.abstractions[name])

    @property
    def brain(self) -> Brain:
        return self.shown.worker.brain if self.shown else self._blank

    @property
    def under_way(self) -> list[Run]:
        return [run for run in self.all if not run.worker.finished]

    @property
    def paused(self) -> bool:
        return any(run.worker.paused for run in self.under_way)

    @property
    def unsaved(self) -> list[Run]:
        return [run for run in self.all if run.unsaved]

    @property
    def crowded_out(self) -> list[Run]:
        """What one more run would push off the chart."""
        return self.all[: 1 - len(COLORS)]

    def update(self) -> None:
        slowest = min((run.worker.fights for run in self.under_way), default=0)
        for run in self.under_way:  # a race is between learners, not between processors
            run.worker.hold(run.worker.fights > slowest + LONGEST_LEAD)
        for run in self.all:
            run.worker.poll()
            if points := run.worker.curve[run.curve.count :]:
                run.curve.extend(points)

    def train(self) -> None:
        """Earlier runs stop where they are, and stay on the chart."""
        self._check(self.recipe)
        self.stop()
        self._add(self.recipe)

    def race(self) -> None:
        self.reset()
        self._before_race = self.recipe
        for settings in TRACE_RACE:
            self.recipe = Recipe(settings, DEFAULT_ABSTRACTION[settings.learner])
            self._add(self.recipe)

    def pause(self, paused: bool) -> None:
        for run in self.under_way:
            run.worker.pause(paused)

    def stop(self) -> None:
        for run in self.under_way:
            run.worker.stop()

    def reset(self) -> None:
        self.stop()
        self.all, self.shown = [], None
        if self._before_race and self.recipe.settings in TRACE_RACE:  # which train a poor squad
            self.recipe = self._before_race

    def change(self, **changes: object) -> None:
        self.recipe = Recipe(replace(self.recipe.settings, **changes), self.recipe.abstraction)

    def _check(self, recipe: Recipe) -> None:
        """Raises UserError for a state too large for its learner, before any run is stopped."""
        Brain(recipe.settings, self.abstractions[recipe.abstraction])

    def _add(self, recipe: Recipe) -> None:
        del self.all[: len(self.crowded_out)]
        slot = min(set(range(len(COLORS))) - {run.slot for run in self.all})
        self.shown = Run(recipe, self.abstractions[recipe.abstraction], slot, self.fights)
        self.all.append(self.shown)
