"""One of the lab's pages."""

from collections.abc import Callable, Sequence

from game.squad.four_actions.brain import ActionBrain
from game.squad.lab import Run, Runs
from game.ui.core import App
from game.ui.core.kit import Canvas, Key

BODY = 0, 70, 1280, 600  # between the tabs and the hints

# Given a verb, what it does, and the runs that this would drop: offers to save them first.
Safeguard = Callable[[str, Callable[[], object], list[Run]], None]


class Page:
    title = ""

    def __init__(self, app: App, runs: Runs, unless_unsaved: Safeguard) -> None:
        self.unless_unsaved = unless_unsaved
        self.app = app
        self.runs = runs

    @property
    def four_action_brain(self) -> ActionBrain:
        """For the pages that the lab offers only with such a squad."""
        assert isinstance(self.runs.brain, ActionBrain)
        return self.runs.brain

    def enter(self) -> None:
        """The page has been turned to, or the squad on it has been swapped for another."""

    def update(self) -> None:
        """One tick."""

    def draw(self, canvas: Canvas) -> None:
        """Into BODY."""

    def keys(self) -> Sequence[Key]:
        """Its own, beside those of the lab."""
        return []
