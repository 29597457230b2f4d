"""The strip of keys at the foot of every screen, for the device in use. Each can be clicked."""

from collections.abc import Sequence

from pygame import FRect

from game.input.player import Player
from game.input.players import Players
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas

Hint = tuple[str, str]  # one action, or several with spaces between; and what it does

MENU_HINTS: list[Hint] = [
    ("menu.up menu.down", "choose"),
    ("menu.confirm", "select"),
    ("menu.back", "back"),
]
FORM_HINTS: list[Hint] = [MENU_HINTS[0], ("menu.left menu.right", "change"), *MENU_HINTS[1:]]
_MIDDLE = 695
_LEFT = 28


def keys_for(players: Players, actions: str, player: Player | None = None) -> str:
    """Such as "WASD", "1–6" or "Start". Empty if this device has no control for them."""
    controls = [(player or players.anyone).control_for(action) for action in actions.split()]
    if len(controls) == 4 and all(c and c.startswith("stick:") for c in controls):
        return "Stick"
    labels = [players.label(control, player) for control in controls if control]
    if len(labels) > 2 and "".join(labels) in "1234567890":
        return f"{labels[0]}–{labels[-1]}"
    letters = len(labels) == 4 and all(len(label) == 1 and label.isalpha() for label in labels)
    return ("" if letters else " ").join(labels)


class HintStrip:
    def __init__(self, players: Players) -> None:
        self._players = players
        self._buttons: list[tuple[FRect, str]] = []

    def update(self) -> None:
        pointer = self._players.state.pointer
        for box, action in self._buttons:
            if pointer.clicked and box.collidepoint(pointer.position):
                pointer.clicked = False
                self._players.trigger(action)

    def draw(self, canvas: Canvas, hints: Sequence[Hint]) -> None:
        self._buttons = []
        keyed = ((keys_for(self._players, actions), actions, text) for actions, text in hints)
        shown = list({hint[0]: hint for hint in keyed if hint[0]}.values())  # each key only once
        widths = [
            widgets.keycap_width(canvas, keys) + 7 + canvas.measure(text, theme.SMALL)
            for keys, _, text in shown
        ]
        room = theme.WIDTH - 2 * _LEFT
        while sum(widths) + 8 * len(widths) > room:  # the last hint is the way out: keep it
            del shown[-2], widths[-2]
        gap = min(24, (room - sum(widths)) / max(1, len(widths)))
        x: float = _LEFT
        for (keys, actions, text), width in zip(shown, widths, strict=True):
            cap = widgets.keycap(canvas, keys, (x, _MIDDLE))
            canvas.text(text, (cap.right + 7, _MIDDLE), theme.SMALL, theme.DIM)
            self._buttons.append((FRect(x, cap.top, width, cap.height), actions.split()[-1]))
            x += width + gap
