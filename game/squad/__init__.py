"""The squad AIs: influence maps, the three layers, the two kinds of brain, and their training."""

from game.squad.brain import MAP_POOL, Brain, training_map
from game.squad.catalog import BUILT_IN, EASY_TO_HARD, NamedSquad, find_squad, learned
from game.squad.evaluation import MakeSquad, Score, evaluate, running_score
from game.squad.files import Checkpoints, blank_brain, shipped_tactician, shipped_trained
from game.squad.maps import MapKind, Maps, balance_map, life, life_percent, team_map, unit_map
from game.squad.training import LEARNERS, OPPONENTS, REWARDS, USUAL, LearnerName, TrainingSettings
