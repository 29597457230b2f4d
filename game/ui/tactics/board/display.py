"""A battle, played at the pace of its picture."""

from game.battles.log import BattleLog, Turn, take_turn
from game.battles.matchup import Matchup, Person
from game.squad.layers.explain import Reasons
from game.squad.tactician.rating import TurnReasons
from game.tactics import Battle, BattleView, Preview, Team
from game.ui.core import Sound
from game.ui.tactics.board.animation import Animation

FASTEST_SOUND = 4  # any faster, and a battle is only a rattle
# How fast an AI's turn is shown: before the first blow, in a lull, and when someone is hit.
OPENING_PACE = 4.5
QUIET_PACE = 1.5
BLOW_PACE = 0.8
READING_TICKS = 190  # for which a sentence stays up, at the least
DECIDED = 0.95
FINISHING_PACE = 4
ENDING_PACE = 5  # of a watched battle, while one side is all but sure to win


class BattleDisplay:
    """One battle on show: it steps the rules at the pace of the animation."""

    def __init__(self, matchup: Matchup, number: int, sound: Sound | None = None) -> None:
        self.runner = matchup.runner(number)
        self.log = BattleLog(self.runner.view)
        self.animation = Animation(self.runner.view, self._play_sound)
        self.decision = Turn(self.view)  # the latest to be shown
        self.told: Turn | None = None  # the decision to put in words
        self.unread = 0  # ticks
        self.turn = 0  # the latest to have begun
        self.ticks_over = 0
        self._coming: Turn | None = None  # decided, and not yet shown
        self._unlogged: list[Preview] = []
        self._untold = False
        self._watched = not matchup.people
        self._sound = sound
        self._speed = self._pace = self._hurry = 1.0

    @property
    def view(self) -> BattleView:
        """The battle as far as it has been shown. The runner is up to one turn ahead."""
        return self.animation.view

    @property
    def person(self) -> Person | None:
        """Whoever is in command just now, if that is not an AI."""
        squad = self.runner.squads[self.view.me.team]
        return squad if isinstance(squad, Person) and not self.view.over else None

    @property
    def reasons(self) -> Reasons | None:
        detail = self.decision.why and self.decision.why.detail
        return detail if isinstance(detail, Reasons) else None

    @property
    def waiting(self) -> bool:
        return self.person is not None and self.animation.idle and not self.person.commands

    def update(self, speed: float = 1) -> None:
        """Advance one tick. At the usual speed, a sentence waits until the last has been read."""
        speed *= self._hurry
        self._speed = speed * self._pace
        self.unread = self.unread - 1
        self.animation.update(self._speed)
        while self.animation.idle:
            self.log.add(*self._unlogged)
            self._unlogged = []
            if self.view.over or self.waiting:
                break
            self._coming = self._coming or self._decide()
            if self._untold and self.unread > 0 and speed <= 1:
                break
            self._show(self._coming)
        if self.waiting:  # an old decision would only mislead a person
            self.decision = Turn(self.view)
            self.told = self.told if self.unread > 0 else None
        elif self._untold and (self.unread <= 0 or self.view.over):
            self.told = self.decision
            self.unread = READING_TICKS
            self._untold = False
        if self.view.over:
            self.ticks_over += 1

    @property
    def decided(self) -> bool:
        """One side has been all but sure to win for a whole round."""
        chances = [
            turn.chance for turn in self.log.turns if turn.start.round >= self.view.round - 1
        ]
        return self.view.round > 1 and max(min(chances), 1 - max(chances)) >= DECIDED

    def finish(self, matchup: Matchup) -> None:
        """Let the tactician take over from the people, and show the rest quickly."""
        blue, red = (
            matchup.stand_in(team).make(0) if team in matchup.people else squad
            for team, squad in zip(Team, self.runner.squads, strict=True)
        )
        self.runner.squads = (blue, red)
        self._hurry = FINISHING_PACE

    def rewind(self, view: BattleView) -> None:
        self.runner.battle = Battle(view)
        self.decision = Turn(view)
        self.log.rewind(view)
        self.animation.play(self.decision.plan)

    def _decide(self) -> Turn:
        """Return a person's order, or all of an AI's turn: its pace depends on how it ends."""
        if self.person:
            self.told = None
            self.unread = 0
            self._untold = False
            self._pace = 1
            return take_turn(self.runner, len(self.person.commands))
        turn = take_turn(self.runner)
        quiet = QUIET_PACE if any(each.plan.hits for each in self.log.turns) else OPENING_PACE
        self._pace = BLOW_PACE if turn.plan.hits else quiet
        chance = self.log.turns[-1].chance if self._watched else 0.5
        if max(chance, 1 - chance) >= DECIDED and not turn.end.over:
            self._pace = max(self._pace, ENDING_PACE)
            self._untold = self.unread <= 0 and bool(turn.plan.hits)  # the picture does not wait
        elif turn.why and isinstance(turn.why.detail, TurnReasons):
            self._untold = bool(turn.why.detail.sentence)
        else:  # such a squad does not say which of its turns are quiet
            self._untold = bool(turn.plan.hits) or self.unread <= 0
            if self._untold and self._watched:  # there is a strip to read as well
                self._pace = BLOW_PACE
        return turn

    def _show(self, turn: Turn) -> None:
        self.decision = turn
        self._unlogged = turn.steps
        self._coming = None
        self.turn = turn.start.turn
        self.animation.play(turn.plan, think=self.person is None)

    def _play_sound(self, name: str) -> None:
        if self._sound and self._speed <= FASTEST_SOUND:
            self._sound.play(name)
