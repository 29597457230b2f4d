"""Training with a stopwatch on its maps and planning, for `bench tactics`."""

from time import perf_counter, process_time

from game.squad.layers.operational import Action
from game.squad.layers.squad import Decision, Policy, Situation, Squad
from game.squad.learning.abstraction import State
from game.squad.learning.brain import Brain
from game.squad.learning.settings import TrainingSettings
from game.squad.learning.training import LearningPolicy, TrainingFight
from game.squad.maps.fast_maps import Maps
from game.tactics.board import Board
from game.tactics.view import BattleView


class TimedBrain(Brain):
    """`seconds` covers both squads: maps, goal, target, readings and commands.

    It leaves out the rules and the learner's arithmetic, which are the same whatever the maps.
    """

    def __init__(self, settings: TrainingSettings, make_maps: type[Maps]) -> None:
        super().__init__(settings)
        self.make_maps = make_maps
        self.seconds = 0.0
        self.timed = 0.0  # by the wall clock, in the current fight

    def fight(self, board: Board) -> None:
        fight = TrainingFight(self, _Apprentice, lambda policy: _Squad(policy, self), board)
        self.timed, wall, processor = 0.0, perf_counter(), process_time()
        fight.play()
        # The processor's clock is too slow to read every turn, so it is shared out by the other.
        self.seconds += (process_time() - processor) * self.timed / (perf_counter() - wall)

    def see(self, situation: Situation) -> State:
        began = perf_counter()
        state = super().see(situation)
        self.timed += perf_counter() - began
        return state


class _Squad(Squad):
    def __init__(self, policy: Policy, brain: TimedBrain) -> None:
        super().__init__(policy, make_maps=brain.make_maps)
        self._brain = brain

    def think(self, view: BattleView) -> Decision:
        began = perf_counter()
        decision = super().think(view)
        self._brain.timed += perf_counter() - began
        return decision


class _Apprentice(LearningPolicy):
    brain: TimedBrain

    def choose(self, situation: Situation) -> Action:
        """This runs inside `think`. Its time is taken off again, and `see` puts its own back."""
        began = perf_counter()
        action = super().choose(situation)
        self.brain.timed -= perf_counter() - began
        return action
