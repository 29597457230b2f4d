"""A match that never ends, and that can be put back to a position at any moment."""

from dataclasses import replace
from typing import NamedTuple

from game.fighter import TICKS_PER_SECOND, FighterController, Length, Match, Stage, feel
from game.fighter.inputs import NEUTRAL, NO_BUTTONS, InputFrame
from game.fighter.view import Event, FightView
from game.fights.contestants import Contestant
from game.fights.fight import MatchRunner
from game.fights.practice.scripts import DummyRecorder, repeating

LONGEST_WAIT = 10 * TICKS_PER_SECOND
GET_UP = InputFrame(y=1)


class Advantage(NamedTuple):
    """Who can act first after a hit or a parry, and by how much."""

    ticks: int  # by which the player can act before the dummy; negative if after
    cause: str  # the name of the move, which may be the parry


class Combo(NamedTuple):
    """The hits of the latest combo, and their damage."""

    attacker: int
    moves: tuple[str, ...]
    damage: int


class Readings:
    """The numbers that the practice room shows about the latest exchange."""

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
            move = match.fighters[attacker].last_hit
            combo = self.combo
            if not combo or combo.attacker != attacker or match.fighters[event.side].combo == 1:
                combo = Combo(attacker, (), 0)
            self.combo = Combo(attacker, (*combo.moves, move), combo.damage + int(event.power))
            self.advantage = Advantage(frame_advantage(match), move)
            if attacker == 0:
                self.best_damage = max(self.best_damage, self.combo.damage)


def frame_advantage(match: Match) -> int:
    """Return how much sooner the first fighter can act than the second, by playing on in a copy.

    Nobody cancels a move or techs, and whoever is knocked down gets up as soon as they can.
    """
    future = match.copy()
    future.clear_shots_and_presses()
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
    """Keeps a person's presses until the fight's next tick, so that slow motion loses none."""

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
        self._given = frame.buttons
        self._stick = (0, 0)
        return frame


ENDLESS = Length(1, 10**9)
MIDDLE = "the middle"
SAVED = "the saved position"
CORNER = 1.0  # from the wall
CORNER_GAP = 1.5  # from there to the other fighter


class Room(MatchRunner):
    """Runs the practice room's endless match. It never records a ghost."""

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
        """Move to a stage. A position that was saved on another stage is forgotten."""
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
        """Save the whole state, with speeds, moves, shots and charges, for `reset` to return to."""
        self.positions[SAVED] = self.match.copy()
        self.start = SAVED

    def reset(self) -> None:
        """Go back to the start, and end any recording. An empty one leaves the dummy as it was."""
        if self.recorder and self.recorder.holds:
            self.recorded_dummy = repeating(self.recorder.holds)
            self._seat_dummy(self.recorded_dummy)
        self.recorder = None
        self.match.restart_from(self.positions[self.start])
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
        for side in (0, 1):
            self.match.set_health(side, feel.HEALTH)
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
    for side, x in enumerate(places):
        match.place(side, x)
    return match
