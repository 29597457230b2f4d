"""Fifteen times a second: pick one of the moments most like this one, and play what came next."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.ai.quota import Quota
from game.ai.recall_ghost import CLIP_TICKS, NEIGHBOURS, STAY, Array, Neighbour, chances
from game.fighter import NEUTRAL, TICKS_PER_SECOND, FightView, InputFrame
from game.ghost.classic import Input, snapshot
from game.ghost.rating.actions import PRESSES, ClipAction
from game.ghost.rating.dial import FIRM, Dial
from game.ghost.recall.climbs import Urge
from game.ghost.recall.memory import BUSY, CONTEXTS, Candidate, Memory, context
from game.ghost.recall.senses import Percept, Senses, bearing
from game.ghost.recall.splicer import Splicer
from game.ghost.recording import History

KNOWN_WITHIN = 4.5  # squared distance: as if the stick and one button were different
PHRASE_STAY = 50.0  # only a wholly different situation is a reason to leave a phrase
LONGEST_PHRASE = 2 * TICKS_PER_SECOND
BORROWING_COST = 20.0  # of a plain clip, in place of a moment's distance
STILL_COST = 100.0  # for standing still, when the ghost has to get out of a rut
PATIENCE = 6 * TICKS_PER_SECOND  # on one spot, with no hit given or taken
SPOT = 1.5  # units either way
ESCAPE_TICKS = 2 * TICKS_PER_SECOND  # after which it tries the other way


@dataclass(eq=False)
class Recollection:
    view: FightView
    senses: Percept
    candidates: list[Candidate]
    copied: Candidate
    regrets: Array | None  # for each action; None while no press could act

    @property
    def snapshot(self) -> int:
        return snapshot(self.view)

    @property
    def chosen(self) -> Input:
        return self.copied.input

    @property
    def options(self) -> dict[Input, float]:
        """The chance that each input had."""
        weights = chances([candidate.cost for candidate in self.candidates])
        options: dict[Input, float] = defaultdict(float)
        for candidate, weight in zip(self.candidates, weights, strict=True):
            options[candidate.input] += weight / sum(weights)
        return options

    @cached_property
    def habit(self) -> Array:
        """Each action's share of the player's nearest moments, whatever the rating says."""
        memory = self.copied.memory
        nearest = memory.moments.propose(self.senses, penalty=memory.recency.of)
        actions = [memory.actions[neighbour.tick] for neighbour in nearest]
        return np.bincount(actions, minlength=len(ClipAction)) / len(actions)


class RecallFighter:
    """Recall proposes moments, the quota keeps the player's mix, and the dial leans on them."""

    def __init__(self, history: History, seed: int, dial: Dial) -> None:
        self.memory, self.dial = Memory(history, seed), dial
        self.known = self.unknown = 0
        self.decision: Recollection | None = None
        self.last_frame = NEUTRAL  # whoever overrules the ghost says here what was really pressed
        self._quota = Quota(CONTEXTS, len(ClipAction))
        self._mixed = 0  # ticks in the memory when the quota last took its mix
        self._senses, self._splicer = Senses(), Splicer()
        self._rut, self._urge = Rut(), Urge()
        self._proposed: list[Candidate] = []  # until one of them is copied
        self._context = BUSY
        self._in_phrase = 0  # for so many ticks

    def reseed(self, seed: int) -> None:
        self.memory.moments.random.seed(seed)

    def decide(self, view: FightView) -> InputFrame:
        moments = self.memory.moments
        self._senses.feel(self.last_frame)
        if not self._senses.look(view):
            self._splicer = Splicer()
            moments.interrupt()
        self.dial.watch(view, self._senses.seen)
        self._rut.watch(view, self._senses.seen, self._urge.at_home)
        self.last_frame = NEUTRAL
        if moments.decide(senses := self._senses.percept(), self._propose):
            if self._proposed:
                self._chose(view, senses, moments.playing)
            assert self.decision
            clip = moments.commands, moments.playing, self.decision.copied.mirror
            self.last_frame = self._splicer.play(*clip, insist=self.dial.firm)
        return self.last_frame

    def _propose(self, senses: Percept) -> list[Neighbour]:
        due = not self._mixed or self._senses.now.tick % TICKS_PER_SECOND < CLIP_TICKS
        if due and self._mixed != len(self.memory.actions):
            self._quota.counts, self._mixed = self.memory.mix(), len(self.memory.actions)
        self._context = context(senses)
        costs = self.dial.costs(senses, self._context != BUSY)
        if self._context != BUSY:
            # For presses only: on the stick, a quota makes a rhythm that gives the ghost away.
            costs = costs + PRESSES * self._quota.costs(self._context)
        found = self._recall(senses, costs)
        known = any(neighbour.distance < KNOWN_WITHIN for neighbour, _ in found)
        self.known, self.unknown = self.known + known, self.unknown + (not known)
        if found and self.dial.firm:
            best = ClipAction(int(costs.argmin()))
            plain = found[0][0]._replace(tick=best.plain_tick, cost=BORROWING_COST + costs[best])
            found.append((plain, bearing(senses)[1]))
        self._proposed = [Candidate(self.memory, n.tick, n.cost, mirror) for n, mirror in found]
        return [neighbour for neighbour, _ in found]

    def _recall(self, senses: Percept, costs: Array) -> list[tuple[Neighbour, int]]:
        """Moments, each with its mirror: to finish a phrase, get on a platform, or match now."""
        memory, view, way_out = self.memory, self._senses.now, self._rut.way_out
        onward, toward = memory.moments.onward, bearing(senses)[1]
        last = self.decision and self.decision.copied
        self._urge.watch(view, memory.climbs.share)
        if not last or not memory.phrases.rare_at(onward) or view.me.stunned:
            self._in_phrase = 0
        elif self._in_phrase or last.input.buttons or last.input.y:  # not one that it fell into
            self._in_phrase += CLIP_TICKS
        blind = 0 < self._in_phrase <= LONGEST_PHRASE and abs(self.dial.beta) <= FIRM
        if not blind and (self._urge.to_climb or way_out):
            self._splicer.let_go()
            if self._urge.to_climb:
                return memory.climbs.propose(senses, NEIGHBOURS, memory.recency.of, onward)

        def penalty(ticks: Array) -> Array:
            still = STILL_COST * (memory.headings(ticks) == 0) if way_out else 0
            return np.asarray(memory.costs(costs)(ticks) + still)

        def mirror(tick: int) -> int:
            if last and blind and tick == onward:
                return last.mirror
            return int(
                (way_out and way_out * memory.headings(tick)) or memory.toward[tick] * toward
            )

        stay = PHRASE_STAY if blind else STAY
        found = memory.moments.propose(senses, NEIGHBOURS, penalty, onward, stay)
        return [(neighbour, mirror(neighbour.tick)) for neighbour in found]

    def _chose(self, view: FightView, senses: Percept, tick: int) -> None:
        candidates, self._proposed = self._proposed, []
        copied = next(candidate for candidate in candidates if candidate.tick == tick)
        self.decision = Recollection(view, senses, candidates, copied, self.dial.regrets)
        self.dial.chose(copied.action, copied.borrowed, self.memory.aim)
        if self._context != BUSY:
            self._quota.spend(self._context, copied.action)
        if self.dial.firm:
            self._splicer.let_go()


class Rut:
    """Notices a ghost that is getting nowhere, as it can against a new kind of opponent."""

    def __init__(self) -> None:
        self.way_out = 0  # the sign of x in which to leave, or 0 while all is well
        self._spot = 0.0
        self._ticks = 0

    def watch(self, view: FightView, seen: FightView, at_home: bool) -> None:
        me = view.me
        self._ticks += 1
        progress = abs(me.x - self._spot) > SPOT or me.since_hit == 0 or me.since_hurt == 0
        if progress or at_home or view.round_tick == 0:
            self.way_out, self._spot, self._ticks = 0, me.x, 0
        elif self._ticks >= (ESCAPE_TICKS if self.way_out else PATIENCE):
            self.way_out, self._ticks = -self.way_out or seen.toward, 0
