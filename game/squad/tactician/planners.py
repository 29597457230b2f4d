"""Yardsticks that look one turn ahead, with fixed weights. They never learn, nor teach."""

import numpy as np

from game.squad.tactician.features import FEATURES, Array
from game.squad.tactician.survey import Survey

Weights = dict[str, float]  # by feature; a life taken is worth 1

# First guesses. `bench planner` starts from these.
GUESS: Weights = {
    "attack": 0.03, "damage": 0.7, "wound": 0.15, "focus": 0.15, "disarm": 0.1, "kill": 0.5,
    "rescue": 0.4, "set_up": 0.08, "set_up_soon": 0.2, "win": 5, "ward_damage": 1, "shot": -1,
    "overwatch": 0.03, "barrier": 0.6, "threat": -0.15, "sure_threat": -0.2, "new_threat": -0.2,
    "crossing": 0.1, "ambush": 0.3, "stopped": 0.1, "pinned": 0.05, "covering": 0.1, "shields": 0.5,
    "watched_over": 0.03, "outside": -0.4, "burns_out": -0.4, "outside_next": -0.12,
    "ward_in_reach": 0.1, "next_damage": 0.05, "far": -0.06, "apart": -0.08, "off_centre": -0.06,
    "deadly": -0.2, "surely_deadly": -0.2, "carried": 0.04,
}  # fmt: skip

# From `bench planner`.
THINKER: Weights = {
    "attack": 0.031, "damage": 1.431, "wound": 0.077, "focus": 0.304, "disarm": 0.077,
    "kill": 1.705, "rescue": 0.156, "set_up": 0.117, "set_up_soon": 0.632, "win": 14.609,
    "ward_damage": 0.381, "shot": -1.124, "overwatch": 0.011, "barrier": 1.684, "threat": -0.025,
    "sure_threat": -0.042, "new_threat": -0.147, "crossing": 0.073, "ambush": 0.055,
    "stopped": 0.015, "pinned": 0.021, "covering": 0.046, "shields": 0.178, "watched_over": 0.093,
    "outside": -1.739, "burns_out": -0.863, "outside_next": -0.286, "ward_in_reach": 0.114,
    "next_damage": 0.148, "far": -0.366, "apart": -0.044, "off_centre": -0.567, "deadly": -1.209,
    "surely_deadly": -0.911, "carried": 0.397,
}  # fmt: skip

DANGERS = "threat", "sure_threat", "new_threat", "deadly", "surely_deadly", "shot"


def _fearing(times: float) -> Weights:
    return THINKER | {danger: THINKER[danger] * times for danger in DANGERS}


PLANNERS = {"thinker": THINKER, "bold": _fearing(0.5), "wary": _fearing(2)}


class Planner:
    def __init__(self, weights: Weights) -> None:
        self._weights = np.array([weights.get(feature, 0.0) for feature in FEATURES])

    def weigh(self, survey: Survey) -> Array:
        return self._weights
