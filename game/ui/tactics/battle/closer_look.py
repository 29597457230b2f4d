"""Which action or value of a watched decision has been chosen, to be lit on the board."""

from game.squad.layers.explain import Reasons
from game.squad.layers.operational import Action
from game.ui.tactics.board.spotlight import Spotlight, article_values, light_action, light_value


class CloserLook:
    """The four actions and then the values are numbered in one row."""

    def __init__(self) -> None:
        self.number: int | None = None
        self.light: Spotlight | None = None

    @property
    def action(self) -> Action | None:
        if self.number is None or self.number >= len(Action):
            return None
        return Action(self.number)

    @property
    def value(self) -> int | None:
        """The chosen item's place among the article's values, if it is one of them."""
        if self.number is None or self.number < len(Action):
            return None
        return self.number - len(Action)

    def choose(self, why: Reasons, number: int) -> None:
        values = article_values(why)
        self.number = number % (len(Action) + len(values))
        if self.number < len(Action):
            self.light = light_action(why, Action(self.number))
        else:
            self.light = light_value(why, values[self.number - len(Action)])

    def step(self, why: Reasons, step: int) -> None:
        """Move the choice along. The first step goes to the action that the unit chose."""
        if self.number is None:
            self.choose(why, why.action or 0)
        else:
            self.choose(why, self.number + step)

    def follow(self, why: Reasons | None) -> None:
        """Keep the choice when the battle is stepped on to another decision."""
        if why is None:
            self.light = None
        elif self.number is not None and (self.light is None or self.light.why is not why):
            self.choose(why, self.number)

    def close(self) -> None:
        self.number = None
        self.light = None
