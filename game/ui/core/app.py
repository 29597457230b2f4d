"""What the screens share, and the stack that they lie on. A scene is one screen."""

import contextlib
import copy
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import pygame
from pygame import FRect

from game import settings
from game.fights import read_profile
from game.fights.progress.record import Records
from game.ghost.library.upkeep import bring_library_up_to_date
from game.input.maps import with_changes
from game.input.players import Players
from game.store import FileError, SaveError, printable
from game.store.formats import Change, Stored
from game.ui.core.kit import MENU_KEYS, Area, Canvas, Item, Key, Menu, theme, widgets
from game.ui.core.sound import Sound
from game.ui.core.window import Window

FADE_TICKS = 12

TOAST_TICKS = 100  # and two more for each letter
TOAST = FRect(0, theme.HINTS_TOP - 42, theme.WIDTH, 42)
WARNING = FRect(0, 0, theme.WIDTH, 21)


class Scene:
    """One screen. The loop updates the scene on top of the stack, and offers it the keys."""

    overlay = False  # the scene below stays visible
    dimming = 0.0  # of the scene below an overlay
    plays_on = False  # it goes on moving under an overlay, where any other stands still
    takes_text = False  # anywhere else, an input method or an accent pop-up would eat held keys

    def __init__(self, app: "App") -> None:
        self.app = app
        self.player = app.players.anyone

    @property
    def free_width(self) -> float:
        """What no side panel takes, from the left."""
        return theme.WIDTH

    def update(self) -> None:
        """Run one tick, 60 a second."""

    def draw(self, canvas: Canvas) -> None:
        """Draw the scene, without changing any state that the game depends on."""

    def keys(self) -> Sequence[Key]:
        """Return what can be pressed now.

        A handler runs before `update`, or instead of it if it opens or closes a scene.
        """
        return [*MENU_KEYS, self.back()]

    def wait(self) -> None:
        """Run one tick, while another scene is on top of this one."""

    def resume(self) -> None:
        """Carry on, now that the scene above this one has closed."""

    def interrupt(self) -> None:
        """Pause if someone is playing, because the window lost focus or a pad was pulled out."""

    def leave(self) -> None:
        """Save what needs saving. This is called once, however the scene ends."""

    def recover(self) -> bool:
        """Move on after an unexpected error in or above this scene, and say whether it could."""
        return False

    def menu(self, area: Area, items: Callable[[], Sequence[Item]], row_height: float = 48) -> Menu:
        return Menu(self.app.players, self.app.sound, area, items, row_height)

    def close(self) -> None:
        self.app.close(self)

    def back(self, words: str = "back", do: Callable[[], object] | None = None) -> Key:
        """Return the way out, which closes the scene unless it is given something else to do."""

        def go_back() -> None:
            self.app.sound.play("menu back")
            (do or self.close)()

        return Key("menu.back", words, go_back, right_click=True)


class App:
    """The stack of scenes, and what they all share, such as the window, players and settings."""

    def __init__(self, window: Window, home: Callable[["App"], Scene]) -> None:
        """`home` makes the scene that appears when all the others have closed."""
        self.window = window
        self.notices = Notices()
        self._settings = Stored(settings.FORMAT, settings.Settings(), settings.settings_path)
        self.settings = self._settings.read()
        if error := self._settings.trouble:
            self.notices.toast(f"Using the default settings: {error.path.name} {error.cause}")
        bring_library_up_to_date()
        self.profile, error = read_profile()
        if error:
            self.notices.toast(f"Playing as a guest: {error.path.name} {error.cause}")
        self.records = Records()
        self.last_stage = ""  # of a fight with your own ghost
        self.link: str | None = None  # a web address for the room to take home
        self.players = Players(with_changes(self.settings.bindings))
        self.sound = Sound(self.settings)
        self.scenes: list[Scene] = []
        self.running = True
        self._home = home
        self._fading: pygame.Surface | None = None
        self._fade_ticks = 0
        self.window.set_fullscreen(self.settings.fullscreen)

    # Scenes

    @property
    def scene(self) -> Scene:
        if not self.scenes:
            self.scenes.append(self._home(self))
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._changed_scene(fade=not scene.overlay)
        self.scenes.append(scene)

    def close(self, scene: Scene, resume: bool = True) -> None:
        """Close a scene, and whatever is above it."""
        self._changed_scene(fade=not scene.overlay)
        while scene in self.scenes:
            self.scenes.pop().leave()
        if resume and self.scenes:
            self.scene.resume()

    def close_above(self, scene: Scene) -> None:
        self.close(self.scenes[self.scenes.index(scene) + 1])

    def remove(self, scene: Scene) -> None:
        """Take a scene out, but keep whatever it has opened above itself."""
        if scene is self.scene:
            self.close(scene)
        elif scene in self.scenes:
            self.scenes.remove(scene)
            scene.leave()

    def replace(self, scene: Scene, new: Scene) -> None:
        self.close(scene, resume=False)
        self.push(new)

    def fade(self) -> None:
        """Dissolve from what is on screen into whatever is drawn next."""
        if self._fade_ticks < FADE_TICKS:
            self.window.refit()
            self._fading = self.window.canvas.surface.copy()
            self._fade_ticks = FADE_TICKS

    def update_fade(self) -> None:
        self._fade_ticks = max(0, self._fade_ticks - 1)

    def draw_fade(self, canvas: Canvas) -> None:
        if self._fade_ticks and self._fading and self._fading.size == canvas.surface.size:
            self._fading.set_alpha(255 * self._fade_ticks // (FADE_TICKS + 1))
            canvas.surface.blit(self._fading)

    def shut_down(self) -> None:
        with contextlib.ExitStack() as leaving:  # every scene gets to save, even if one fails
            for scene in self.scenes:
                leaving.callback(scene.leave)
            self.scenes = []

    def _changed_scene(self, fade: bool) -> None:
        self.players.state.swallow()
        if fade:
            self.fade()

    # Saving

    @contextlib.contextmanager
    def saving(self) -> Iterator[None]:
        """Guard a save.

        If it fails, play goes on, and the screen says so until a later one writes that same file.
        """
        stamps = {path: _stamp(path) for path in self.notices.not_saving}
        try:
            try:
                yield
            finally:
                for path, stamp in stamps.items():
                    if _stamp(path) != stamp:
                        self.notices.not_saving.pop(path, None)
        except FileError as error:
            self.notices.warn(error)
            print(f"mirror-match: {printable(str(error))}", file=sys.stderr)

    def set(self, **fields: object) -> None:
        """Change these settings, and no others."""

        def change(stored: settings.Settings) -> None:
            for field, value in fields.items():
                setattr(stored, field, copy.copy(value))

        self.change_settings(change)

    def change_settings(self, change: Change[settings.Settings]) -> None:
        change(self.settings)
        self.players.set_bindings(with_changes(self.settings.bindings))
        self.sound.apply_volumes()
        with self.saving():
            self._settings.change(change)

    def toggle_fullscreen(self) -> None:
        if self.window.set_fullscreen(not self.window.fullscreen):
            self.set(fullscreen=self.window.fullscreen)
        else:
            self.notices.toast("This display cannot switch to fullscreen.")


def _stamp(path: Path) -> tuple[int, int] | None:
    """Return a value that changes at every save, which puts a new file in the old one's place."""
    try:
        info = path.stat()
    except (OSError, ValueError):
        return None
    return info.st_ino, info.st_mtime_ns


class Notices:
    """Messages over any screen. They keep to its edges, so that they hide nothing that matters."""

    def __init__(self) -> None:
        self.toast_text = ""  # stands above the key hints for a moment
        self.not_saving: dict[Path, FileError] = {}  # each file's, until that file is saved
        self._ticks_left = 0
        self._explained: set[str] = set()

    def warn(self, error: FileError) -> None:
        self.not_saving[error.path] = error

    def explain(self, text: str) -> None:
        """Show an explanation, but only once, and not over another message."""
        if not self.toast_text and text not in self._explained:
            self._explained.add(text)
            self.toast(text)

    def toast(self, text: str) -> None:
        self.toast_text = text
        self._ticks_left = TOAST_TICKS + 2 * len(text)

    def update(self) -> None:
        self._ticks_left = max(0, self._ticks_left - 1)
        if not self._ticks_left:
            self.toast_text = ""

    def draw(self, canvas: Canvas, free_width: float) -> None:
        if self.not_saving:
            _strip(canvas, self._warning(), WARNING, theme.RED, theme.SMALL)
        if self.toast_text:
            # A long message covers the panel rather than lose its end.
            fits = canvas.measure(self.toast_text, weight="bold") <= free_width - 40
            area = TOAST.move_to(w=free_width) if fits else TOAST
            _strip(canvas, self.toast_text, area, theme.VIOLET, theme.BODY)

    def _warning(self) -> str:
        """Return a warning that names every unsaved file, and the cause of the first failure."""
        first, *others = self.not_saving.values()
        names = ", ".join(path.name for path in self.not_saving)
        text = f"{names} {'are' if others else 'is'} not being saved"
        cause = first.cause.removeprefix("cannot be saved: ")
        if others:
            return f"{text} ({first.path.name}: {cause})"
        if isinstance(first, SaveError):
            return f"{text} ({cause})"
        return f"{text} until you mend or move it ({cause})"


def _strip(canvas: Canvas, text: str, area: FRect, color: theme.Color, size: int) -> None:
    widgets.plate(canvas, area, theme.mix(theme.PANEL, color, 0.45), 0)
    canvas.text(text, area.center, size, weight="bold", anchor="center", width=area.width - 40)
