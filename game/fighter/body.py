"""One fighter's state: plain data, and everything that can decide a result."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.fighter import feel
from game.fighter.inputs import InputBuffer
from game.fighter.moves import FighterMove
from game.fighter.view import LONG_AGO, Event, FighterView, Kind, State


class Strength(NamedTuple):
    """How stale or charged an attack is. It is fixed as the attack begins, and a shot keeps it."""

    stale: float = 0.0
    charged: bool = False


@dataclass(slots=True)
class Fighter:
    """One fighter's body, move and timers. In a match, only the rules change them."""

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
    wall_jumps: int = feel.WALL_JUMPS
    rising: bool = False  # in a jump that letting go would cut short
    down_held: int = 0

    move: FighterMove | None = None
    move_tick: int = 0
    connected: bool = False  # a move hits once
    aim_grace: int = 0  # the last `move_tick` on which a late direction may still change the move
    cut_from: FighterMove | None = None  # the move that this one cut short
    strength: Strength = field(default_factory=Strength)
    wear: int = 0  # from misses and repeats; it makes attacks stale
    last_hit: str = ""  # the name of the move
    charge: int = 0
    fled: int = 0  # ticks of running away with the lead

    combo: int = 0
    launched: bool = False  # knockback that the stick has yet to bend
    bounced: bool = False  # only a combo's first bounce adds to the stun
    tumbling: bool = False
    down: bool = False

    # Timers: the ticks that are left.
    squat: int = 0
    coyote: int = 0
    wall_lock: int = 0
    dash: int = 0
    dash_cooldown: int = 0
    hitstop: int = 0
    stun: int = 0
    untouchable: int = 0
    tech_lock: int = 0

    since_hurt: int = LONG_AGO
    since_hit: int = LONG_AGO
    since_jump: int = LONG_AGO
    since_landing: int = LONG_AGO

    def report(self, kind: Kind, power: float = 0) -> None:
        self.events.append(Event(kind, self.side, self.x, self.y, self.facing, power))

    def interrupt(self) -> None:
        self.move = None
        self.move_tick = self.squat = self.dash = self.wall_lock = 0
        self.rising = self.tumbling = False

    def recover(self) -> None:
        self.stun = self.combo = 0
        self.bounced = self.down = False

    def add_charge(self, ticks: int) -> None:
        if self.stale > feel.TOO_STALE_TO_CHARGE:
            return
        if self.charge < feel.CHARGE_TICKS <= self.charge + ticks:
            self.report("charge")
        self.charge = min(self.charge + ticks, feel.CHARGE_TICKS)

    def copy(self, events: list[Event]) -> "Fighter":
        return replace(self, events=events, input=self.input.copy())

    @property
    def stale(self) -> float:
        if self.wear <= feel.FRESH_WEAR:
            return 0.0
        return min((self.wear - feel.FRESH_WEAR) / (feel.STALE_WEAR - feel.FRESH_WEAR), 1.0)

    @property
    def sliding(self) -> bool:
        leans = self.wall != 0 and self.wall == self.input.frame.x
        return leans and self.vy < 0 and self.wall_jumps > 0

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
        # By position, in the order of FighterView's fields: keywords cost a tenth of a tick.
        return FighterView(
            self.x, self.y, self.vx, self.vy, self.facing, self.health,
            self.grounded, self.wall != 0, self.air_jumps, self.dash_cooldown == 0, self.stun > 0,
            move.name if move else None, self.move_tick, move is not None and move.is_attack,
            self.state, self.hitstop > 0, self.untouchable > 0, self.combo,
            self.since_hurt, self.since_hit, self.since_jump, self.since_landing,
            self.tumbling, self.down, self.stale, self.charge / feel.CHARGE_TICKS,
            move is not None and self.strength.charged, self.wall_jumps,
            self.fled / feel.STALL_TICKS,
        )  # fmt: skip
