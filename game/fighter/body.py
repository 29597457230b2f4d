"""One fighter's state: plain data, and everything that can decide a result."""

from dataclasses import dataclass, field

from game.fighter import feel
from game.fighter.buffer import InputBuffer
from game.fighter.events import Event, Kind
from game.fighter.moves import FighterMove
from game.fighter.view import LONG_AGO, FighterView, State


@dataclass(slots=True)
class Fighter:
    side: int
    x: float
    facing: int
    events: list[Event]  # the round's list, shared by both fighters
    y: float = 0.0
    vx: float = 0.0
    vy: float = 0.0
    health: int = feel.HEALTH
    input: InputBuffer = field(default_factory=InputBuffer)

    grounded: bool = True
    wall: int = 0  # the side on which it touches one
    air_jumps: int = feel.AIR_JUMPS
    rising: bool = False  # in a jump that letting go would cut short
    down_held: int = 0

    move: FighterMove | None = None
    move_tick: int = 0
    connected: bool = False  # a move hits once

    combo: int = 0
    launched: bool = False  # knockback that the stick has yet to bend
    bounced: bool = False  # only a combo's first bounce adds to the stun

    # Timers: the ticks that are left.
    squat: int = 0
    coyote: int = 0
    wall_lock: int = 0
    dash: int = 0
    dash_cooldown: int = 0
    hitstop: int = 0
    stun: int = 0
    untouchable: int = 0

    since_hurt: int = LONG_AGO
    since_hit: int = LONG_AGO
    since_jump: int = LONG_AGO
    since_landing: int = LONG_AGO

    def report(self, kind: Kind, power: float = 0) -> None:
        self.events.append(Event(kind, self.side, self.x, self.y, self.facing, power))

    def interrupt(self) -> None:
        self.move = None
        self.move_tick = self.squat = self.dash = self.wall_lock = 0
        self.rising = False

    @property
    def sliding(self) -> bool:
        return self.wall != 0 and self.wall == self.input.frame.x and self.vy < 0

    @property
    def state(self) -> State:
        if self.health <= 0:
            return "out"
        if self.stun:
            return "stun"
        if self.move:
            return "move"
        if self.dash:
            return "dash"
        if self.squat:
            return "squat"
        if not self.grounded:
            return "slide" if self.sliding else "air"
        if self.input.frame.x:
            return "run"
        return "crouch" if self.down_held else "stand"

    def view(self) -> FighterView:
        move = self.move
        return FighterView(
            x=self.x,
            y=self.y,
            vx=self.vx,
            vy=self.vy,
            facing=self.facing,
            health=self.health,
            grounded=self.grounded,
            on_wall=self.wall != 0,
            air_jumps=self.air_jumps,
            dash_ready=self.dash_cooldown == 0,
            stunned=self.stun > 0,
            move=move.name if move else None,
            move_tick=self.move_tick,
            attacking=move is not None and move.is_attack,
            state=self.state,
            frozen=self.hitstop > 0,
            untouchable=self.untouchable > 0,
            combo=self.combo,
            since_hurt=self.since_hurt,
            since_hit=self.since_hit,
            since_jump=self.since_jump,
            since_landing=self.since_landing,
        )
