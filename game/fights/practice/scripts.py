"""What plays in the practice room besides the player: the dummies, and the demonstrations."""

from collections.abc import Sequence

from game.bots.combos import perform
from game.bots.perception import Perception
from game.bots.plans import press
from game.bots.script import AWAY, DOWN, PATIENCE, TOWARD, Hold, Plan, Script, Steps, until
from game.fighter import THREAT, TICKS_PER_SECOND, FightView, floor_under, height_after
from game.fighter.inputs import DASH, JUMP, NEUTRAL, PARRY, InputFrame
from game.fights.contestants import LIVE, OWN_GHOST, Contestant, contestant, ghost_fighter
from game.fights.profile import Profile
from game.ghost.library import Ghost, exists, read_ghost
from game.store import UserError, name_key

RECORDING_TICKS = 5 * TICKS_PER_SECOND
REST_TICKS = 30  # before each repeat
PARRY_LEAD = 5  # ticks before the hit
POINT_BLANK = 1.8  # a shot from nearer than this is parried before it can be seen


def stand(senses: Perception) -> Steps:
    yield Hold(1)


def jump(senses: Perception) -> Steps:
    if senses.me.grounded and not senses.me.stunned:  # in a tumble, it would be a tech
        yield Hold(22, buttons=JUMP)
    yield Hold(1)


def parry(senses: Perception) -> Steps:
    """Wait for the next attack, and parry it."""
    while not hit_is_coming(senses):
        yield Hold(1)
    yield Hold(1, buttons=PARRY)
    yield Hold(1)


def hit_is_coming(senses: Perception) -> bool:
    move = senses.their_move
    tick = senses.opponent.move_tick
    if move and move.is_attack and senses.gap < (POINT_BLANK if move.shot else THREAT):
        return move.startup - PARRY_LEAD <= tick < move.startup + move.active
    return senses.shot_arrives_in < 2 * PARRY_LEAD


SIMPLE_DUMMIES: dict[str, Plan] = {"stand": stand, "jump": jump, "parry": parry}


def dummy_for(who: str, seed: int, profile: Profile) -> Contestant:
    """Return one of SIMPLE_DUMMIES, or a WHO. `live` is the player's ghost as it was saved."""
    key = name_key(who)
    if key in SIMPLE_DUMMIES:
        return scripted_dummy(SIMPLE_DUMMIES[key], key)
    if key in LIVE:
        path = profile.path
        ghost = read_ghost(path) if path and exists(path) else Ghost()
        if not ghost.takes:
            raise UserError("you have no ghost yet: fight it once first")
        return ghost_fighter(OWN_GHOST, ghost, seed)
    if ":" not in who:
        simple = ", ".join(SIMPLE_DUMMIES)
        raise UserError(f"the dummy cannot be {who}; use {simple}, live, bot:NAME or ghost:GHOST")
    return contestant(who, seed)


def scripted_dummy(plan: Plan, who: str = "") -> Contestant:
    return Contestant("Dummy", "script", Script(plan), who)


class DummyRecorder:
    """A few seconds of input, from the first press. Left and right become away and toward."""

    def __init__(self) -> None:
        self.holds: list[Hold] = []

    @property
    def ticks_left(self) -> int:
        return RECORDING_TICKS - len(self.holds)

    def record(self, view: FightView, frame: InputFrame) -> None:
        if self.holds or frame != NEUTRAL:
            self.holds.append(Hold(1, frame.x * view.toward, frame.y, frame.buttons))


def repeating(holds: Sequence[Hold]) -> Contestant:
    last_press = max(i for i, hold in enumerate(holds) if hold != Hold(1))

    def repeat(senses: Perception) -> Steps:
        yield Hold(REST_TICKS)
        yield from holds[: last_press + 1]
        yield Hold(1)
        while senses.me.move or senses.me.stunned or not senses.me.grounded:
            yield Hold(1)

    return scripted_dummy(repeat, "recording")


# Each demonstration waits for what it sees and counts no ticks of a move, so that retuned moves do
# not break it.


def _jump(senses: Perception, x: int = 0) -> Steps:
    """Jump to full height."""
    yield Hold(1, x)
    yield from until(lambda: senses.me.since_jump == 0, x, buttons=JUMP)
    yield from until(lambda: senses.me.vy <= 0, x, buttons=JUMP)


def _hit_with(senses: Perception, *names: str) -> Steps:
    yield Hold(1)
    yield from perform(senses, tuple(senses.moves[name] for name in names), PATIENCE)


def _walk_up_and(senses: Perception, *names: str) -> Steps:
    yield from until(lambda: senses.reaches(names[0]) and senses.gap < 1.2, TOWARD)
    yield from _hit_with(senses, *names)


def combo(*names: str) -> Plan:
    return lambda senses: _walk_up_and(senses, *names)


def double_jump(senses: Perception) -> Steps:
    yield from _jump(senses)
    yield from _jump(senses)
    yield from until(lambda: senses.me.grounded, y=DOWN)


def wall_jump(senses: Perception) -> Steps:
    yield from _jump(senses, AWAY)
    yield from until(lambda: senses.me.state == "slide", AWAY)
    yield Hold(12, AWAY)
    yield Hold(6, AWAY, buttons=JUMP)
    yield from until(lambda: senses.me.grounded, TOWARD, DOWN)
    yield from until(lambda: senses.me.y == 0, y=DOWN)
    yield from _walk_up_and(senses, "jab")


def dash_through(senses: Perception) -> Steps:
    yield from until(lambda: hit_is_coming(senses))
    yield Hold(2, TOWARD, buttons=DASH)
    yield from until(lambda: senses.me.state != "dash", TOWARD)
    yield from _walk_up_and(senses, "jab")


def punish(senses: Perception) -> Steps:
    smash = senses.moves["smash"]
    yield from until(lambda: senses.opponent.move)
    yield from until(lambda: not senses.reached_by(smash, 0) or senses.opening, AWAY)
    yield from until(lambda: senses.opening)
    yield from _walk_up_and(senses, "jab")


def parry_and_smash(senses: Perception) -> Steps:
    yield from parry(senses)
    yield from until(lambda: senses.opponent.stunned and not senses.me.frozen)
    yield from _hit_with(senses, "smash")


def tech(senses: Perception) -> Steps:
    def about_to_land() -> bool:
        me = senses.me
        stage = senses.stage
        return me.vy < 0 and height_after(me, 6, stage) == floor_under(me.x, me.y, stage)

    yield from until(lambda: senses.me.tumbling)
    yield from until(about_to_land)
    yield Hold(4, buttons=JUMP)


air_combo = combo("jab", "cross", "uppercut", "air kick", "spin kick")


def attacking(name: str, gap: float, warning: int = 0) -> Plan:
    """Return the plan of a dummy that comes within `gap`, waits a beat, attacks, and then rests.

    It crouches for so many ticks of `warning` first, since a move is too quick to react to.
    """

    def plan(senses: Perception) -> Steps:
        yield from until(lambda: senses.gap < gap, TOWARD)
        yield Hold(40)
        if warning:
            yield Hold(warning, y=DOWN)
        yield from press(senses, name)
        yield Hold(90)

    return plan
