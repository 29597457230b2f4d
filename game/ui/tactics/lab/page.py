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
        self.runs = runs
        self.unless_unsaved = unless_unsaved

    @property
    def four_action_brain(self) -> ActionBrain:
        """The brain on show, for the pages that are offered only with four actions."""
        assert isinstance(self.runs.brain, ActionBrain)
        return self.runs.brain

    def enter(self) -> None:
        """Prepare the page when it is turned to, or when its squad is swapped for another."""
