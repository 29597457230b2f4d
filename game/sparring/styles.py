"""The scripted styles: for each situation, the plans that a style picks from and how often."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.sparring import plans as p
from game.sparring.perception import REACTION_TICKS

Choices = Mapping[p.Plan, float]


@dataclass(frozen=True)
class Style:
    summary: str
    close: Choices
    medium: Choices
    far: Choices
    below: Choices  # the opponent is overhead
    cornered: Choices
    threatened: Choices  # it has just seen an attack begin nearby, or a shot coming
    alertness: float  # how often it reacts to that at all
    pause: int  # ticks between two plans, on average
    above: Choices = field(default_factory=lambda: {p.drop_down: 1})
    fumbles: float = 0.04  # the share of presses that are missed or hit the wrong button
    reaction_ticks: int = REACTION_TICKS
    reads_mashing: bool = False


STYLES = {
    "sparring": Style(
        "A bit of everything, at a beginner's pace",
        close={p.jab: 2, p.chain: 3, p.sweep: 1.5, p.back_off: 2, p.quake: 0.5, p.jump_over: 1},
        medium={p.walk_in: 3, p.smash: 2, p.jump_kick: 1.5, p.dash_attack: 1.5, p.shoot: 1},
        far={p.walk_in: 5, p.shoot: 1, p.jump_over: 1.5, p.dash_past: 1},
        below={p.uppercut: 1, p.jump_flip: 1.5, p.back_off: 2},
        cornered={p.jump_over: 2, p.chain: 2, p.dash_past: 1},
        threatened={p.parry: 1, p.dash_away: 1, p.hop: 1},
        alertness=0.3,
        pause=11,
        fumbles=0.07,
        reads_mashing=True,
    ),
    "rushdown": Style(
        "Dashes in and never lets up",
        close={p.chain: 5, p.launch_combo: 3, p.sweep: 1.5},
        medium={p.dash_attack: 5, p.walk_in: 3},
        far={p.dash_past: 3, p.walk_in: 4},
        below={p.uppercut: 3, p.jump_flip: 1, p.walk_in: 1},
        cornered={p.chain: 3, p.dash_past: 1},
        threatened={p.dash_attack: 1},
        alertness=0.4,
        pause=4,
    ),
    "zoner": Style(
        "Keeps away and fills the air with shots",
        close={p.dash_away: 4, p.sweep: 3, p.back_off: 1},
        medium={p.back_off: 3, p.dash_away: 2, p.jump_shot: 1, p.shoot: 2, p.sweep: 0.5},
        far={p.shoot: 6, p.jump_shot: 1, p.wait: 1},
        below={p.back_off: 2, p.dash_away: 2},
        cornered={p.wall_jump: 4, p.dash_past: 2, p.sweep: 1},
        threatened={p.dash_away: 3, p.hop: 1},
        alertness=0.6,
        pause=6,
    ),
    "jumper": Style(
        "Lives in the air and attacks from above",
        close={p.jump_dive: 3, p.jump_kick: 3, p.jump_over: 2},
        medium={p.jump_kick: 3, p.jump_spin: 3, p.jump_dive: 2, p.double_jump: 1},
        far={p.double_jump: 4, p.jump_over: 3},
        below={p.jump_flip: 4, p.double_jump: 1},
        above={p.jump_dive: 2, p.drop_down: 1, p.jump_over: 1},
        cornered={p.wall_jump: 3, p.double_jump: 1},
        threatened={p.jump_over: 1},
        alertness=0.6,
        pause=5,
    ),
    "counter": Style(
        "Stands its ground, parries, and punishes with heavies",
        close={p.parry: 5, p.quake: 1, p.uppercut: 1.5, p.back_off: 1.5},
        medium={p.wait: 3, p.parry_on_arrival: 1, p.smash: 2.5, p.back_off: 1},
        far={p.wait: 4, p.step_in: 3},
        below={p.uppercut: 4, p.wait: 1},
        cornered={p.parry: 2, p.quake: 2, p.dash_past: 1},
        threatened={p.parry: 3, p.smash: 1},
        alertness=0.85,
        pause=7,
    ),
}


def _answer(close: Choices, medium: Choices, far: Choices, threatened: Choices | None) -> Style:
    return replace(
        STYLES["sparring"],
        close=close,
        cornered=close,
        medium=medium,
        far=far,
        threatened=threatened or {},
        alertness=1 if threatened else 0,
        pause=1,
    )


# Anyone can be read who presses a single button. Against each, the sparring bot changes its game.
ANSWERS_TO_MASHING = {
    "light": _answer(
        close={p.parry: 6, p.sweep: 1},
        medium={p.parry_on_arrival: 1, p.smash: 2, p.shoot: 1},
        far={p.shoot: 1, p.step_in: 1},
        threatened=None,  # a jab is too quick to react to
    ),
    "heavy": _answer(
        close={p.chain: 1, p.wait: 2},
        medium={p.wait: 2, p.shoot: 2},
        far={p.shoot: 1},
        threatened={p.parry: 1},
    ),
    "shot": _answer(
        close={p.launch_combo: 1, p.sweep: 1},
        medium={p.dash_attack: 2, p.sweep: 1, p.jump_spin: 1},
        far={p.walk_in: 1, p.jump_over: 1},
        threatened={p.parry: 1},
    ),
}
