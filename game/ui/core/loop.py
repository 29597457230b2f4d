"""The loop: events in, a fixed step of the top scene, a picture out."""

import contextlib
import datetime
import gc
import io
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from game.input.devices import Devices
from game.plugin import ControllerError
from game.store import UserError, saves_folder, write_atomic
from game.store.crash_log import log_crash
from game.ui.core.app import App, Scene
from game.ui.core.forms import Dialog
from game.ui.core.kit import Canvas, Still, theme
from game.ui.core.kit.hints import HintStrip, press
from game.ui.core.sound import Scored, Tune

TICK = 1 / 60
MOST_CATCH_UP = 4  # after a longer stall, such as a dragged window, time is dropped, not replayed

JUDGED_TICKS = 180
FEWEST_SHOWN = 0.8  # pictures to a tick: with fewer, the world is drawn smaller
SPARE = 0.5  # of the time: a machine that is no busier can afford the full size again

MOST_FAULTS_IN_A_ROW = 20  # beyond this, recovering is itself what fails
ARROW_TICKS = 120  # for which a mouse that lies still is shown in fullscreen
MINIMISED_REST = 0.1  # seconds between two looks at the events


class Pacer:
    """Our own clock: vsync can fail or lie, and the rules need exactly 60 ticks a second."""

    def __init__(self, now: float) -> None:
        self._next = now

    def ticks_due(self, now: float) -> int:
        due = max(0, int((now - self._next) // TICK) + 1)
        self._next += due * TICK
        return min(due, MOST_CATCH_UP)

    def rest(self, now: float) -> float:
        """Return the seconds until the next tick."""
        return max(0.0, self._next - now)


class Detail:
    """Judges, every few seconds, whether this machine can draw the world at its full size."""

    def __init__(self) -> None:
        self.coarse = False
        self._ticks = 0
        self._pictures = 0
        self._seconds = 0.0

    def note(self, ticks: int, seconds: float) -> None:
        """Note that one picture was shown for so many ticks, and the work took so long."""
        self._ticks += ticks
        self._pictures += 1
        self._seconds += seconds
        if self._ticks >= JUDGED_TICKS:
            if self.coarse:
                self.coarse = self._seconds > SPARE * self._ticks * TICK
            else:
                self.coarse = self._pictures < FEWEST_SHOWN * self._ticks
            self._ticks = 0
            self._pictures = 0
            self._seconds = 0.0


class Loop:
    """Runs the app, frame after frame, until it quits."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.on_drop: Callable[[App, Path], None] | None = None
        self._devices = Devices(app.players)
        self._hints = HintStrip(app.players)
        self._detail = Detail()
        self._behind = Still(on_backdrop=False)
        self._pointed_at = 0  # the tick on which the mouse was last used
        self._faults = 0
        self._refused: Scene | None = None  # its latest update ended in a dialog

    def run(self, should_stop: Callable[[], bool]) -> None:
        gc.freeze()  # or a full collection goes through every module, and drops frames
        pacer = Pacer(time.perf_counter())
        try:
            while self.app.running and not should_stop():
                minimised = self.app.window.minimised
                time.sleep(MINIMISED_REST if minimised else pacer.rest(time.perf_counter()))
                start = time.perf_counter()
                self.frame(ticks := pacer.ticks_due(start))
                if self.app.window.canvas.drew_world and not minimised:
                    self._detail.note(ticks, time.perf_counter() - start)
        finally:
            self.app.shut_down()

    def frame(self, ticks: int = 1) -> None:
        """Run one frame.

        No fault in a scene ends the game, except one in a controller that a user is writing.
        """
        try:
            for event in pygame.event.get():
                self.handle(event)
            self.app.sound.hush(self.app.window.minimised)
            if self.app.window.minimised:  # time stands still, and no press is kept for later
                self.app.players.state.end_tick()
                return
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
        self.app.window.handle(event)
        match event.type:
            case pygame.QUIT:
                self.app.running = False
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.app.players.state.release_all()  # their key-ups will go to another window
                self.app.scene.interrupt()
            case pygame.JOYDEVICEREMOVED if self.app.players.in_use(event.instance_id):
                self.app.notices.toast("A pad was unplugged. Plug it back in, or use the keyboard.")
                self.app.scene.interrupt()
            case pygame.DROPFILE if self.on_drop:
                with self._explaining():
                    self.on_drop(self.app, Path(event.file))
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._point(event)
            case pygame.MOUSEWHEEL:
                self.app.players.state.pointer.wheel += event.y

    def tick(self) -> None:
        self._hints.update()
        with self._explaining():
            if self.app.players.anyone.pressed("window.fullscreen"):
                self.app.toggle_fullscreen()
            if self.app.players.anyone.pressed("window.screenshot"):
                self._save_screenshot()
            self._update(self.app.scene)
            for scene in self.app.scenes[:-1]:
                if scene in self.app.scenes[:-1]:  # one below may just have closed it
                    scene.wait()
        self._devices.take_text(self.app.scene.takes_text)
        self._devices.set_dead_zone(self.app.settings.dead_zone / 100)
        self.app.sound.update(self._tune())
        self._show_or_hide_arrow()
        self.app.notices.update()
        self.app.update_fade()
        self.app.players.state.end_tick()

    def _tune(self) -> Tune:
        scored = (scene for scene in reversed(self.app.scenes) if isinstance(scene, Scored))
        return next((scene.tune for scene in scored), "title")

    def _show_or_hide_arrow(self) -> None:
        still = self.app.players.state.tick - self._pointed_at > ARROW_TICKS
        visible = not (still and self.app.window.fullscreen)
        if visible != pygame.mouse.get_visible():
            pygame.mouse.set_visible(visible)

    def _update(self, scene: Scene) -> None:
        """Update a scene.

        A scene that fails twice running, over a bad file say, would trap the player: it goes.
        """
        again = scene is self._refused
        try:
            press(self.app.players, scene.keys())
            if self.app.scenes[-1:] == [scene]:
                scene.update()
        except ControllerError:
            raise
        except UserError as error:
            self._refused = scene
            if not again:
                raise
            self._recover(error)
        else:
            self._refused = None if again else self._refused

    def draw(self) -> None:
        self.app.window.refit()
        canvas = self.app.window.canvas
        top = self.app.scene
        canvas.begin_frame()
        canvas.coarse = self._detail.coarse
        if top.overlay:
            self._draw_behind(canvas, top)
        top.draw(canvas)
        self._hints.draw(canvas, top.keys())
        self.app.draw_fade(canvas)
        self.app.notices.draw(canvas, top.free_width)
        self.app.window.present()

    def _draw_behind(self, canvas: Canvas, top: Scene) -> None:
        """Draw the scenes behind.

        They are kept as a picture until the next touch of a control, which may change what it
        shows.
        """
        base = next((scene for scene in reversed(self.app.scenes) if not scene.overlay), None)
        state = self.app.players.state
        moment = state.tick - (0 if base and base.plays_on else state.idle_ticks)

        def paint() -> None:
            if base:
                base.draw(canvas)
            else:
                canvas.backdrop()
            canvas.dim(top.dimming)

        self._behind.draw(canvas, (0, 0, theme.WIDTH, theme.HEIGHT), (top, moment), paint)

    def _save_screenshot(self) -> None:
        path = (
            saves_folder() / "screenshots" / f"{datetime.datetime.now():%Y-%m-%d %H-%M-%S.%f}.png"
        )
        picture = io.BytesIO()
        self.draw()
        pygame.image.save(self.app.window.canvas.surface, picture, "png")
        write_atomic(path, picture.getvalue())
        self.app.notices.toast(f"Saved {path}")

    # Faults

    @contextlib.contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except ControllerError:
            raise
        except UserError as error:
            self.app.push(Dialog(self.app, "That did not work", str(error)))

    def _recover(self, error: Exception) -> None:
        if isinstance(error, UserError):  # it names its cause, and there is nothing to log
            title = "That did not work"
            text = str(error)
            news = f"We moved on: {error}"
        else:
            where = log_crash(error)
            print(f"mirror-match: unexpected {type(error).__name__}. {where}", file=sys.stderr)
            title = "Something went wrong"
            text = f"Any recording was saved. {where}"
            news = f"{title}, so we moved on. {where}"
        self.app.players.state.end_tick()
        while self.app.scenes:
            with contextlib.suppress(Exception):
                if self.app.scenes[-1].recover():
                    self.app.notices.toast(news)
                    return
            try:
                self.app.scenes.pop().leave()  # which saves any recording
            except Exception as second:
                log_crash(second)
        self.app.push(Dialog(self.app, title, text))

    def _point(self, event: pygame.Event) -> None:
        pointer = self.app.players.state.pointer
        pointer.position = self.app.window.to_layout(event.pos)
        pointer.any_button |= event.type == pygame.MOUSEBUTTONDOWN
        self._pointed_at = self.app.players.state.tick
        if event.type == pygame.MOUSEMOTION:
            pointer.moved = True
        elif event.button == pygame.BUTTON_LEFT:
            pointer.held = event.type == pygame.MOUSEBUTTONDOWN
            pointer.clicked |= pointer.held
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            pointer.right_clicked = True
