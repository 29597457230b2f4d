"""The one interface between a game's rules and whoever plays."""

from typing import Protocol, TypeVar

View = TypeVar("View", contravariant=True)
Command = TypeVar("Command", covariant=True)


class Controller(Protocol[View, Command]):
    """A person, a ghost, a scripted bot or a squad: the rules cannot tell them apart."""

    def decide(self, view: View, /) -> Command:
        """Look at the game and say what to do."""
