"""The recall ghost: it answers a cue as its player does, or else copies a moment like this one."""

from functools import cached_property, partial
from random import Random

from game.ai.quota import Quota
from game.ai.recall_ghost import CLIP_TICKS, NEIGHBOURS, STAY, Neighbour, Penalty, chances
from game.fighter import NEUTRAL, TICKS_PER_SECOND, FightView, InputFrame
from game.ghost.rating.actions import PRESSES, ClipAction
from game.ghost.rating.dial import FIRM, Dial
from game.ghost.recall.blender import InputBlender
from game.ghost.recall.climbs import PlatformSeeker
from game.ghost.recall.decision import Clip, Recollection
from game.ghost.recall.memory import Memory
from game.ghost.recall.notes import BUSY, CONTEXTS, context
from game.ghost.recall.reflexes import Reflex, Reflexes
from game.ghost.recall.stuck import StuckDetector
from game.ghost.recording import Floats, History, Ticks
from game.ghost.senses import Percept, Senses
from game.spread import Steps, finish

KNOWN_WITHIN = 4.5  # squared distance: as if the stick and one button were different
PHRASE_STAY = 50.0  # only a wholly different situation is a reason to leave a phrase
LONGEST_PHRASE = 2 * TICKS_PER_SECOND
BORROWING_COST = 20.0  # of a plain clip, in place of a moment's distance
UNCUED = 500.0  # the cost of an answer, which only its cue should call up
NEVER = 5000.0  # the cost of a press that must not be made now
STRICTER = 2.0  # times the quota, for a ghost whose only aim is to be like its player
ANSWER_SLACK = 0.5  # units of range, since a few showings do not span all that a player meant
STILL_COST = 100.0  # for standing still, when the ghost is stuck


class RecallFighter:
    """Plays a fighter from a memory of its player."""

    def __init__(self, history: History, seed: int, dial: Dial, reacts: bool = True) -> None:
        self._memory = Memory(history, reacts)
        self.dial = dial
        self.random = Random(seed)
        self.known = 0  # decisions for which it had seen something alike
        self.unknown = 0
        self.decision: Recollection | None = None
        self.last_frame = NEUTRAL  # whoever overrules the ghost says here what was really pressed
        self._senses = Senses()
        self._reflexes = Reflexes(self._memory, self.random)
        self._quota = Quota(CONTEXTS, len(ClipAction))
        self._seeker = PlatformSeeker()
        self._stuck = StuckDetector()
        self._blender = InputBlender()
        self._clip: Clip | None = None
        self._played = 0  # ticks of that clip
        self._in_phrase = 0  # for so many ticks

    def studying(self) -> Steps[None]:
        """Fill the memory in steps, which a screen may take before the fight."""
        return self._memory.studying()

    @cached_property
    def memory(self) -> Memory:
        """The memory with its whole history studied, however long that takes."""
        finish(self.studying())
        return self._memory

    def decide(self, view: FightView) -> InputFrame:
        """Sense; then react, or else cost, search and choose; and play a tick of the clip."""
        if not self._senses.follows(view):
            finish(self.studying())
            self._begin_round()
        senses = self._senses.sense(view, self.last_frame)
        self.dial.watch(view, senses)
        self._stuck.watch(view, int(senses.toward), self._seeker.at_home)

        reflex = self._reflexes.react(senses, view.tick)
        if reflex and (answer := self._answer(reflex, senses)):
            self._begin(Recollection(view, senses, self.dial, [answer], answer, reflex.habit))
        elif self._clip_is_over(view):
            self._follow_phrase(view)
            where = int(context(senses))
            costs = self._costs(senses, where)
            candidates = self._search(view, senses, costs)
            self._clip = None
            if candidates:
                copied = self._choose(candidates, where)
                self._begin(Recollection(view, senses, self.dial, candidates, copied))

        self.last_frame = self._play()
        return self.last_frame

    @property
    def playing(self) -> int | None:
        """The tick of its memory that it has just played, unless that input was borrowed."""
        if self._clip is None or self._clip.borrowed:
            return None
        return self._clip.tick + self._played - 1

    # React

    def _answer(self, reflex: Reflex, senses: Percept) -> Clip | None:
        """Return the player's answer, unless it is out of reach or beneath a rival."""
        if self._finishing_phrase:  # as the player would
            return None
        _, press, end = reflex.answer
        clip = self._clip_at(press, senses)
        if self.memory.reach.never_here(senses, ANSWER_SLACK)[clip.action]:
            return None
        if not self.dial.allows(clip.action, senses):
            return None
        return clip._replace(ticks=min(end, len(self.memory)) - press)

    # Cost

    def _costs(self, senses: Percept, where: int) -> Floats:
        """Return what each action adds to the cost of the moments in which it was chosen."""
        costs = self.dial.costs(senses, can_act=where != BUSY)
        if where != BUSY and not self._finishing_phrase:
            # For presses only: on the stick, a quota makes a rhythm that gives the ghost away.
            self._quota.counts = self.memory.mix
            quota = self._quota.costs(where)
            if self.dial.plays_to_win:
                costs[PRESSES] += quota[PRESSES]
            else:
                costs[PRESSES] += STRICTER * quota[PRESSES]
                costs[self.memory.reach.never_here(senses)] += NEVER
        if self._reflexes.waiting and not self._finishing_phrase:
            costs[PRESSES] += NEVER
        return costs

    def _penalty(self, costs: Floats, ticks: Ticks) -> Floats:
        """Return what these moments cost, besides their distance from the present."""
        memory = self.memory
        penalty = costs[memory.notes.action[ticks]] + memory.recency.of(ticks)
        if not self._finishing_phrase:
            penalty[memory.answering[ticks]] += UNCUED
        if self._stuck.way_out:
            penalty[memory.notes.heading[ticks] == 0] += STILL_COST
        return penalty

    # Search

    def _search(self, view: FightView, senses: Percept, costs: Floats) -> list[Clip]:
        """Return the clips that cost least: to finish a phrase, to climb, or to match now."""
        self._seeker.watch(view, self.memory.climbs.share)
        penalty = partial(self._penalty, costs)
        if self._finishing_phrase:
            clips = self._search_phrase(senses, penalty)
        elif self._seeker.to_climb:
            clips = self._search_climbs(senses)
        else:
            clips = self._search_moments(senses, penalty, STAY)
            if self._stuck.way_out:
                self._blender.let_go()
                clips = list(map(self._turned_to_leave, clips))
        if any(clip.found and clip.found.distance < KNOWN_WITHIN for clip in clips):
            self.known += 1
        else:
            self.unknown += 1
        if clips and (self.dial.firm or clips[0].cost > NEVER / 2):
            best = ClipAction(int(costs.argmin()))
            cost = BORROWING_COST + costs[best]
            side = int(senses.toward)
            clips.append(Clip(self.memory, best.plain_tick, best, side, cost, borrowed=True))
        return clips

    def _search_moments(self, senses: Percept, penalty: Penalty, stay: float) -> list[Clip]:
        found = self.memory.moments.propose(senses, NEIGHBOURS, penalty, self._onward, stay)
        return [self._clip_at(each.tick, senses, each) for each in found]

    def _search_phrase(self, senses: Percept, penalty: Penalty) -> list[Clip]:
        """A phrase goes on the way that it began, even if the opponent has changed sides."""
        assert self._clip
        return [
            clip._replace(side=self._clip.side) if clip.tick == self._onward else clip
            for clip in self._search_moments(senses, penalty, PHRASE_STAY)
        ]

    def _search_climbs(self, senses: Percept) -> list[Clip]:
        self._blender.let_go()
        found = self.memory.climbs.propose(senses, NEIGHBOURS, self.memory.recency.of, self._onward)
        return [self._clip_at(each.tick, senses, each)._replace(side=side) for each, side in found]

    def _turned_to_leave(self, clip: Clip) -> Clip:
        heading = int(self.memory.notes.heading[clip.tick])
        return clip._replace(side=self._stuck.way_out * heading) if heading else clip

    def _clip_at(self, tick: int, senses: Percept, found: Neighbour | None = None) -> Clip:
        notes = self.memory.notes
        side = int(notes.toward[tick] * senses.toward)
        cost = found.cost if found else 0
        return Clip(self.memory, tick, ClipAction(notes.action[tick]), side, cost, found=found)

    def _follow_phrase(self, view: FightView) -> None:
        last = self._clip
        if last is None or view.me.stunned or not self.memory.phrases.rare_at(self._onward):
            self._in_phrase = 0
        elif self._in_phrase or last.input.buttons or last.input.y:  # not one that it fell into
            self._in_phrase += CLIP_TICKS

    @property
    def _finishing_phrase(self) -> bool:
        return 0 < self._in_phrase <= LONGEST_PHRASE and abs(self.dial.beta) <= FIRM

    @property
    def _onward(self) -> int:
        """The tick of its memory at which the latest clip goes on, or -1 if it cannot."""
        clip = self._clip
        return clip.tick + clip.ticks if clip and not clip.borrowed else -1

    # Choose

    def _choose(self, candidates: list[Clip], where: int) -> Clip:
        (copied,) = self.random.choices(candidates, chances([clip.cost for clip in candidates]))
        if copied.found:
            copied.found.source.wear_out(copied.tick)
        if where != BUSY:
            self._quota.spend(where, copied.action)
        self.dial.note_choice(copied.borrowed)
        return copied

    # Play

    def _begin_round(self) -> None:
        self._blender = InputBlender()
        self._reflexes.forget()
        self._clip = None

    def _begin(self, decision: Recollection) -> None:
        self.decision = decision
        self._clip = decision.copied
        self._played = 0
        if self._insists:
            self._blender.let_go()

    def _clip_is_over(self, view: FightView) -> bool:
        if self._clip is None or self._played >= self._clip.ticks:
            return True
        return view.me.stunned and self._played >= CLIP_TICKS  # a hit ends an answer

    @property
    def _insists(self) -> bool:
        return self.dial.firm or bool(self.decision and self.decision.reaction)

    def _play(self) -> InputFrame:
        if self._clip is None:
            return NEUTRAL
        tick = self._clip.tick + self._played
        self._played += 1
        return self._blender.play(self._clip.frames, tick, self._clip.side, self._insists)
