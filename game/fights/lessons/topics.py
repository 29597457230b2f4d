"""The cues that a lesson can be about. A player can give each of them at will, in the swap."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.bots.perception import Perception
from game.bots.plans import press
from game.bots.script import TOWARD, Hold, Plan, Steps
from game.fighter import Button, FightView, shipped_moves
from game.ghost.habits.finder import Habit

TAKE_OFF_TICKS = 8  # in which a jump may still be turned toward the opponent


class Topic(NamedTuple):
    """A cue, how it is given, and the ghost's names for it."""

    name: str  # as in "they shoot"
    order: str  # what the player is told to do in the swap
    button: Button
    give: Plan
    is_given: Callable[[FightView], bool]  # in the view of whoever is to answer
    events: frozenset[str]  # the ids of the ghost's events that this cue always brings about
    gaps: tuple[float, float]  # the nearest and the farthest from which a partner gives it
    lead: int = 0  # ticks for which it can be seen coming
    room: float = 0  # from nearer than this it would hit before it could be answered

    def reactions(self, habits: Iterable[Habit]) -> list[Habit]:
        """Return those of these habits that this cue can set off."""
        return [habit for habit in habits if habit.cue.event.id in self.events]


def _jump_in(senses: Perception) -> Steps:
    yield Hold(senses.random.randint(20, 26), TOWARD, buttons=Button.JUMP)


def _dash_in(senses: Perception) -> Steps:
    yield Hold(3, TOWARD, buttons=Button.DASH)


def _is_coming(view: FightView) -> bool:
    return view.opponent.vx * view.toward < 0


def _jumps_in(view: FightView) -> bool:
    foe = view.opponent
    return not foe.grounded and foe.since_jump < TAKE_OFF_TICKS and _is_coming(view)


def _smash_ticks() -> int:
    smash = shipped_moves().by_name["smash"]
    return smash.startup + smash.active


def _has_missed_a_smash(view: FightView) -> bool:
    foe = view.opponent
    is_spent = foe.move == "smash" and foe.move_tick >= _smash_ticks()
    return is_spent and view.me.since_hurt > foe.move_tick


def _events(*names: str) -> frozenset[str]:
    return frozenset(f"their {name}" for name in names)


def topics() -> tuple[Topic, ...]:
    """Return every topic, the easiest to teach first."""
    return (
        Topic(
            "they shoot",
            "Shoot at it",
            Button.SHOT,
            give=lambda senses: press(senses, "shot"),
            is_given=lambda view: view.opponent.move == "shot",
            events=_events("shot", "attack"),
            gaps=(3.0, 6.5),
            room=2.4,
        ),
        Topic(
            "they jump in",
            "Run at it and jump",
            Button.JUMP,
            give=_jump_in,
            is_given=_jumps_in,
            events=_events("jump", "flight", "fall", "landing") | {"overhead"},
            gaps=(2.4, 4.6),
        ),
        Topic(
            "they miss a smash",
            "Smash, just out of reach",
            Button.HEAVY,
            give=lambda senses: press(senses, "smash"),
            is_given=_has_missed_a_smash,
            events=_events("missed smash", "big miss", "miss", "smash", "heavy", "blow", "attack"),
            gaps=(2.9, 3.9),
            lead=_smash_ticks(),
            room=2.4,
        ),
        Topic(
            "they parry",
            "Parry, close to it",
            Button.PARRY,
            give=lambda senses: press(senses, "parry"),
            is_given=lambda view: view.opponent.move == "parry",
            events=_events("parry"),
            gaps=(1.1, 2.6),
        ),
        Topic(
            "they dash in",
            "Dash toward it",
            Button.DASH,
            give=_dash_in,
            is_given=lambda view: view.opponent.state == "dash" and _is_coming(view),
            events=_events("dash"),
            gaps=(3.2, 5.5),
        ),
    )


def best_known(topic: Topic, habits: Iterable[Habit]) -> Habit | None:
    """Return the surest of these habits that answers a topic's cue."""
    return max(topic.reactions(habits), key=lambda habit: habit.certainty, default=None)


def least_known(habits: list[Habit]) -> Topic:
    """Return the topic to which a ghost with these habits has the least sure answer."""

    def certainty(topic: Topic) -> float:
        habit = best_known(topic, habits)
        return habit.certainty if habit else 0

    return min(topics(), key=certainty)
