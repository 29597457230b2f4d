"""A battle, played at the pace of its picture."""

from game.ai.controller import Explanation, explanation_of
from game.play.contest import Contest, Person
from game.squad.inspect.explain import Reasons
from game.tactics.battle import Battle
from game.tactics.board import Tile
from game.tactics.events import Event, Moved
from game.tactics.view import BattleView
from game.ui.core.sound.mixer import Sound
from game.ui.tactics.board.animation import Animation

FASTEST_SOUND = 4  # any faster, and a battle is only a rattle


class BattleDisplay:
    def __init__(self, contest: Contest, number: int, sound: Sound | None = None) -> None:
        self.people = {team: Person() for team in contest.people}
        self.runner = contest.runner(number, self.people)
        start = self.runner.view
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
        """The battle as far as it has been shown. The runner is one command ahead."""
        return self.animation.view

    @property
    def person(self) -> Person | None:
        """Whoever is in command just now, if that is not an AI."""
        return None if self.view.over else self.people.get(self.view.me.team)

    @property
    def reasons(self) -> Reasons | None:
        detail = self.explanation and self.explanation.detail
        return detail if isinstance(detail, Reasons) else None

    @property
    def waiting(self) -> bool:
        return self.person is not None and self.animation.idle and not self.person.commands

    def update(self, speed: float = 1) -> None:
        self._speed = speed
        self.animation.update(speed)
        while self.animation.idle and not self.view.over and not self.waiting:
            self._next_command()
        if self.animation.idle:
            self.seen, self.route = self.view, []
        if self.waiting:  # an old decision would only mislead a person
            self.explanation = None
        self.ticks_over += self.view.over

    def rewind(self, view: BattleView) -> None:
        self.runner.battle = Battle(view)
        self.animation.play([], view)

    def _next_command(self) -> None:
        before, by_person = self.view, self.person is not None
        events = self.runner.step()
        begins = before.turn != self.turn
        if begins:
            self.turn, self.seen = before.turn, before
            self.explanation = explanation_of(self.runner.squads[before.me.team])
        self.route = _route(events)
        self.animation.play(events, self.runner.view, think=begins and not by_person)

    def _play_sound(self, name: str) -> None:
        if self._sound and self._speed <= FASTEST_SOUND:
            self._sound.play(name)


def _route(events: list[Event]) -> list[Tile]:
    """A walk that is shot at comes in parts, and each begins where the last one ended."""
    paths = [event.path for event in events if isinstance(event, Moved)]
    return [paths[0][0], *(tile for path in paths for tile in path[1:])] if paths else []
