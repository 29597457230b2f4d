"""A ghost that learns from its opponent while they fight."""

import random
from collections import deque

from game.ai.controller import Explanation, Learner, Outcome
from game.fighter import TICKS_PER_SECOND, FighterController, FightView, InputFrame
from game.ghost.library import Ghost
from game.ghost.player import GhostPlayer, Insight
from game.ghost.rating.dial import Fair
from game.ghost.recall.memory import STUDIED_TICKS
from game.ghost.recording import Attention, Moment, attended_ticks
from game.ghost.truce import ControlsUsed, Truce

WEANING_TICKS = 6 * TICKS_PER_SECOND  # of active play, after which the stand-in plays no more
SPELL_TICKS = TICKS_PER_SECOND  # long enough for either player to finish what it began
CATCH_UP = 3  # ticks learned in one, after a wait: all of them at once would drop a frame


class LiveGhost(GhostPlayer, Learner):
    """A ghost that learns from its opponent as they fight.

    Until it has seen enough a stand-in plays for it at times, so that it is never a punching bag.
    """

    def __init__(
        self,
        ghost: Ghost,
        seed: int,
        stand_in: FighterController,
        waits: bool = False,
        helps: bool = False,
        reacts: bool = True,
        foe: str = "you",
    ) -> None:
        """If it `waits`, it attacks nobody who has yet to move and strike.

        If it `helps`, it closes in after a long lull, and goes easy on whoever needs that.
        Its status calls its opponent `foe`.
        """
        super().__init__(ghost, seed, reacts=reacts)
        self.attention = Attention()
        self._foe = foe
        self._stand_in = stand_in
        self._spells = random.Random(seed + 1)
        self._to_learn: deque[Moment] = deque()
        _, recordings = self.history.latest(WEANING_TICKS)
        self._active_ticks = (
            WEANING_TICKS if ghost.imported else sum(map(attended_ticks, recordings))
        )
        self.stand_in_plays = self.stand_in_share > 0
        self.truce = Truce(ControlsUsed(recordings)) if waits and self.stand_in_plays else None
        if helps:
            self.dial = Fair(newcomer=self.truce is not None)

    @property
    def stand_in_share(self) -> float:
        return max(0.0, 1 - self._active_ticks / WEANING_TICKS)

    @property
    def _waiting(self) -> bool:
        return self.truce is not None and self.truce.holds

    @property
    def going_easy(self) -> bool:
        """Whether it is holding back now. The classic model has no dial, so it never is."""
        return self.dial.going_easy and self.model_name == "recall" and not self._waiting

    @property
    def activity(self) -> str:
        if self._waiting:
            return "truce"
        resting = "frozen" if self.ghost.frozen else "nothing new" if self.attention.away else ""
        return "stand-in" if self.stand_in_plays else resting or "learning"

    @property
    def status(self) -> str:
        if self._waiting:
            return "waiting for you to move and strike"
        if self.model_name != "recall":
            return super().status
        if self.going_easy:
            return f"going easy on {self._foe}"
        return "frozen, so it learns nothing" if self.ghost.frozen else f"learning from {self._foe}"

    def explain(self) -> Explanation:
        """Explain the ghost's choice, or else say what is choosing its moves for it."""
        told = super().explain()
        if self._waiting:
            summary = "It mirrors your moves, and will not attack until you have moved and struck."
        elif self.stand_in_plays:
            summary = "It has seen too little play so far, so a bot is fighting for it."
        else:
            return told
        assert isinstance(told.detail, Insight)
        return Explanation(summary, detail=told.detail._replace(decision=None))

    def seen_so_far(self) -> Ghost:
        """Return a ghost of the latest play, this fight's included, even if none is saved."""
        return Ghost.of(*self.history.latest(STUDIED_TICKS)[1], source="person")

    def observe(self, outcome: Outcome[FightView, InputFrame]) -> None:
        if outcome.done and isinstance(self.dial, Fair):
            ending = outcome.next_view
            self.dial.end_round(player_won=ending.opponent.health > ending.me.health)
        if outcome.opponent_command is None:
            return
        if self.truce:
            self.truce.watch(outcome.opponent_command)
        if self.ghost.frozen:
            return
        self._to_learn += self.attention.attended(outcome.opponent_view, outcome.opponent_command)
        for _ in range(min(CATCH_UP, len(self._to_learn))):
            self.learn(*self._to_learn.popleft())
            self._active_ticks += not self._waiting  # finding the keys is not yet fighting

    def decide(self, view: FightView) -> InputFrame:
        if self.truce and self._waiting:  # it makes no decision, so a truce is no lull
            self._stand_in.decide(view)
            return self.truce.reflection()
        own = super().decide(view)
        if not self.stand_in_share:
            self.stand_in_plays = False
            return own
        if view.round_tick % SPELL_TICKS == 0:
            self.stand_in_plays = self._spells.random() < self.stand_in_share
        stood_in = self._stand_in.decide(view)  # both keep watching, whichever plays
        if not self.stand_in_plays:
            return own
        self.recall.last_frame = stood_in
        return stood_in
