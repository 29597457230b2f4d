"""What the dummy can do: stand, jump, parry, repeat a recording, or be any ghost or bot."""

from collections.abc import Sequence

from game.bots.perception import Perception
from game.bots.script import Hold, Plan, Script, Steps
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import JUMP, NEUTRAL, PARRY, InputFrame
from game.fighter.sight import THREAT
from game.fighter.view import FightView
from game.fights.contestants import LIVE, OWN_GHOST, Contestant, contestant, ghost_fighter
from game.fights.profile import Profile
from game.ghost.library.file import Ghost, exists, read_ghost
from game.store.errors import UserError
from game.store.names import name_key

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
    move, tick = senses.their_move, senses.opponent.move_tick
    if move and move.is_attack and senses.gap < (POINT_BLANK if move.shot else THREAT):
        return move.startup - PARRY_LEAD <= tick < move.startup + move.active
    return senses.shot_arrives_in < 2 * PARRY_LEAD


SIMPLE_DUMMIES: dict[str, Plan] = {"stand": stand, "jump": jump, "parry": parry}


def dummy_for(who: str, seed: int, profile: Profile) -> Contestant:
    """One of SIMPLE_DUMMIES, or a WHO. `live` is the player's ghost as it was saved."""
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
