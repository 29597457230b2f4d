"""Opens the window for a command. Only here, and only then, is pygame loaded."""

import contextlib
import os
import tempfile
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from game.cli.stopping import stop_requests

if TYPE_CHECKING:
    from game.ui.core.app import App
    from game.ui.core.scene import Scene

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def open_window(first_scene: "Callable[[App], Scene] | None" = None) -> None:
    """Run until the player quits. When `first_scene` closes, the title takes its place."""
    from game.ui.core.app import App
    from game.ui.core.window import Window
    from game.ui.fighter.library.scene import add_dropped_file
    from game.ui.title import Title

    with stop_requests() as stop:
        app = App(Window(), home=Title)
        app.on_drop = add_dropped_file
        if first_scene:
            app.push(first_scene(app))
        app.frame()
        app.sound.start()
        app.run(stop.is_set)


@contextlib.contextmanager
def hidden_window(size: tuple[int, int]) -> "Iterator[App]":
    """The app with no screen and no sound, in an empty home, so that it can touch nothing."""
    before = dict(os.environ)
    with tempfile.TemporaryDirectory(prefix="mirror-match-") as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MIRROR_MATCH_HOME=home)
        from game.ui.core.app import App
        from game.ui.core.window import Window
        from game.ui.title import Title

        app = App(Window(size), home=Title)
        try:
            yield app
        finally:
            app.shut_down()
            os.environ.clear()
            os.environ.update(before)
