"""The tile battle as a turn-based (AEC) environment: one step is one command."""

from numbers import Integral
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from game.rl.base import RENDER_MODES, BaseEnv
from game.tactics import RANDOM, ROUND_LIMIT, Battle, Team, Unit, legal_commands, load_map
from game.tactics.commands import Attack, Command, EndTurn, Guard, Move, Overwatch
from game.tactics.deploy import TEAM_SIZE, deploy
from game.tactics.view import BattleView, Mode

if TYPE_CHECKING:
    from game.ui.viewer import Viewer

AGENTS = "blue", "red"  # by team
BOARD_PLANES = "floor", "arena", "round", "attacked", "active", "ours", "theirs"
UNIT_PLANES = "health", "barrier", "defence", "points", "cost", "damage", "range", "reaction"
FLAG_PLANES = "watching", "guarding", "is_ward"
PLANES = BOARD_PLANES + UNIT_PLANES + FLAG_PLANES
SCALE = 100  # brings a unit's numbers below 1


def env(*args: Any, **kwargs: Any) -> Any:
    """`raw_env`, where an action outside the mask loses, as in PettingZoo's own board games."""
    bare = TacticsEnv(*args, **kwargs)
    return wrappers.OrderEnforcingWrapper(_LoseIfIllegal(bare, illegal_reward=-1))


class _LoseIfIllegal(wrappers.TerminateIllegalWrapper):  # type: ignore[misc]
    def step(self, action: int | None) -> None:
        """What is no action at all is the caller's fault, so it raises, and loses no battle."""
        super().step(self.unwrapped.checked(action))


class TacticsEnv(BaseEnv, AECEnv):  # type: ignore[misc]
    """Action y × width + x moves to that tile, or attacks the unit on it.

    The last three actions are Overwatch, Guard and EndTurn. A win is worth 1 and a loss -1.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "mirror_match_tactics_v0",
        "render_modes": RENDER_MODES,
        "render_fps": 4,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        mode: str = "skirmish",
        map_name: str = RANDOM,
        size: int = TEAM_SIZE,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(render_mode)
        if mode not in list(Mode):
            raise ValueError(f"mode is {' or '.join(Mode)}, not {mode!r:.80}")
        if not isinstance(size, int | Integral):
            raise ValueError(f"size is a whole number, not {size!r:.80}")
        self._mode, self._map_name, self._size = Mode(mode), str(map_name), size
        self._rng = Random()
        self.possible_agents = list(AGENTS)
        self._begin_battle()
        board = self.view.board
        self._shape = board.height, board.width, len(PLANES)
        self._actions = board.height * board.width + 3
        self._action_spaces = {agent: spaces.Discrete(self._actions) for agent in AGENTS}
        self.state_space = spaces.Box(0, 1, self._shape, np.float32)
        self._observation_space = spaces.Dict(
            observation=spaces.Box(0, 1, self._shape, np.float32),
            action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
        )

    @property
    def view(self) -> BattleView:
        """For playing a `Controller` against an agent, with `action_of`."""
        return self._battle.view

    def observation_space(self, agent: str) -> spaces.Dict:
        return self._observation_space

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._seed(seed)
        if seed is not None:
            self._rng = Random(int(seed))
        self._begin_battle()
        self._show()

    def _begin_battle(self) -> None:
        board = load_map(self._map_name, self._rng)
        self._battle = Battle(deploy(board, self._rng, self._mode, self._size))
        self.agents = list(AGENTS)
        self.agent_selection = AGENTS[self.view.me.team]
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}

    def step(self, action: int | None) -> None:
        if (action := self.checked(action)) is None:
            self._was_dead_step(None)
            return
        self._battle.apply(self.command_of(action))
        if self.view.over:
            self.terminations = dict.fromkeys(AGENTS, True)
            if (winner := self.view.winner) is not None:
                self.rewards = {AGENTS[winner]: 1.0, AGENTS[winner.other]: -1.0}
                self._accumulate_rewards()
        self.agent_selection = AGENTS[self.view.me.team]
        self._show()

    def checked(self, action: int | None) -> int | None:
        """The action as a plain number, or the None with which an agent leaves at the end."""
        if not self.agents:
            raise ValueError("the battle is over: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            if action is not None:
                raise ValueError(f"after the battle the only action is None, not {action!r:.80}")
            return None
        numbers = np.ravel(np.asarray(action)).tolist()  # a trainer may send an array of one
        if len(numbers) != 1 or numbers[0] not in range(self._actions):
            wanted = f"a whole number below {self._actions}"
            raise ValueError(f"an action is {wanted}, not {action!r:.80}")
        return int(numbers[0])

    def state(self) -> NDArray[np.float32]:
        """Nothing is hidden from either side, so this is the board as Blue observes it."""
        return self._planes(Team.BLUE)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        if agent not in AGENTS:
            raise ValueError(f"the agents are blue and red, not {agent!r:.80}")
        team = Team(AGENTS.index(agent))
        mask = np.zeros(self._actions, np.int8)
        if self.view.me.team is team:
            mask[[self.action_of(command) for command in legal_commands(self.view)]] = 1
        return {"observation": self._planes(team), "action_mask": mask}

    def command_of(self, action: int) -> Command:
        if action >= self._actions - 3:
            return (Overwatch(), Guard(), EndTurn())[action - self._actions]
        y, x = divmod(action, self.view.board.width)
        unit = self.view.unit_at((x, y))
        return Attack(unit.id) if unit else Move((x, y))

    def action_of(self, command: Command) -> int:
        if isinstance(command, Move | Attack):
            x, y = command.to if isinstance(command, Move) else self.view.units[command.target].tile
            return y * self.view.board.width + x
        return self._actions - 3 + (Overwatch(), Guard(), EndTurn()).index(command)

    def _planes(self, team: Team) -> NDArray[np.float32]:
        view, planes = self.view, np.zeros(self._shape, np.float32)
        for x, y in view.board.bit:
            planes[y, x, :4] = 1, (x, y) in view.arena, view.round / ROUND_LIMIT, view.attacked
        for unit in view.units:
            if unit.alive:
                x, y = unit.tile
                whose = unit.id == view.active, unit.team is team, unit.team is not team
                planes[y, x, 4:] = *whose, *_describe(unit)
        return planes

    def _draw(self, viewer: "Viewer") -> None:
        viewer.draw_battle(self.view)


raw_env = TacticsEnv


def _describe(unit: Unit) -> list[float]:
    """In the order of UNIT_PLANES, then FLAG_PLANES."""
    kind = unit.kind
    state = unit.health, unit.barrier, kind.defence, unit.points
    weapon = kind.cost, kind.damage, kind.range, kind.reaction
    numbers = [min(1, number / SCALE) for number in state + weapon]
    return [*numbers, unit.watching, unit.guarding, unit.is_ward]
