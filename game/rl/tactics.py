"""The tile battle as a turn-based (AEC) environment: one step is one command."""

import functools
from numbers import Integral
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from game.rl.base import RENDER_MODES, BaseEnv
from game.tactics import RANDOM, ROUND_LIMIT, Battle, Board, Team, Unit, load_map
from game.tactics.board import Region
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
        """Carry out an action. What is no action at all raises an error, and loses no battle."""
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
        self._mode = Mode(mode)
        self._map_name = str(map_name)
        self._size = size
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
        """The battle as a `Controller` sees it, to play one against an agent by `action_of`."""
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
        """Return the action as a number, or the None with which an agent leaves at the end."""
        if not self.agents:
            raise ValueError("the battle is over: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            if action is not None:
                raise ValueError(f"after the battle the only action is None, not {action!r:.80}")
            return None
        if isinstance(action, int | np.integer) and 0 <= action < self._actions:
            return int(action)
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
        return {"observation": self._planes(team), "action_mask": self._mask(team)}

    def _mask(self, team: Team) -> NDArray[np.int8]:
        """Return the `legal_commands`, read from the board's regions without trying them."""
        view = self.view
        mask = np.zeros(self._actions, np.int8)
        me = view.me
        board = view.board
        if view.over or me.team is not team:
            return mask
        here = board.bit[me.tile]
        tiles = board.walk(here, me.points, view.occupied)[-1] & ~here
        allies = board.region(ally.tile for ally in view.allies)
        if me.points >= me.kind.cost:
            tiles |= board.sight[me.kind.range][me.tile] & view.occupied & ~(allies | here)
        mask[:-3] = _grid(board, tiles).ravel()
        may_wait = not view.attacked
        mask[-3:] = may_wait, may_wait and bool(board.around(here) & allies), True
        return mask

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
        view = self.view
        planes = _ground(view.board, view.arena.region).copy()
        floor = planes[:, :, 0]
        planes[:, :, 2] = floor * np.float32(view.round / ROUND_LIMIT)
        if view.attacked:
            planes[:, :, 3] = floor
        for unit in view.units:
            if unit.alive:
                x, y = unit.tile
                planes[y, x, 4:] = _describe(unit, unit.id == view.active, unit.team is team)
        return planes

    def _draw(self, viewer: "Viewer") -> None:
        viewer.draw_battle(self.view)


raw_env = TacticsEnv


def _grid(board: Board, region: Region) -> NDArray[np.uint8]:
    """Return a region as height × width ones and zeros."""
    count = board.height * board.stride
    packed = np.frombuffer(region.to_bytes(count // 8 + 1, "little"), np.uint8)
    bits = np.unpackbits(packed, count=count, bitorder="little")
    return bits.reshape(board.height, board.stride)[:, : board.width]


@functools.lru_cache(maxsize=64)
def _ground(board: Board, arena: Region) -> NDArray[np.float32]:
    """Return the planes with only the floor and the arena filled in."""
    planes = np.zeros((board.height, board.width, len(PLANES)), np.float32)
    planes[:, :, 0] = _grid(board, board.floor)
    planes[:, :, 1] = _grid(board, arena)
    return planes


@functools.lru_cache(maxsize=1024)  # a step changes few of the units
def _describe(unit: Unit, active: bool, ours: bool) -> NDArray[np.float32]:
    """Return the planes from "active" on."""
    kind = unit.kind
    state = unit.health, unit.barrier, kind.defence, unit.points
    weapon = kind.cost, kind.damage, kind.range, kind.reaction
    numbers = [min(1, number / SCALE) for number in state + weapon]
    flags = unit.watching, unit.guarding, unit.is_ward
    return np.array([active, ours, not ours, *numbers, *flags], np.float32)
