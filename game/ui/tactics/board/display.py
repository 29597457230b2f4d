"""A match, played at the pace of its picture."""

from collections import deque

from game.squad.inspect.explain import Explanation, explain
from game.tactics.board import Tile
from game.tactics.commands import Command
from game.tactics.events import Event, Moved
from game.tactics.runner import BattleRunner, SquadController
from game.tactics.view import BattleView
from game.ui.core.sound.mixer import Sound
from game.ui.tactics.board.animation import Animation

FASTEST_SOUND = 4  # any faster, and a battle is only a rattle


class Person:
    """A `Controller[BattleView, Command]` like any squad, except that it is waited for."""

    def __init__(self) -> None:
        self.commands: deque[Command] = deque()

    def decide(self, view: BattleView) -> Command:
        return self.commands.popleft()


class BattleDisplay:
    def __init__(
        self,
        start: BattleView,
        blue: SquadController,
        red: SquadController,
        sound: Sound | None = None,
    ) -> None:
        self.match = BattleRunner(start, blue, red)
        self.animation = Animation(start, self._play_sound)
        self.seen = start  # the board that the latest decision was made on
        self.explanation: Explanation | None = None
        self.route: list[Tile] = []  # of the move that is being shown
        self.turn = 0  # the latest to have begun
        self.ticks_over = 0
        self._sound = sound
        self._speed = 1.0

    @property
    def view(self) -> BattleView:
        """The battle as far as it has been shown. The match itself is one command ahead."""
        return self.animation.view

    @property
    def person(self) -> Person | None:
        """Whoever is in command just now, if that is not an AI."""
        squad = self.match.squads[self.view.me.team]
        return squad if isinstance(squad, Person) and not self.view.over else None

    @property
    def waiting(self) -> bool:
        return self.person is not None and self.animation.idle and not self.person.commands

    def update(self, speed: float = 1) -> None:
        self._speed = speed
        self.animation.update(speed)
        while self.animation.idle and not self.view.over and not self.waiting:
            self._next_command()
        if self.animation.idle:
            self.seen, self.explanation, self.route = self.view, self._last_word(), []
        self.ticks_over += self.view.over

    def rewind(self, view: BattleView) -> None:
        self.match.rewind(view)
        self.animation.play([], view)

    def _next_command(self) -> None:
        before, by_person = self.view, self.person is not None
        events = self.match.step()
        begins = before.turn != self.turn
        if begins:
            self.turn, self.seen = before.turn, before
            self.explanation = explain(self.match.squads[before.me.team])
        self.route = _route(events)
        self.animation.play(events, self.match.view, think=begins and not by_person)

    def _last_word(self) -> Explanation | None:
        """The decision that ended a battle stays up; an old one would only mislead a person."""
        return self.explanation if self.view.over else None

    def _play_sound(self, name: str) -> None:
        if self._sound and self._speed <= FASTEST_SOUND:
            self._sound.play(name)


def _route(events: list[Event]) -> list[Tile]:
    """A walk that is shot at comes in parts, and each begins where the last one ended."""
    paths = [event.path for event in events if isinstance(event, Moved)]
    return [paths[0][0], *(tile for path in paths for tile in path[1:])] if paths else []
