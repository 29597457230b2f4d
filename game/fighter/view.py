"""What the rules show: views, which never change and can be looked at late, and events."""

from typing import Literal

from msgspec import Struct

from game.fighter.feel import WALL_JUMPS
from game.fighter.stage import Stage

LONG_AGO = 255  # the `since_…` counts stop here

State = Literal["stand", "run", "crouch", "squat", "air", "slide", "dash", "move", "stun", "out"]


class FighterView(Struct, frozen=True):
    """What anybody can see of one fighter on one tick."""

    x: float  # between the feet, in world units from the middle of the floor
    y: float
    vx: float  # units a second
    vy: float
    facing: int  # 1 is right, -1 is left
    health: int
    grounded: bool
    on_wall: bool  # touching one, on the ground or off it
    air_jumps: int
    dash_ready: bool
    stunned: bool
    move: str | None  # the attack's or the parry's name
    move_tick: int  # 0 on the tick that the move began
    attacking: bool  # in a move other than a parry
    state: State
    frozen: bool  # in hitstop
    untouchable: bool
    combo: int  # hits taken without a chance to act
    since_hurt: int  # ticks since it was hit
    since_hit: int  # ticks since its attack landed
    since_jump: int
    since_landing: int
    tumbling: bool = False  # launched hard: it must tech or act before it lands
    down: bool = False  # lying on the floor, which counts as stunned
    stale: float = 0.0  # 0 to 1: how far misses and repeats have weakened its attacks
    charge: float = 0.0  # 0 to 1: at 1, its next attack hits harder
    charged: bool = False  # its move is that attack
    wall_jumps: int = WALL_JUMPS  # those left until it lands
    stalling: float = 0.0  # 0 to 1: at 1, running away with the lead costs health


class ShotView(Struct, frozen=True):
    """A shot in flight, as one side sees it."""

    x: float
    y: float
    vx: float
    mine: bool


class FightView(Struct, frozen=True):
    """One tick of the fight from one side: all that a controller is given."""

    tick: int  # counts on from round to round
    me: FighterView
    opponent: FighterView
    stage: Stage
    shots: tuple[ShotView, ...] = ()
    round_tick: int = 0  # 0 when a round begins

    @property
    def toward(self) -> int:
        """The sign of x that leads to the opponent."""
        gap = self.opponent.x - self.me.x
        return 1 if gap > 0 else -1 if gap < 0 else self.me.facing


Kind = Literal[
    "jump", "air jump", "wall jump", "land", "dash", "swing", "shot",
    "hit", "parry", "clash", "bounce", "break free", "knockout",
    "punish", "charge", "slip", "stall", "knockdown", "tech", "get up",
]  # fmt: skip


class Event(Struct, frozen=True):
    """Something that happened on a tick, such as a jump or a hit, and where."""

    kind: Kind
    side: int  # 0 or 1: who did it; for a hit, a punish or a knockout, who took it
    x: float
    y: float
    direction: int = 0
    power: float = 0  # the damage of a swing, a hit or a stall; the speed of a landing or a bounce
