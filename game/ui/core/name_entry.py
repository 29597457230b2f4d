"""Asks for a name: typed on a keyboard, or picked letter by letter with a pad or the mouse."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.store import FileError, UserError
from game.store.names import MAX_NAME_LENGTH, clean_name, printable
from game.ui.core.app import App, Scene
from game.ui.core.kit import Canvas, Key, hints_only, theme, widgets

SPACE = "space"
ERASE = "erase"
DONE = "done"
KEYS = (*"ABCDEFGHIJKLMNOPQRSTUVWXYZ-", *"0123456789", SPACE, ERASE, DONE)
ACROSS = 10
FIELD = FRect(190, 150, 900, 84)


def _key_box(index: int) -> FRect:
    row, column = divmod(index, ACROSS)
    return FRect(FIELD.x + 91 * column, 316 + 76 * row, 81, 66)


class NameEntry(Scene):
    """The screen that asks for a name, and passes it to `then`."""

    takes_text = True

    def __init__(self, app: App, title: str, then: Callable[[str], object], name: str = "") -> None:
        """Ask for a name. A UserError from `then` is shown, and the name can be mended."""
        super().__init__(app)
        self.name = name
        self._title = title
        self._then = then
        self._cursor = self._ticks = 0
        self._complaint = self._composing = ""
        app.window.place_candidates(FIELD)

    def update(self) -> None:
        state = self.app.players.state
        self._ticks += 1
        self._write_typed()
        self._composing = state.composing
        under = [i for i in range(len(KEYS)) if _key_box(i).collidepoint(state.pointer.position)]
        if under and (state.pointer.moved or state.pointer.clicked):
            self._cursor = under[0]
            if state.pointer.clicked:
                self._pick()

    def keys(self) -> Sequence[Key]:
        keys = [
            Key("typing.left typing.right", step=self._move, repeats=True),
            Key("typing.up typing.down", step=lambda by: self._move(ACROSS * by), repeats=True),
            Key("typing.pick", "add letter", self._pick),
            Key("typing.erase", "erase", self._erase, repeats=True),
            Key("typing.done", "done", self._finish),
            Key("typing.cancel", "back", self.close),
        ]
        # While an input method composes, and on the tick that it ends, the keys are its own.
        composing = self._composing or self.app.players.state.composing
        return hints_only(keys) if composing and self.player.device_kind == "key" else keys

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(KEYS)

    def _pick(self) -> None:
        picked = KEYS[self._cursor]
        if picked == DONE:
            self._finish()
        elif picked == ERASE:
            self._erase()
        else:
            starts_a_word = self.name[-1:] in ("", " ", "-")
            self._write(" " if picked == SPACE else picked if starts_a_word else picked.lower())

    def _erase(self) -> None:
        self._write_typed()
        self.name = self.name[:-1]
        self._complaint = ""

    def _write_typed(self) -> None:
        """Add the typed letters. It runs before the tick's keys, or a quick typist loses one."""
        self._write(printable(self.app.players.state.take_typed()))

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        widgets.title(canvas, self._title)
        inside = widgets.panel(canvas, FIELD, theme.AMBER)
        shown = self.name + self._composing
        while canvas.measure(shown, theme.HEADING, "bold") > inside.width - 12:
            shown = "…" + shown[2:]  # the end is where the typing is
        box = canvas.text(shown, inside.midleft, theme.HEADING, weight="bold")
        if self._composing:
            width = min(box.width, canvas.measure(self._composing, theme.HEADING, "bold"))
            canvas.rect((box.right - width, box.bottom + 4, width, 3), theme.CYAN)
        if self._ticks % 60 < 36:
            canvas.rect((box.right + 3, inside.y + 4, 3, inside.height - 8), theme.AMBER)
        advice = self._complaint or "Type it, or pick the letters with a pad or the mouse."
        ink = theme.RED if self._complaint else theme.DIM
        canvas.text(advice, (FIELD.x, FIELD.bottom + 30), color=ink, width=FIELD.width)
        for i, key in enumerate(KEYS):
            lit = i == self._cursor and (self.player.device_kind != "key" or self._cursor > 0)
            canvas.rect(_key_box(i), theme.AMBER if lit else theme.TRACK, radius=10)
            size = 32 if len(key) == 1 else theme.BODY
            ink = theme.NIGHT if lit else theme.TEXT
            canvas.text(key, _key_box(i).center, size, ink, "bold", "center")

    def _write(self, text: str) -> None:
        if text:
            self.name = (self.name + text).lstrip()[:MAX_NAME_LENGTH]
            self._complaint = ""
            self.app.sound.play("menu move")

    def _finish(self) -> None:
        self._write_typed()
        try:
            self._then(clean_name(self.name))
        except UserError as error:
            # A whole path would push the cause off the line.
            text = (
                f"{error.path.name} {error.cause}" if isinstance(error, FileError) else str(error)
            )
            self._complaint = text[:1].upper() + text[1:]
            self.app.sound.play("refuse")
        else:
            self.app.remove(self)
