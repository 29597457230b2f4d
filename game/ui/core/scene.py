"""A scene is one screen. The app keeps a stack of them and runs the top one."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.ui.core.kit.canvas import Area, Canvas
from game.ui.core.kit.hints import MENU_HINTS, Hint
from game.ui.core.kit.menu import Item, Menu

if TYPE_CHECKING:
    from game.ui.core.app import App


class Scene:
    overlay = False  # the scene below stays visible
    takes_text = False  # anywhere else, an input method or an accent pop-up would eat held keys

    def __init__(self, app: "App") -> None:
        self.app = app
        self.player = app.players.anyone

    def update(self) -> None:
        """One tick, 60 a second."""

    def draw(self, canvas: Canvas) -> None:
        """Changes no state that the game depends on."""

    def hints(self) -> Sequence[Hint]:
        return MENU_HINTS

    def wait(self) -> None:
        """One tick, while another scene is on top of this one."""

    def resume(self) -> None:
        """The scene above this one has closed."""

    def interrupt(self) -> None:
        """The window lost focus or a pad was pulled out: pause, if someone is playing."""

    def leave(self) -> None:
        """Called once, however the scene ends: save what needs saving."""

    def recover(self) -> bool:
        """After an unexpected error in or above this scene: move on and return True, if it can."""
        return False

    def menu(self, area: Area, items: Callable[[], Sequence[Item]], row_height: float = 48) -> Menu:
        return Menu(self.app.players, self.app.sound, area, items, row_height)

    def backed_out(self) -> bool:
        """Close this scene if the player asks to."""
        if self.player.pressed("menu.back") or self.app.players.state.pointer.right_clicked:
            self.app.sound.play("menu back")
            self.app.close(self)
            return True
        return False
