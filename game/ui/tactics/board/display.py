"""A battle, played at the pace of its picture."""

from collections import deque

from game.ai.controller import Explanation, explanation_of
from game.battles.log import BattleLog
from game.battles.matchup import Matchup, Person
from game.squad import learned
from game.squad.layers.explain import Reasons
from game.squad.tactician.rating import TurnReasons
from game.tactics import Battle, BattleView, Preview, Team, Tile, Unit
from game.ui.core import Sound
from game.ui.tactics.board.animation import Animation

FASTEST_SOUND = 4  # any faster, and a battle is only a rattle
# How fast an AI's turn is shown: before the first blow, in a lull, and when someone is hit.
OPENING_PACE, QUIET_PACE, BLOW_PACE = 4.5, 1.5, 0.8
READING_TICKS = 190  # for which a sentence stays up, at the least
DECIDED, FINISHING_PACE = 0.95, 4


class BattleDisplay:
    def __init__(self, matchup: Matchup, number: int, sound: Sound | None = None) -> None:
        self.people = {team: Person() for team in matchup.people}
        self.runner = matchup.runner(number, self.people)
        start = self.runner.view
        self.animation = Animation(start, self._play_sound)
        self.log = BattleLog(start)
        self.seen = start  # the board that the latest decision was made on
        self.explanation: Explanation | None = None
        self.steps: deque[Preview] = deque()  # the command being shown, and the rest of its turn
        self.turn = 0  # the latest to have begun
        self.ticks_over = 0
        self.told: tuple[Unit, Explanation | None] | None = None  # the decision to put in words
        self._unread = 0  # ticks
        self._untold = False
        self._matchup = matchup
        self._sound = sound
        self._speed = self._pace = self._hurry = 1.0

    @property
    def view(self) -> BattleView:
        """The battle as far as it has been shown. The runner is up to one turn ahead."""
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

    @property
    def route(self) -> list[Tile]:
        """From where the command being shown began, to the end of the turn."""
        return [self.view.me.tile, *(tile for step in self.steps for tile in step.path)]

    @property
    def target(self) -> int | None:
        """Whom the active unit has in mind."""
        struck = (
            hit.target
            for step in self.steps
            for hit in step.hits
            if hit.attacker is not None and not hit.reaction
        )
        return next(struck, self.reasons.order.target.id if self.reasons else None)

    def update(self, speed: float = 1) -> None:
        """At the usual speed, a turn with a sentence waits until the last has been read."""
        speed *= self._hurry
        self._speed, self._unread = speed * self._pace, self._unread - 1
        self.animation.update(self._speed, held=self._untold and speed <= 1)
        while self.animation.idle:
            if self.steps:
                self.log.add(self.steps.popleft())
            if self.view.over or self.waiting:
                break
            self._show_next()
        if self.waiting:  # an old decision would only mislead a person
            self.seen, self.explanation = self.view, None
            self.told = self.told if self._unread > 0 else None
        elif self._untold and self._unread <= 0:
            self.told, self._unread = (self.seen.me, self.explanation), READING_TICKS
            self._untold = False
        self.ticks_over += self.view.over

    @property
    def decided(self) -> bool:
        """One side has been all but sure to win for a whole round."""
        chances = [
            turn.chance for turn in self.log.turns if turn.start.round >= self.view.round - 1
        ]
        return self.view.round > 1 and max(min(chances), 1 - max(chances)) >= DECIDED

    def finish(self) -> None:
        """The tactician takes over from the people, and the rest is shown quickly."""
        blue, red = (
            learned("", self._matchup.adviser(team)).make(0) if team in self.people else squad
            for team, squad in zip(Team, self.runner.squads, strict=True)
        )
        self.runner.squads, self.people, self._hurry = (blue, red), {}, FINISHING_PACE

    def rewind(self, view: BattleView) -> None:
        self.runner.battle = Battle(view)
        self.steps.clear()
        self.log.rewind(view)
        self.animation.play([], view)
        self.seen = view

    def _show_next(self) -> None:
        thinks = not self.steps and self.person is None
        if not self.steps:
            self._decide()
        self.animation.play(self.steps[0].events, self.steps[0].after, thinks)

    def _decide(self) -> None:
        """A person's next command, or all of an AI's turn: its pace depends on how it ends."""
        view, runner = self.view, self.runner
        self.turn, self.seen, self._pace = view.turn, view, 1
        self._step()
        self.explanation = explanation_of(runner.squads[view.me.team])
        if self.person:
            self.told, self._unread, self._untold = None, 0, False
        else:
            while runner.view.turn == view.turn and not runner.view.over:
                self._step()
            quiet = QUIET_PACE if any(turn.hits for turn in self.log.turns) else OPENING_PACE
            blow, why = any(step.hits for step in self.steps), self.explanation
            self._pace = BLOW_PACE if blow else quiet
            if why and isinstance(why.detail, TurnReasons):
                self._untold = bool(why.detail.sentence)
            else:  # such a squad does not say which of its turns are quiet
                self._untold = blow or self._unread <= 0

    def _step(self) -> None:
        events = self.runner.step()
        self.steps.append(Preview(self.runner.view, tuple(events)))

    def _play_sound(self, name: str) -> None:
        if self._sound and self._speed <= FASTEST_SOUND:
            self._sound.play(name)
