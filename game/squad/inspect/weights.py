"""What each feature of a turn is worth to a tactician."""

from msgspec.structs import replace

from game.squad.learning.evaluation import Conditions
from game.squad.tactician.brain import TacticianBrain
from game.squad.tactician.features import FEATURES, LABELS
from game.squad.tactician.survey import Survey
from game.tactics.board import Team


def weights_by_class(brain: TacticianBrain) -> dict[str, dict[str, float]]:
    """[class][label], at the start of a battle: they shift with life and with the lead."""
    start = Conditions(
        0, brain.settings.mode, brain.settings.size, brain.board, brain.roster
    ).start(0)
    labels = [LABELS[feature] for feature in FEATURES]
    return {
        unit.kind.name: dict(
            zip(labels, brain.weigh(Survey(replace(start, active=unit.id))).tolist(), strict=True)
        )
        for unit in start.living(Team.BLUE)
    }
