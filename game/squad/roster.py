"""SQUAD, as the command line spells it: a built-in name, a squad file, or FILE.py:Class."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from game.plugin import Plugin, is_plugin
from game.squad.inspect.explain import ScriptedSquad, TrainedSquad
from game.squad.layers.scripted import RandomPolicy, Rusher, Veteran
from game.squad.learning.brain import Brain, Greedy
from game.squad.learning.evaluation import MakeSquad
from game.squad.learning.files import (
    SUFFIX,
    read_squad,
    shipped_tactician,
    shipped_trained,
    squads_folder,
)
from game.squad.learning.settings import TrainingSettings
from game.squad.learning.training import AnyBrain
from game.squad.tactician.brain import Tactician, TacticianBrain
from game.squad.tactician.planners import PLANNERS, Planner
from game.squad.tactician.rating import TurnSquad
from game.store.errors import UserError
from game.store.names import name_key, name_of_stem, printable
from game.tactics.battle import Battle
from game.tactics.commands import Command, as_command
from game.tactics.lookup import find
from game.tactics.view import BattleView

BUILT_IN = "trained", "untrained", "rusher", "veteran", "random", "tactician", *PLANNERS
EASY_TO_HARD = "random", "rusher", "trained", "thinker", "tactician"


@dataclass(frozen=True)
class Entrant:
    """A squad that has been found and read. `make(seed)` gives its controller for one battle."""

    name: str
    make: MakeSquad
    brain: Brain | None = None  # a four-action squad's
    tactician: TacticianBrain | None = None


def find_squad(spec: str, protect: bool = True) -> Entrant:
    """`human` is not known here: a person needs a window."""
    if is_plugin(spec):
        plugin = Plugin(spec)
        return Entrant(printable(plugin.name), lambda seed: plugin.build(seed, as_command, _try))
    match name := name_key(spec):
        case "rusher":
            return Entrant(name, lambda seed: ScriptedSquad(Rusher(), protect))
        case "veteran":
            return Entrant(name, lambda seed: ScriptedSquad(Veteran(), protect))
        case "random":
            return Entrant(name, lambda seed: ScriptedSquad(RandomPolicy(Random(seed)), protect))
        case "untrained":
            return learned(name, Brain(TrainingSettings()), protect)
        case "trained":
            return learned(name, shipped_trained(), protect)
        case "tactician":
            return learned(name, shipped_tactician())
        case _ if name in PLANNERS:
            return Entrant(name, lambda seed: TurnSquad(Planner(PLANNERS[name])))
        case "human":
            raise UserError("a human squad needs the window: use the tactics command")
    path = find("squad", spec, saved=saved_squads(), also=[*BUILT_IN, "FILE.py:Class"])
    return learned(name_of_stem(path.stem), read_squad(path), protect)


def _try(view: BattleView, command: Command) -> None:
    Battle(view).apply(command)


def learned(name: str, brain: AnyBrain, protect: bool = True) -> Entrant:
    if isinstance(brain, TacticianBrain):
        return Entrant(name, lambda seed: Tactician(brain), tactician=brain)
    return Entrant(name, lambda seed: TrainedSquad(Greedy(brain, Random(seed)), protect), brain)


def saved_squads() -> list[Path]:
    return sorted(squads_folder().glob(f"*{SUFFIX}"))
