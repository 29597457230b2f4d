"""Opens the window for a command. Only here, and only then, is pygame loaded."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.stopping import stop_requests

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.scene import Scene

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def open_window(first_scene: "Callable[[App], Scene] | None" = None) -> None:
    """Run until the player quits. When `first_scene` closes, the title takes its place."""
    from game.ui.app import App
    from game.ui.title import Title
    from game.ui.window import Window

    with stop_requests() as stop:
        app = App(Window(), home=Title)
        if first_scene:
            app.push(first_scene(app))
        app.sound.start_music()
        app.run(stop.is_set)
