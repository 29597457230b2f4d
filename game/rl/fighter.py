"""The platform fighter as a parallel environment: one step is one tick, one episode one round."""

import math
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import TYPE_CHECKING, Any, ClassVar, get_args

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import ParallelEnv
from pettingzoo.utils.conversions import parallel_to_aec_wrapper
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from game.fighter import BEST_OF_THREE, HEALTH, TICKS_PER_SECOND, WALL_JUMPS, Length, Match
from game.fighter.inputs import Button, InputFrame, check_frame
from game.fighter.stage import DEFAULT_STAGE, load_stage
from game.fighter.view import FighterView, FightView, State
from game.rl.base import RENDER_MODES, BaseEnv

if TYPE_CHECKING:
    from game.ui.viewer import Viewer

AGENTS = "p1", "p2"
SPEED = 30  # units a second that count as 1
LIMIT = 4  # observations are clipped to this, either side of 0

Observations = dict[str, NDArray[np.float32]]
Infos = dict[str, dict[str, Any]]


def env(*args: Any, **kwargs: Any) -> Any:
    """`parallel_env`, for code that expects agents to take turns. It takes the same arguments."""
    return OrderEnforcingWrapper(raw_env(*args, **kwargs))


def raw_env(*args: Any, **kwargs: Any) -> Any:
    """`env` without the wrapper that checks the order of calls."""
    return _TakingTurns(FighterEnv(*args, **kwargs))


class _TakingTurns(parallel_to_aec_wrapper):  # type: ignore[misc]
    @property
    def match(self) -> Match:
        match: Match = self.unwrapped.match
        return match


class FighterEnv(BaseEnv, ParallelEnv):  # type: ignore[misc]
    """An action is [x + 1, y + 1, then 0 or 1 for each `Button` held].

    The reward is damage dealt minus damage taken, as a share of full health. A knockout
    terminates the episode. So does the bell, because the clock is a rule and is observed.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "mirror_match_fighter_v1",
        "render_modes": RENDER_MODES,
        "render_fps": TICKS_PER_SECOND,
        "is_parallelizable": True,
    }

    def __init__(
        self,
        stage: str = DEFAULT_STAGE,
        seconds: int = BEST_OF_THREE.round_seconds,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(render_mode)
        if not isinstance(seconds, int | Real) or not 0 < seconds < math.inf:
            raise ValueError(f"seconds is a number above 0, not {seconds!r:.80}")
        self.match = Match(load_stage(str(stage)), Length(1, seconds))
        self.possible_agents = list(AGENTS)
        self.agents: list[str] = []
        choices = [3, 3] + [2] * len(Button)
        self._action_spaces = {agent: spaces.MultiDiscrete(choices) for agent in AGENTS}
        shape = self._observe()[AGENTS[0]].shape
        self._observation_space = spaces.Box(-LIMIT, LIMIT, shape, np.float32)
        self.state_space = spaces.Box(-LIMIT, LIMIT, self.state().shape, np.float32)

    def observation_space(self, agent: str) -> spaces.Box:
        return self._observation_space

    def action_space(self, agent: str) -> spaces.MultiDiscrete:
        return self._action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        """Start a new fight. The rules hold no chance, so the seed matters only to wrappers."""
        self._seed(seed)
        self.match = Match(self.match.stage, self.match.length)
        self.agents = list(AGENTS)
        self._show()
        return self._observe(), {agent: {} for agent in AGENTS}

    def step(
        self, actions: Mapping[str, Sequence[int]]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if not self.agents and actions == {}:  # wrappers step once more after the last agent
            return {}, {}, {}, {}, {}
        if not isinstance(actions, Mapping) or any(agent not in actions for agent in AGENTS):
            wanted = "a dict with an action for p1 and for p2"
            raise ValueError(f"step takes {wanted}, not {actions!r:.80}")
        match = self.match
        lead = match.damage_dealt[0] - match.damage_dealt[1]
        match.step(*(frame_of(actions[agent]) for agent in AGENTS))
        gain = (match.damage_dealt[0] - match.damage_dealt[1] - lead) / HEALTH
        if match.round_over:
            self.agents = []
        self._show()
        return (
            self._observe(),
            dict(zip(AGENTS, (gain, -gain), strict=True)),
            dict.fromkeys(AGENTS, match.round_over),
            dict.fromkeys(AGENTS, False),
            {agent: {} for agent in AGENTS},
        )

    def state(self) -> NDArray[np.float32]:
        """Return both agents' observations, end to end."""
        return np.concatenate(list(self._observe().values()))

    def _draw(self, viewer: "Viewer") -> None:
        viewer.draw_fight(self.match.views()[0])

    def _observe(self) -> Observations:
        rows = [self._numbers(view) for view in self.match.views()]
        return dict(zip(AGENTS, np.array(rows, np.float32).clip(-LIMIT, LIMIT), strict=True))

    def _numbers(self, view: FightView) -> list[float]:
        """List the agent, its opponent, the nearest enemy shot, the clock and both conditions."""
        size = view.stage.right
        shots = [shot for shot in view.shots if not shot.mine]
        shot = min(shots, key=lambda each: abs(each.x - view.me.x), default=None)
        return [
            *self._fighter(view.me, size),
            *self._fighter(view.opponent, size),
            *((1, shot.x / size, shot.y / size, shot.vx / SPEED) if shot else (0, 0, 0, 0)),
            self.match.ticks_left / (self.match.length.round_seconds * TICKS_PER_SECOND),
            *_condition(view.me),
            *_condition(view.opponent),
        ]

    def _fighter(self, body: FighterView, size: float) -> list[float]:
        return [
            *(body.x / size, body.y / size, body.vx / SPEED, body.vy / SPEED, body.facing),
            *(body.health / HEALTH, body.air_jumps, body.move_tick / TICKS_PER_SECOND),
            *(body.grounded, body.on_wall, body.dash_ready, body.frozen, body.untouchable),
            *(body.state == state for state in get_args(State)),
            *(body.move == name for name in self.match.moves.by_name),
        ]


parallel_env = FighterEnv


def _condition(body: FighterView) -> tuple[float, ...]:
    return (
        *(body.tumbling, body.down, body.stale, body.charge, body.charged),
        *(body.wall_jumps / WALL_JUMPS, body.stalling),
    )


def frame_of(action: Sequence[int]) -> InputFrame:
    try:
        x, y, *held = action
        buttons = sum(button for button, down in zip(Button, held, strict=True) if down)
        return check_frame(InputFrame(int(x) - 1, int(y) - 1, Button(buttons)))
    except (TypeError, ValueError, OverflowError):
        wanted = f"two numbers from 0 to 2, then 0 or 1 for each of {len(Button)} buttons"
        raise ValueError(f"an action is {wanted}, not {action!r:.80}") from None


def action_of(frame: InputFrame) -> list[int]:
    """Turn a frame of input into an action.

    To play a `Controller` against an agent, give it one of `env.match.views()`.
    """
    return [frame.x + 1, frame.y + 1, *(int(button in frame.buttons) for button in Button)]
