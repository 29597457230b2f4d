"""Fifteen times a second: pick one of the moments most like this one, and play what came next."""

import random
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from game.ai.recall_ghost import CLIP_TICKS, NEIGHBOURS, chances
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.view import FightView
from game.ghost.classic.snapshot import Input, snapshot
from game.ghost.recall.climbs import Urge
from game.ghost.recall.memory import Candidate, Memory
from game.ghost.recall.senses import Percept, Senses
from game.ghost.recall.splicer import Splicer
from game.ghost.recording.take import History

KNOWN_WITHIN = 4.5  # squared distance: as if the stick and one button were different
PHRASE_STAY = 50.0  # only a wholly different situation is a reason to leave a phrase
LONGEST_PHRASE = 2 * TICKS_PER_SECOND
OVERRULED = 1.0  # a moment that costs this much more than the best was not picked by chance
PATIENCE = 6 * TICKS_PER_SECOND  # on one spot, with no hit given or taken
SPOT = 1.5  # units either way
ESCAPE_TICKS = 2 * TICKS_PER_SECOND  # after which it tries the other way


class Recollection(NamedTuple):
    view: FightView
    candidates: list[Candidate]
    copied: Candidate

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


class RecallFighter:
    """Set `steer` to have a say: it is given `count` candidates, and returns those to pick from.

    It may change their costs, add another memory's, or return just one. `decision` has the pick.
    """

    def __init__(self, history: History, seed: int) -> None:
        self.memory = Memory(history)
        self.count = NEIGHBOURS
        self.steer: Callable[[Percept, list[Candidate]], list[Candidate]] | None = None
        self.coasts: Callable[[FightView], bool] | None = None  # when to play on, with no search
        self.known = self.unknown = 0
        self.decision: Recollection | None = None
        self.last_frame = NEUTRAL  # whoever overrules the ghost says here what was really pressed
        self._random = random.Random(seed)
        self._senses = Senses()
        self._rut = Rut()
        self._urge = Urge()
        self._splicer = Splicer()
        self._copied: Candidate | None = None
        self._played = CLIP_TICKS  # ticks of its clip
        self._in_phrase = 0  # for so many ticks

    def reseed(self, seed: int) -> None:
        self._random.seed(seed)

    def decide(self, view: FightView) -> InputFrame:
        self._senses.feel(self.last_frame)
        if not self._senses.look(view):
            self._splicer, self._copied, self._played = Splicer(), None, CLIP_TICKS
        self._rut.watch(view, self._senses.seen, self._urge.at_home)
        if self._played == CLIP_TICKS:
            self._copied, self._played = self._choose(view), 0
        self.last_frame = NEUTRAL
        if copied := self._copied:
            recorded, tick = copied.memory.moments.commands, copied.tick + self._played
            self.last_frame = self._splicer.play(recorded, tick, copied.mirror, bool(self.steer))
        self._played += 1
        return self.last_frame

    def _propose(self, view: FightView, senses: Percept) -> list[Candidate]:
        """The first that applies: finish a phrase, get back on a platform, or match the moment."""
        memory, last = self.memory, self._copied
        onward = last.tick + CLIP_TICKS if last and last.memory is memory else -1
        self._urge.watch(view, memory.climbs.share)
        if last and self.coasts and self.coasts(view):
            next_tick = last.tick + CLIP_TICKS
            if len(last.memory.moments.clip(next_tick)) == CLIP_TICKS:
                return [last._replace(tick=next_tick, source=None)]
        if last and onward in memory.phrases.inside and not view.me.stunned:
            if self._in_phrase or last.input.buttons or last.input.y:  # not one that it fell into
                self._in_phrase += CLIP_TICKS
        else:
            self._in_phrase = 0
        if last and 0 < self._in_phrase <= LONGEST_PHRASE:
            found = memory.propose(senses, self.count, onward=onward, stay=PHRASE_STAY)
            return [c._replace(mirror=last.mirror) if c.tick == onward else c for c in found]
        if self._urge.to_climb or self._rut.way_out:
            self._splicer.let_go()
        if self._urge.to_climb:
            return memory.propose_climbs(senses, self.count, onward)
        return memory.propose(senses, self.count, self._rut.way_out, onward)

    def _choose(self, view: FightView) -> Candidate | None:
        senses = self._senses.percept()
        candidates = proposed = self._propose(view, senses)
        known = any(candidate.distance < KNOWN_WITHIN for candidate in candidates)
        self.known += known
        self.unknown += not known
        if self.steer:
            candidates = self.steer(senses, candidates)
        if not candidates:
            return None
        (copied,) = self._random.choices(candidates, chances([c.cost for c in candidates]))
        if copied.source:
            copied.source.wear_out(copied.tick)
        if copied not in proposed or copied.cost > proposed[0].cost + OVERRULED:
            self._splicer.let_go()
        self.decision = Recollection(view, candidates, copied)
        return copied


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
