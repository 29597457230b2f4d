"""A match that never ends, and that can be put back to a position at any moment."""

from dataclasses import replace
from typing import NamedTuple

from game.fighter import TICKS_PER_SECOND, FighterController, Length, Match, Stage, feel
from game.fighter.inputs import NEUTRAL, NO_BUTTONS, InputBuffer, InputFrame
from game.fighter.view import Event, FightView
from game.fights.contestants import Contestant
from game.fights.fight import MatchRunner
from game.fights.practice.scripts import DummyRecorder, repeating

LONGEST_WAIT = 10 * TICKS_PER_SECOND
GET_UP = InputFrame(y=1)


class Advantage(NamedTuple):
    ticks: int  # by which the player can act before the dummy; negative if after
    cause: str  # the name of the move, which may be the parry


class Combo(NamedTuple):
    attacker: int
    moves: tuple[str, ...]
    damage: int


class Readings:
    def __init__(self) -> None:
        self.advantage: Advantage | None = None
        self.combo: Combo | None = None
        self.best_damage = 0  # of the player's combos

    def note(self, match: Match, event: Event) -> None:
        """Call with each event of a tick, before the next tick."""
        if event.kind == "parry":
            self.advantage = Advantage(frame_advantage(match), "parry")
        elif event.kind == "hit":
            attacker = 1 - event.side
            move, combo = match.fighters[attacker].last_hit, self.combo
            if not combo or combo.attacker != attacker or match.fighters[event.side].combo == 1:
                combo = Combo(attacker, (), 0)
            self.combo = Combo(attacker, (*combo.moves, move), combo.damage + int(event.power))
            self.advantage = Advantage(frame_advantage(match), move)
            if attacker == 0:
                self.best_damage = max(self.best_damage, self.combo.damage)


def frame_advantage(match: Match) -> int:
    """How much sooner the first fighter can act than the second, found by playing on in a copy.

    Nobody cancels a move or techs, and whoever is knocked down gets up as soon as they can.
    """
    future = match.copy()
    future.shots.clear()
    for fighter in future.fighters:
        fighter.input = InputBuffer()
    free_on: dict[int, int] = {}
    for tick in range(LONGEST_WAIT):
        frozen = [fighter.hitstop for fighter in future.fighters]
        future.step(*(GET_UP if fighter.down else NEUTRAL for fighter in future.fighters))
        for side, fighter in enumerate(future.fighters):
            if not (frozen[side] or fighter.stun or fighter.move):
                free_on.setdefault(side, tick)
        if len(free_on) == 2:
            break
    return free_on.get(1, LONGEST_WAIT) - free_on.get(0, LONGEST_WAIT)


class Latch:
    def __init__(self, person: FighterController) -> None:
        self.now = NEUTRAL
        self._person = person
        self.clear()

    def clear(self) -> None:
        self._waiting = self._given = NO_BUTTONS
        self._stick = 0, 0

    def poll(self, view: FightView) -> None:
        """Call on each tick of the screen, whether or not the fight will move."""
        now = self._person.decide(view)
        pressed = now.buttons & ~self.now.buttons
        if pressed or ((now.x or now.y) and not self._waiting):  # a press keeps its own aim
            self._stick = now.x, now.y
        self._waiting |= pressed
        self.now = now

    @property
    def next_frame(self) -> InputFrame:
        """A button that is pressed again is first shown let go, or the rules would see no press."""
        again = self._waiting & self._given
        return InputFrame(*self._stick, (self.now.buttons | self._waiting) & ~again)

    def decide(self, view: FightView) -> InputFrame:
        frame = self.next_frame
        self._waiting &= ~frame.buttons
        self._given, self._stick = frame.buttons, (0, 0)
        return frame


ENDLESS = Length(1, 10**9)
MIDDLE, SAVED = "the middle", "the saved position"
CORNER, CORNER_GAP = 1.0, 1.5  # from the wall, and from there to the other fighter


class Room(MatchRunner):
    """Nobody watches it, so practice never records a ghost."""

    def __init__(self, player: Contestant, dummy: Contestant, stage: Stage) -> None:
        self.latch = Latch(player.controller)
        super().__init__(replace(player, controller=self.latch), dummy, stage, ENDLESS)
        self.readings = Readings()
        self.recorder: DummyRecorder | None = None  # while the player's hands move the dummy
        self.recorded_dummy: Contestant | None = None
        self.resets = 0
        self.set_stage(stage)

    @property
    def dummy(self) -> Contestant:
        return self.contestants[1]

    def set_dummy(self, dummy: Contestant) -> None:
        self.reset()
        self._seat_dummy(dummy)

    def _seat_dummy(self, dummy: Contestant) -> None:
        self.contestants = self.contestants[0], dummy
        self.seat(self.latch, dummy.controller)

    # Positions

    def set_stage(self, stage: Stage) -> None:
        """A position that was saved on another stage is forgotten."""
        self.positions = self.positions_on(stage)
        self.start = next(iter(self.positions))
        self.reset()

    def positions_on(self, stage: Stage) -> dict[str, Match]:
        wall = stage.right - CORNER
        return {
            MIDDLE: position(stage, -stage.start, stage.start),
            "their corner": position(stage, wall - CORNER_GAP, wall),
            "your corner": position(stage, -wall, CORNER_GAP - wall),
        }

    def save_position(self) -> None:
        """All of it: speeds, moves under way, shots and charges. `reset` then comes back here."""
        self.positions[SAVED], self.start = self.match.copy(), SAVED

    def reset(self) -> None:
        """This ends any recording. If nothing was pressed, the dummy stays as it was."""
        if self.recorder and self.recorder.holds:
            self.recorded_dummy = repeating(self.recorder.holds)
            self._seat_dummy(self.recorded_dummy)
        self.recorder = None
        tick = self.match.tick
        self.match.restore(self.positions[self.start])
        # Controllers take a round's first tick as the sign to drop what they were doing.
        self.match.tick, self.match.round_tick = tick, 0
        self.frames = NEUTRAL, NEUTRAL
        self.latch.clear()
        self.readings.advantage = self.readings.combo = None
        self.resets += 1

    def start_recording(self) -> None:
        self.reset()
        self.recorder = DummyRecorder()

    # Each tick

    def tick(self) -> tuple[Event, ...]:
        events = super().tick()
        if self.match.round_over:  # an edited move can take all the health in one blow
            self.reset()
            return ()
        for fighter in self.match.fighters:
            fighter.health = feel.HEALTH
        for event in events:
            self.readings.note(self.match, event)
        if self.recorder and not self.recorder.ticks_left:
            self.reset()
        return events

    def decide(self, own: FightView, dummys: FightView, /) -> tuple[InputFrame, InputFrame]:
        frame = self.latch.decide(own)
        if self.recorder:
            self.recorder.record(dummys, frame)
            return NEUTRAL, frame
        return frame, self.dummy.controller.decide(dummys)


def position(stage: Stage, *places: float) -> Match:
    match = Match(stage, ENDLESS)
    for fighter, x in zip(match.fighters, places, strict=True):
        fighter.x = x
    return match
