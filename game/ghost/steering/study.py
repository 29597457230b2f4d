"""A ghost is a model of its player, so sparring with it is practice for fighting them."""

from collections.abc import Callable

from game.ai.controller import Learner, Outcome
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.match import Match
from game.fighter.view import Event, FightView
from game.ghost.library.file import Ghost
from game.ghost.player import GhostPlayer
from game.ghost.recall.fighter import RecallFighter
from game.ghost.steering.situation import stance_of


class Study:
    def __init__(
        self,
        ghost: Ghost,
        seed: int,
        ticks: int,
        fighter: RecallFighter,
        learner: Learner,
        when_done: Callable[[], None],
    ) -> None:
        """The pure ghost is on the left, where the player would be."""
        self.ticks = ticks
        self.match = Match(ghost.takes[-1].stage)
        self.views = self.match.views()
        self.leads = [0]  # damage dealt to the ghost minus damage taken, after each second
        self._partner = GhostPlayer(ghost, seed)
        self._fighter, self._learner, self._when_done = fighter, learner, when_done
        if not self.done:
            fighter.coasts = self._partner.recall.coasts = _busy

    @property
    def done(self) -> bool:
        return self.match.tick >= self.ticks

    def finish(self) -> None:
        while not self.done:
            self.tick()

    def tick(self) -> tuple[Event, ...]:
        match = self.match
        if match.round_over:
            match.next_round()
            self.views = match.views()
        (theirs, mine), lead = self.views, self._lead
        frames = self._partner.decide(theirs), self._fighter.decide(mine)
        events = match.step(*frames)
        self.views = match.views()
        own = mine, frames[1], self._lead - lead, self.views[1]
        self._learner.observe(Outcome(*own, match.round_over, theirs, frames[0]))
        if match.tick % TICKS_PER_SECOND == 0:
            self.leads.append(self._lead)
        if self.done:
            self._fighter.coasts = None
            self._when_done()
        return events

    @property
    def _lead(self) -> int:
        return self.match.damage_dealt[1] - self.match.damage_dealt[0]


def _busy(view: FightView) -> bool:
    """Searching takes most of a study's time, and is least use while a press can do nothing."""
    return stance_of(view.me) is None
