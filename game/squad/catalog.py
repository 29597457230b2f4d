"""SQUAD, as the command line spells it: a built-in name, a squad file, or FILE.py:Class."""

from dataclasses import dataclass
from random import Random

from game.plugin import Plugin, is_plugin
from game.squad.brain import Brain
from game.squad.evaluation import MakeSquad
from game.squad.files import (
    read_squad,
    saved_squads,
    shipped_tactician,
    shipped_trained,
)
from game.squad.four_actions.learners import AdditiveBrain
from game.squad.layers.explain import ScriptedSquad
from game.squad.layers.operational import KINDS
from game.squad.layers.squad import SCRIPTS
from game.squad.tactician.brain import TacticianBrain
from game.squad.tactician.rating import PLANNERS, Planner, TurnSquad
from game.squad.tactician.turns import TURN_KINDS
from game.squad.training import TrainingSettings
from game.store import UserError, find, name_key, name_of_stem, printable
from game.tactics import Battle, BattleView
from game.tactics.commands import Command, as_command

BUILT_IN = "trained", "untrained", "rusher", "veteran", "random", "tactician", *PLANNERS
EASY_TO_HARD = "random", "rusher", "trained", "thinker", "tactician"


@dataclass(frozen=True)
class NamedSquad:
    """A squad that has been found and read. `make(seed)` gives its controller for one battle."""

    name: str
    make: MakeSquad
    brain: Brain | None = None  # if it is one that learns
    actions: tuple[str, ...] = KINDS  # the kinds of choice that it can make

    @property
    def tactician(self) -> TacticianBrain | None:
        return self.brain if isinstance(self.brain, TacticianBrain) else None


def find_squad(spec: str, protect: bool = True) -> NamedSquad:
    """Find and read a squad. `human` is not known here, because a person needs a window.

    Only a squad of four actions has a protect order, so only such a squad can go without it.
    """
    squad = _find(spec, protect)
    if not protect and squad.actions != KINDS:
        raise UserError(f"{squad.name} has no protect order to play without")
    return squad


def _find(spec: str, protect: bool) -> NamedSquad:
    if is_plugin(spec):
        plugin = Plugin(spec)
        return NamedSquad(
            printable(plugin.name), lambda seed: plugin.build(seed, as_command, _try), actions=()
        )
    match name := name_key(spec):
        case _ if name in SCRIPTS:
            return NamedSquad(
                name, lambda seed: ScriptedSquad(SCRIPTS[name](Random(seed)), protect)
            )
        case "untrained":
            return learned(name, AdditiveBrain(TrainingSettings()), protect)
        case "trained":
            return learned(name, shipped_trained(), protect)
        case "tactician":
            return learned(name, shipped_tactician())
        case _ if name in PLANNERS:
            return NamedSquad(
                name, lambda seed: TurnSquad(Planner(PLANNERS[name])), actions=TURN_KINDS
            )
        case "human":
            raise UserError("a human squad needs the window: use the tactics command")
    path = find("squad", spec, saved=saved_squads(), also=[*BUILT_IN, "FILE.py:Class"])
    return learned(name_of_stem(path.stem), read_squad(path), protect)


def _try(view: BattleView, command: Command) -> None:
    Battle(view).apply(command)


def learned(name: str, brain: Brain, protect: bool = True) -> NamedSquad:
    actions = TURN_KINDS if isinstance(brain, TacticianBrain) else KINDS
    return NamedSquad(name, lambda seed: brain.controller(seed, protect), brain, actions)
