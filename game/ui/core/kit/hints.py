"""A scene's table of keys, and the strip of hints that it makes at the foot of the screen."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.input.players import Player, Players
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas

_MIDDLE = 695
_LEFT = 28


class Key(NamedTuple):
    """A row of a scene's table of keys: its actions, the words of its hint, and its handler.

    With no words it has no hint. With no handler, a menu or a controller reads it.
    """

    actions: str  # one, or several with spaces between
    words: str = ""
    do: Callable[[], object] | None = None
    step: Callable[[int], object] | None = None  # of two actions: gets -1 or 1
    pick: Callable[[int], object] | None = None  # of several: gets the number of the one pressed
    repeats: bool = False  # while held
    right_click: bool = False  # presses it too
    boxes: Sequence[FRect] = ()  # one for each action: a click in it presses that action

    def run(self, number: int) -> None:
        if self.do:
            self.do()
        elif self.step:
            self.step(1 if number else -1)
        elif self.pick:
            self.pick(number)


CHOOSE = Key("menu.up menu.down", "choose")
SELECT = Key("menu.confirm", "select")
CHANGE = Key("menu.left menu.right", "change")
MENU_KEYS = CHOOSE, SELECT
FORM_KEYS = CHOOSE, CHANGE, SELECT


def hints_only(keys: Sequence[Key]) -> list[Key]:
    """Return the same keys, for while they must do nothing."""
    return [Key(key.actions, key.words) for key in keys]


def press(players: Players, keys: Sequence[Key]) -> None:
    """Run the handler of the first key that is pressed, and no more: two may share a control."""
    player = players.anyone
    pointer = players.state.pointer
    for key in (key for key in keys if key.do or key.step or key.pick):
        for number, action in enumerate(key.actions.split()):
            pressed = player.pressed(action) or (key.right_click and pointer.right_clicked)
            if pointer.clicked and key.boxes and key.boxes[number].collidepoint(pointer.position):
                pressed = True
                pointer.clicked = False
            if pressed or (key.repeats and player.repeated(action)):
                key.run(number)
            if pressed:
                return


def keys_for(players: Players, actions: str, player: Player | None = None) -> str:
    """Name the actions' controls, such as "WASD", "1–6" or "Start".

    It is empty if this device has no control for them.
    """
    controls = [(player or players.anyone).control_for(action) for action in actions.split()]
    if len(controls) == 4 and all(c and c.startswith("stick:") for c in controls):
        return "Stick"
    labels = [players.label(control, player) for control in controls if control]
    if len(labels) > 2 and "".join(labels) in "1234567890":
        return f"{labels[0]}–{labels[-1]}"
    letters = len(labels) == 4 and all(len(label) == 1 and label.isalpha() for label in labels)
    return ("" if letters else " ").join(labels)


class HintStrip:
    """The row of hints, each clickable, that names the controls of the device in use."""

    def __init__(self, players: Players) -> None:
        self._players = players
        self._hints: list[tuple[FRect, str, Key]] = []  # each with its controls' labels
        self._laid_out_for: object = None

    def update(self) -> None:
        pointer = self._players.state.pointer
        for box, _, key in self._hints:
            if pointer.clicked and box.collidepoint(pointer.position):
                pointer.clicked = False
                self._players.trigger(key.actions.split()[-1])

    def draw(self, canvas: Canvas, table: Sequence[Key]) -> None:
        table = [Key(key.actions, key.words) for key in table if key.words]
        now = canvas, table, self._players.labelling, self._players.anyone.bindings
        if now != self._laid_out_for:
            self._hints = list(self._lay_out(canvas, table))
            self._laid_out_for = now
        for box, keys, key in self._hints:
            widgets.hint(canvas, keys, key.words, box.midleft)

    def _lay_out(self, canvas: Canvas, table: Sequence[Key]) -> Iterator[tuple[FRect, str, Key]]:
        first: dict[str, Key] = {}  # of rows that share a control, as only that one runs
        for key in table:
            if keys := keys_for(self._players, key.actions):
                first.setdefault(keys, key)
        shown = list(first.items())
        widths = [
            widgets.keycap_width(canvas, keys) + 7 + canvas.measure(key.words, theme.SMALL)
            for keys, key in shown
        ]
        room = theme.WIDTH - 2 * _LEFT
        while sum(widths) + 8 * len(widths) > room:  # the last hint is the way out: keep it
            del shown[-2], widths[-2]
        gap = min(24, (room - sum(widths)) / max(1, len(widths)))
        x: float = _LEFT
        for (keys, key), width in zip(shown, widths, strict=True):
            yield FRect(x, _MIDDLE - 14, width, 28), keys, key
            x += width + gap
