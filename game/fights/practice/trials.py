"""Short trials that teach the movement and the combos. Each is a few tasks, to be done in order."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.bots.perception import Perception
from game.bots.script import Hold, Plan, Script, Steps
from game.fighter import NEUTRAL, InputFrame, Match, Stage, feel, load_stage, move_named
from game.fighter.view import Event, FightView, Kind
from game.fights.contestants import Contestant
from game.fights.practice import scripts as shown
from game.fights.practice.room import Room, position
from game.fights.practice.scripts import attacking, scripted_dummy, stand

Check = Callable[[FightView], bool]
SHOT_PASSES = 0.5  # a shot this near to a fighter's middle would have hit


class Task(NamedTuple):
    """One step of a trial, with the test of whether it is done."""

    words: str
    keys: str  # fighter actions, such as "up heavy"
    done: Callable[[FightView, Sequence[Event]], bool]
    in_time: Check = lambda view: True  # while this task waits; if not, the trial starts over


class Trial(NamedTuple):
    """A short exercise: its tasks, its dummy, and a demonstration."""

    id: str  # stored in records
    title: str
    advice: str
    tasks: tuple[Task, ...]
    demonstration: Plan
    dummy: Plan = stand
    places: tuple[float, float] = (-1.2, 1.2)  # where the player and the dummy begin


def _happens(kind: Kind, side: int = 0) -> Callable[[FightView, Sequence[Event]], bool]:
    return lambda view, events: any(e.kind == kind and e.side == side for e in events)


def _hit(name: str, keys: str, in_time: Check = lambda view: view.opponent.stunned) -> Task:
    def done(view: FightView, events: Sequence[Event]) -> bool:
        return view.me.move == name and _happens("hit", 1)(view, events)

    return Task(name.capitalize(), keys, done, in_time)


def _fast_falls(view: FightView, events: Sequence[Event]) -> bool:
    return view.me.vy <= -feel.FAST_FALL_SPEED


def _lands_a_charge(view: FightView, events: Sequence[Event]) -> bool:
    return view.me.charged and _happens("hit", 1)(view, events)


def _dodges_a_shot(view: FightView, events: Sequence[Event]) -> bool:
    me = view.me
    passing = (
        not shot.mine and abs(shot.x - me.x) < SHOT_PASSES and 0 < shot.y - me.y < feel.HEIGHT
        for shot in view.shots
    )
    return me.state == "dash" and any(passing)


def _is_missed(view: FightView, events: Sequence[Event]) -> bool:
    move = move_named(view.opponent.move)
    return bool(move and move.phase(view.opponent.move_tick) == "recovery" and _unhurt(view))


def _is_launched(view: FightView, events: Sequence[Event]) -> bool:
    return view.me.tumbling


def _unhurt(view: FightView) -> bool:
    return not view.me.stunned


def _in_the_air(view: FightView) -> bool:
    return not view.me.grounded


def _in_a_combo(view: FightView) -> bool:
    return view.opponent.stunned


_JAB = _hit("jab", "light", in_time=lambda view: True)
_CROSS = _hit("cross", "light")
_SMASH = _hit("smash", "heavy")

TRIALS = (
    Trial(
        "double-jump",
        "Up and down",
        "Hold jump to go higher, and press it again in the air. On the way back, hold down.",
        (
            Task("Jump", "jump", _happens("jump")),
            Task("Jump again", "jump", _happens("air jump"), _in_the_air),
            Task("Fall fast", "down", _fast_falls, _in_the_air),
        ),
        shown.double_jump,
    ),
    Trial(
        "chain",
        "The chain",
        "Walk up close and press light three times, each as the one before it lands.",
        (_JAB, _CROSS, _hit("roundhouse", "light")),
        shown.combo("jab", "cross", "roundhouse"),
    ),
    Trial(
        "wall-jump",
        "Off the wall",
        "Jump at the wall, then jump off it. That charges you, so your next attack hits harder.",
        (
            Task("Jump off the wall", "left jump", _happens("wall jump")),
            Task(
                "Land the charged attack",
                "light",
                _lands_a_charge,
                lambda view: view.me.charge == 1 or view.me.charged,
            ),
        ),
        shown.wall_jump,
        places=(-6.6, -2.0),
    ),
    Trial(
        "dash",
        "Through a shot",
        "Nothing can hit the start of a dash. Wait until the shot has almost reached you.",
        (
            Task("Dash through the shot", "dash", _dodges_a_shot),
            Task("Hit back", "light", _happens("hit", 1), _unhurt),
        ),
        shown.dash_through,
        attacking("shot", gap=8),
        places=(-2.5, 2.5),
    ),
    Trial(
        "punish",
        "Punish a miss",
        "Step back when they crouch, and come straight in again while they recover.",
        (
            Task("Make the smash miss", "left", _is_missed),
            Task(
                "Hit them as they recover",
                "light",
                _happens("punish", 1),
                lambda view: view.opponent.attacking,
            ),
        ),
        shown.punish,
        attacking("smash", gap=2.2, warning=22),
    ),
    Trial(
        "parry",
        "Parry and answer",
        "Parry when they crouch. They stagger for long enough to take your slowest attack.",
        (Task("Parry", "parry", _happens("parry")), _SMASH),
        shown.parry_and_smash,
        attacking("smash", gap=1.8, warning=14),
    ),
    Trial(
        "tech",
        "Catch your fall",
        "Press jump once, just before you land, and you stay on your feet. Mashing does not work.",
        (
            Task("Take the hit", "", _is_launched),
            Task("Tech", "jump", _happens("tech"), lambda view: view.me.tumbling),
        ),
        shown.tech,
        attacking("uppercut", gap=1.2),
        places=(-0.2, 2.0),
    ),
    Trial(
        "wall-bounce",
        "Into the wall",
        "A cross that lands leads straight into a heavy. Near a wall, a smash bounces them back.",
        (
            _JAB,
            _CROSS,
            _SMASH,
            Task("They bounce", "", _happens("bounce", 1), _in_a_combo),
        ),
        shown.combo("jab", "cross", "smash"),
        places=(3.0, 5.0),
    ),
    Trial(
        "air-combo",
        "The air combo",
        "Launch them, jump as the uppercut lands, and hold toward them to catch up.",
        (
            _JAB,
            _CROSS,
            _hit("uppercut", "up heavy"),
            Task("Jump", "jump", _happens("jump"), _in_a_combo),
            _hit("air kick", "light"),
            _hit("spin kick", "heavy"),
        ),
        shown.air_combo,
        places=(-3.0, -1.0),
    ),
)


PAUSE_TICKS = 50  # before and after a demonstration


class TrialRoom(Room):
    """A practice room that checks a trial's tasks as the player does them."""

    def __init__(self, player: Contestant, trial: Trial) -> None:
        self.trial = trial
        self.demonstration: Script | None = None
        self.done = 0  # tasks
        super().__init__(player, scripted_dummy(trial.dummy), load_stage())

    @property
    def complete(self) -> bool:
        return self.done == len(self.trial.tasks)

    @property
    def passed(self) -> bool:
        return self.complete and not self.demonstration

    def positions_on(self, stage: Stage) -> dict[str, Match]:
        return {self.trial.id: position(stage, *self.trial.places)}

    def reset(self) -> None:
        super().reset()
        self.demonstration = None
        self.done = 0

    def demonstrate(self) -> None:
        """Play the demonstration until it ends, or the player presses a button."""
        self.reset()
        self.demonstration = Script(self._between_pauses, once=True)

    def tick(self) -> tuple[Event, ...]:
        if self.demonstration and (self.demonstration.finished or self._player_stirs()):
            self.reset()
        events = super().tick()
        if not self.complete:
            view = self.match.views()[0]
            task = self.trial.tasks[self.done]
            if task.done(view, events):
                self.done += 1
            elif not task.in_time(view):
                self.done = 0
        return events

    def decide(self, own: FightView, dummys: FightView) -> tuple[InputFrame, InputFrame]:
        frame = (self.demonstration or self.latch).decide(own)
        return frame, NEUTRAL if self.complete else self.dummy.controller.decide(dummys)

    def _player_stirs(self) -> bool:
        """Say whether the player has pressed anything.

        What is still held from the last trial does not count, until the first pause is over.
        """
        return self.latch.now != NEUTRAL and self.match.round_tick > PAUSE_TICKS // 2

    def _between_pauses(self, senses: Perception) -> Steps:
        yield Hold(PAUSE_TICKS)
        yield from self.trial.demonstration(senses)
        yield Hold(PAUSE_TICKS + PAUSE_TICKS // 2)
