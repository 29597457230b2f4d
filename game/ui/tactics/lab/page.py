"""One of the lab's pages."""

from collections.abc import Callable

from game.squad.four_actions.brain import ActionBrain
from game.squad.lab import Run, Runs
from game.ui.core import App, Scene

# Given a verb, what it does, and the runs that this would drop: offers to save them first.
Safeguard = Callable[[str, Callable[[], object], list[Run]], None]


class Page(Scene):
    """The lab runs it in place of the app, and adds its own keys and its frame."""

    title = ""

    def __init__(self, app: App, runs: Runs, unless_unsaved: Safeguard) -> None:
        super().__init__(app)
        self.runs, self.unless_unsaved = runs, unless_unsaved

    @property
    def four_action_brain(self) -> ActionBrain:
        """For the pages that the lab offers only with such a squad."""
        assert isinstance(self.runs.brain, ActionBrain)
        return self.runs.brain

    def enter(self) -> None:
        """The page has been turned to, or the squad on it has been swapped for another."""
