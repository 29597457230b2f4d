"""The game with no screen and no sound, for benchmarks and pictures."""

import contextlib
import os
import tempfile
from collections.abc import Iterator

from game.ui.core.app import App
from game.ui.core.loop import Loop
from game.ui.core.window import Window
from game.ui.title import Title


@contextlib.contextmanager
def hidden_window(size: tuple[int, int]) -> Iterator[Loop]:
    """It has an empty home of its own, so that it can touch nothing."""
    before = dict(os.environ)
    with tempfile.TemporaryDirectory(prefix="mirror-match-") as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MIRROR_MATCH_HOME=home)
        app = App(Window(size), home=Title)
        try:
            yield Loop(app)
        finally:
            app.shut_down()
            os.environ.clear()
            os.environ.update(before)
