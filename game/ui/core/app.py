"""The loop: events in, a fixed step of the top scene, a picture out."""

import contextlib
import datetime
import io
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from game.input.devices import Devices
from game.input.maps import with_changes
from game.input.players import Players
from game.plugin import ControllerError
from game.store.crash_log import log_crash
from game.store.errors import FileError, UserError
from game.store.folders import saves_folder
from game.store.names import printable
from game.store.writing import write_atomic
from game.ui.core import settings
from game.ui.core.dialog import Dialog
from game.ui.core.kit.hints import HintStrip
from game.ui.core.notices import Notices
from game.ui.core.pacer import Pacer
from game.ui.core.scene import Scene
from game.ui.core.sound.mixer import Sound
from game.ui.core.window import Window

FADE_TICKS = 12
MOST_FAULTS_IN_A_ROW = 20  # beyond this, recovering is itself what fails


class App:
    def __init__(self, window: Window, home: Callable[["App"], Scene]) -> None:
        """`home` makes the scene that appears when all the others have closed."""
        self.window = window
        self.notices = Notices()
        self.settings = self._read_settings()
        self.players = Players(with_changes(self.settings.bindings))
        self.sound = Sound(self.settings)
        self.scenes: list[Scene] = []
        self.running = True
        self.on_drop: Callable[[App, Path], None] | None = None
        self._home = home
        self._devices = Devices(self.players)
        self._hints = HintStrip(self.players)
        self._fading: pygame.Surface | None = None
        self._fade_ticks = self._faults = 0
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
            self._fading, self._fade_ticks = self.window.canvas.surface.copy(), FADE_TICKS

    def _changed_scene(self, fade: bool) -> None:
        self.players.state.swallow()
        if fade:
            self.fade()

    # The loop

    def run(self, should_stop: Callable[[], bool]) -> None:
        pacer = Pacer(time.perf_counter())
        try:
            while self.running and not should_stop():
                time.sleep(pacer.rest(time.perf_counter()))
                self.frame(pacer.ticks_due(time.perf_counter()))
        finally:
            self.shut_down()

    def frame(self, ticks: int = 1) -> None:
        """No fault in a scene ends the game, except one in a controller that a user is writing."""
        try:
            for event in pygame.event.get():
                self.handle(event)
            for _ in range(ticks):
                self.tick()
            self.draw()
            self._faults = 0
        except ControllerError:
            raise
        except Exception as error:
            self._faults += 1
            if self._faults > MOST_FAULTS_IN_A_ROW:
                raise
            self._recover(error)

    def handle(self, event: pygame.Event) -> None:
        self._devices.handle(event)
        match event.type:
            case pygame.QUIT:
                self.running = False
            case pygame.WINDOWFOCUSLOST:
                self.players.state.release_all()  # their key-ups will go to another window
                self.scene.interrupt()
            case pygame.JOYDEVICEREMOVED:
                self.notices.toast("A pad was unplugged. Plug it back in, or use the keyboard.")
                self.scene.interrupt()
            case pygame.DROPFILE if self.on_drop:
                with self._explaining():
                    self.on_drop(self, Path(event.file))
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._point(event)
            case pygame.MOUSEWHEEL:
                self.players.state.pointer.wheel += event.y

    def tick(self) -> None:
        self._hints.update()
        with self._explaining():
            if self.players.anyone.pressed("window.fullscreen"):
                self.toggle_fullscreen()
            if self.players.anyone.pressed("window.screenshot"):
                self._save_screenshot()
            self.scene.update()
            for scene in self.scenes[:-1]:
                if scene in self.scenes[:-1]:  # one below may just have closed it
                    scene.wait()
        self._devices.take_text(self.scene.takes_text)
        self.notices.update()
        self._fade_ticks = max(0, self._fade_ticks - 1)
        self.players.state.end_tick()

    def draw(self) -> None:
        self.window.refit()
        canvas, top = self.window.canvas, self.scene
        canvas.begin_frame()
        base = max((i for i, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        if self.scenes[base].overlay:
            canvas.backdrop()
        else:
            self.scenes[base].draw(canvas)
        if top.overlay:
            top.draw(canvas)
        self._hints.draw(canvas, top.hints())
        if self._fade_ticks and self._fading and self._fading.size == canvas.surface.size:
            self._fading.set_alpha(255 * self._fade_ticks // (FADE_TICKS + 1))
            canvas.surface.blit(self._fading)
        self.notices.draw(canvas)
        self.window.present()

    def shut_down(self) -> None:
        with contextlib.ExitStack() as leaving:  # every scene gets to save, even if one fails
            for scene in self.scenes:
                leaving.callback(scene.leave)
            self.scenes = []

    # Saving

    @contextlib.contextmanager
    def saving(self) -> Iterator[None]:
        """Around every save: if it fails, play goes on and the screen says so."""
        try:
            yield
        except FileError as error:
            self.notices.not_saving = error
            print(f"mirror-match: {printable(str(error))}", file=sys.stderr)
        else:
            self.notices.not_saving = None

    def save_settings(self) -> None:
        self.players.set_bindings(with_changes(self.settings.bindings))
        self.sound.apply_volumes()
        with self.saving():
            settings.FORMAT.overwrite(settings.settings_path(), self.settings)

    def toggle_fullscreen(self) -> None:
        if self.window.set_fullscreen(not self.window.fullscreen):
            self.settings.fullscreen = self.window.fullscreen
            self.save_settings()
        else:
            self.notices.toast("This display cannot switch to fullscreen.")

    def _read_settings(self) -> settings.Settings:
        path = settings.settings_path()
        try:
            return settings.FORMAT.read_or(path, settings.Settings())
        except FileError as error:
            self.notices.toast(f"Using the default settings: {path.name} {error.cause}")
            return settings.Settings()

    def _save_screenshot(self) -> None:
        path = (
            saves_folder() / "screenshots" / f"{datetime.datetime.now():%Y-%m-%d %H-%M-%S.%f}.png"
        )
        picture = io.BytesIO()
        self.draw()
        pygame.image.save(self.window.canvas.surface, picture, "png")
        with self.saving():
            write_atomic(path, picture.getvalue())
            self.notices.toast(f"Saved {path}")

    # Faults

    @contextlib.contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except ControllerError:
            raise
        except UserError as error:
            self.push(Dialog(self, "That did not work", str(error)))

    def _recover(self, error: Exception) -> None:
        where = log_crash(error)
        print(f"mirror-match: unexpected {type(error).__name__}. {where}", file=sys.stderr)
        self.players.state.end_tick()
        while self.scenes:
            with contextlib.suppress(Exception):
                if self.scenes[-1].recover():
                    self.notices.toast(f"Something went wrong, so we moved on. {where}")
                    return
            try:
                self.scenes.pop().leave()  # which saves any recording
            except Exception as second:
                log_crash(second)
        self.push(Dialog(self, "Something went wrong", f"Any recording was saved. {where}"))

    def _point(self, event: pygame.Event) -> None:
        pointer = self.players.state.pointer
        pointer.position = self.window.to_layout(event.pos)
        if event.type == pygame.MOUSEMOTION:
            pointer.moved = True
        elif event.button == pygame.BUTTON_LEFT:
            pointer.held = event.type == pygame.MOUSEBUTTONDOWN
            pointer.clicked |= pointer.held
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            pointer.right_clicked = True
