"""Opens the window for a command. Only here, and only then, is pygame loaded."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.stopping import stop_requests

if TYPE_CHECKING:
    from game.ui.core.app import App, Scene


def open_window(first_scene: "Callable[[App], Scene] | None" = None) -> None:
    """Run until the player quits. When `first_scene` closes, the title takes its place."""
    from game.ui.core.app import App
    from game.ui.core.loop import Loop
    from game.ui.core.window import Window
    from game.ui.fighter.library.scene import add_dropped_file
    from game.ui.title import Title

    with stop_requests() as stop:
        app = App(Window(), home=Title)
        loop = Loop(app)
        loop.on_drop = add_dropped_file
        if first_scene:
            app.push(first_scene(app))
        loop.frame()
        app.sound.start()
        loop.run(stop.is_set)
