"""The scripted styles: for each situation, the plans that a style picks from and how often."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.bots import plans as p
from game.bots.script import Plan
from game.fighter import REACTION_TICKS

Choices = Mapping[Plan, float]


@dataclass(frozen=True)
class Style:
    """A bot's character: its weighted plans for each situation, its pace and its skill."""

    summary: str
    close: Choices
    medium: Choices
    far: Choices
    below: Choices  # the opponent is overhead, in the air
    perched: Choices  # the opponent is up on a platform or a wall
    above: Choices  # it is on a platform itself, and the opponent is lower
    cornered: Choices
    threatened: Choices  # it has just seen an attack begin nearby, or a shot coming
    punishes: Choices  # it has just seen a move that is already spent
    intercepts: Mapping[str, Plan]  # a move that would catch a jump or a miss, and its plan
    alertness: float  # how often it reacts to those three at all
    pause: int  # ticks between two plans, on average
    footwork: float = 0.8  # the share of pauses in which it keeps moving
    techs: float = 0.5
    fumbles: float = 0.04  # the share of presses that are missed or hit the wrong button
    reaction_ticks: int = REACTION_TICKS


STYLES = {
    "sparring": Style(
        "A bit of everything, at an easy pace",
        close={p.jab: 1, p.chain: 3, p.sweep: 1.5, p.back_off: 2, p.quake: 0.3, p.parry: 1},
        medium={p.sweep: 2, p.smash: 2, p.jump_kick: 0.3, p.dash_attack: 1.5, p.walk_in: 1},
        far={p.walk_in: 4, p.shoot: 1},
        below={p.uppercut: 2, p.back_off: 3},
        perched={p.hunt: 4, p.climb: 0.5, p.jump_shot: 0.5},
        above={p.drop_down: 2, p.hold_the_high_ground: 1},
        cornered={p.chain: 2, p.dash_past: 1, p.parry: 1},
        threatened={p.parry: 2, p.dash_away: 1},
        punishes={p.chain: 1, p.sweep: 1, p.smash: 1},
        intercepts={"jab": p.chain, "uppercut": p.uppercut, "sweep": p.sweep},
        alertness=0.5,
        pause=9,
        footwork=0.5,
        techs=0.1,
        fumbles=0.07,
    ),
    "rushdown": Style(
        "Dashes in and never lets up",
        close={p.chain: 6, p.launch_combo: 1.5, p.sweep: 1},
        medium={p.dash_attack: 5, p.sweep: 2, p.launch_combo: 1},
        far={p.dash_past: 3, p.walk_in: 4},
        below={p.uppercut: 3, p.jump_flip: 1, p.walk_in: 1},
        perched={p.hunt: 2, p.climb: 3},
        above={p.drop_down: 2, p.charge_up: 2},
        cornered={p.chain: 3, p.dash_past: 1},
        threatened={p.dash_attack: 1, p.dash_past: 1},
        punishes={p.dash_attack: 2, p.launch_combo: 1},
        intercepts={"jab": p.chain, "uppercut": p.uppercut, "air kick": p.fall_on},
        alertness=0.6,
        pause=4,
        footwork=0.5,
    ),
    "zoner": Style(
        "Keeps away and fills the air with shots",
        close={p.dash_away: 3, p.sweep: 3, p.chain: 1},
        medium={p.back_off: 2, p.dash_away: 1, p.shoot: 2, p.sweep: 1, p.smash: 1, p.climb: 1},
        far={p.shoot: 6, p.jump_shot: 1, p.climb: 2},
        below={p.back_off: 2, p.dash_away: 2, p.uppercut: 1},
        perched={p.jump_shot: 3, p.climb: 2, p.hunt: 1},
        above={p.drop_down: 2, p.hold_the_high_ground: 3},
        cornered={p.wall_jump: 4, p.dash_past: 2, p.sweep: 2},
        threatened={p.dash_away: 3, p.hop: 1},
        punishes={p.sweep: 2, p.shoot: 1},
        intercepts={"sweep": p.sweep, "uppercut": p.uppercut, "air kick": p.fall_on},
        alertness=0.6,
        pause=6,
        footwork=0.6,
    ),
    "jumper": Style(
        "Lives in the air and attacks from above",
        close={p.jump_dive: 2, p.jump_kick: 4, p.jump_over: 1},
        medium={p.jump_kick: 4, p.jump_spin: 2, p.jump_dive: 2, p.double_jump: 1, p.climb: 1},
        far={p.double_jump: 2, p.jump_over: 2, p.climb: 3},
        below={p.jump_flip: 4, p.double_jump: 1},
        perched={p.hunt: 3, p.climb: 1},
        above={p.jump_dive: 2, p.drop_down: 1, p.hold_the_high_ground: 1, p.hop: 1},
        cornered={p.wall_jump: 3, p.double_jump: 1},
        threatened={p.jump_dive: 1, p.jump_over: 1},
        punishes={p.jump_kick: 1, p.jump_spin: 1},
        intercepts={"air kick": p.fall_on, "flip kick": p.flip},
        alertness=0.6,
        pause=3,
    ),
    "counter": Style(
        "Stands its ground, parries, and punishes with heavies",
        close={p.parry: 4, p.quake: 1, p.sweep: 1.5, p.back_off: 1.5},
        medium={p.shuffle: 1, p.parry_on_arrival: 2, p.smash: 2, p.sweep: 1.5, p.climb: 3},
        far={p.wait: 2, p.step_in: 1, p.climb: 5},
        below={p.uppercut: 4, p.parry: 1},
        perched={p.hunt: 2, p.climb: 2, p.wait: 1},
        above={p.hold_the_high_ground: 7, p.drop_down: 2},
        cornered={p.parry: 2, p.quake: 2, p.dash_past: 1},
        threatened={p.parry: 4, p.back_off: 1},
        punishes={p.smash: 2, p.sweep: 1},
        intercepts={"uppercut": p.uppercut, "sweep": p.sweep, "flip kick": p.flip},
        alertness=0.85,
        pause=7,
        footwork=0.5,
    ),
}

NOVICE = Style(
    "Slow and unsure: a first opponent",
    close={p.jab: 3, p.sweep: 0.5, p.wait: 3, p.back_off: 1, p.hop: 1, p.smash: 0.5},
    medium={p.walk_in: 5, p.wait: 1, p.jump_kick: 0.5, p.smash: 0.5},
    far={p.walk_in: 6, p.shoot: 0.5, p.jump_over: 1},
    below={p.wait: 1, p.jump_flip: 1, p.uppercut: 1},
    perched={p.hunt: 4, p.wait: 1},
    above={p.drop_down: 1},
    cornered={p.jab: 2, p.wait: 2, p.jump_over: 1},
    threatened={p.back_off: 1, p.hop: 1},
    punishes={p.jab: 1},
    intercepts={"uppercut": p.uppercut, "flip kick": p.flip},
    alertness=0.1,
    pause=26,
    footwork=0.2,
    techs=0,
    fumbles=0.15,
    reaction_ticks=24,
)
