"""What PettingZoo and its wrappers expect of both environments: a generator, and rendering."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from gymnasium import logger
from numpy.typing import NDArray

if TYPE_CHECKING:
    from game.ui.viewer import Viewer

RENDER_MODES = ["human", "rgb_array"]


class BaseEnv(ABC):
    """The seeding and the rendering that both environments share."""

    metadata: ClassVar[dict[str, Any]]

    def __init__(self, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            wanted = f"None or one of {RENDER_MODES}"
            raise ValueError(f"render_mode is {wanted}, not {render_mode!r:.80}")
        self.render_mode = render_mode
        self.np_random = np.random.default_rng()  # wrappers draw from it; the rules do not
        self._viewer: Viewer | None = None

    def render(self) -> NDArray[np.uint8] | None:
        """Return the picture as height × width × 3 bytes.

        In "human" mode it goes to a window instead.
        """
        if self.render_mode is None:
            logger.warn("render() draws nothing unless the environment is made with a render_mode")
            return None
        from game.ui.viewer import Viewer  # only now, so that training never loads pygame

        if self._viewer is None:
            self._viewer = Viewer(self.render_mode == "human", self.metadata["render_fps"])
        self._draw(self._viewer)
        return self._viewer.present()

    def close(self) -> None:
        if self._viewer:
            self._viewer.close()
        self._viewer = None

    def __getstate__(self) -> dict[str, Any]:
        """Leave out the viewer, so that a copy, such as vectorising makes, opens its own."""
        return self.__dict__ | {"_viewer": None}

    @abstractmethod
    def _draw(self, viewer: "Viewer") -> None: ...

    def _seed(self, seed: int | None) -> None:
        if seed is not None:
            self.np_random = np.random.default_rng(abs(int(seed)))

    def _show(self) -> None:
        """Draw after a reset or a step, so that a window needs no call to `render`."""
        if self.render_mode == "human":
            self.render()
