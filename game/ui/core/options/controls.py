"""Rebinding: choose an action, then press the key or the button for it."""

from collections.abc import Sequence
from functools import partial

from game.fighter.feel import TICKS_PER_SECOND
from game.input import maps
from game.input.controls import DeviceKind, belongs_to
from game.ui.core.app import App
from game.ui.core.dialog import Dialog, ask
from game.ui.core.form import MIDDLE, Form
from game.ui.core.kit import theme
from game.ui.core.kit.hints import Hint
from game.ui.core.kit.menu import Item, cycle

# The menu and typing maps are left out, so that nobody can lock themselves out of this screen.
PAGES = {
    "fighter": "One player, and pads",
    "fighter_left": "Player 1 of two",
    "fighter_right": "Player 2 of two",
    "fight": "Around a fight",
    "tactics": "Watching a battle",
    "orders": "Playing a battle",
    "show": "The show",
}
LISTEN_SECONDS = 5


def action_words(action: str) -> str:
    return action.partition(".")[2].replace("_", " ").capitalize()


class Controls(Form):
    title = "Controls"
    subtitle = "Choose an action, then press its new key or button."
    area = MIDDLE
    row_height = 42
    boxed = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = "fighter"

    def items(self) -> list[Item]:
        actions = maps.actions_of(self.player.bindings, self._page)
        return [
            Item("Layout", value=PAGES[self._page], adjust=self._turn_page),
            *(Item(action_words(a), partial(self._listen, a), self._bound_to(a)) for a in actions),
            Item("Reset all to defaults", self._confirm_reset, color=theme.DIM),
        ]

    def _bound_to(self, action: str) -> str:
        def labels(kind: DeviceKind) -> list[str]:
            found = (c for c in self.player.bindings[action] if belongs_to(c, kind))
            return [*map(self.app.players.label, found)]

        pad = labels("joy" if self.player.device_kind == "joy" else "pad")
        return (" or ".join(labels("key")[:2]) or "no key") + (
            f"   ·   pad {pad[0]}" if pad else ""
        )

    def _turn_page(self, step: int) -> None:
        self._page = cycle(list(PAGES), self._page, step)

    def _listen(self, action: str) -> None:
        self.app.push(Listen(self.app, action))

    def _confirm_reset(self) -> None:
        ask(self.app, "Reset all controls?", "", ("Cancel", None), ("Reset", self._reset))

    def _reset(self) -> None:
        self.app.settings.bindings = {}
        self.app.save_settings()


class Listen(Dialog):
    """Every control is an answer here, so it gives up by the clock."""

    def __init__(self, app: App, action: str) -> None:
        super().__init__(
            app, f"Press the new control for {action_words(action).lower()}", items=list
        )
        self._action = action
        self._ticks_left = LISTEN_SECONDS * TICKS_PER_SECOND

    def hints(self) -> Sequence[Hint]:
        return [("menu.back", "cancel")] if self.player.device_kind == "key" else []

    def update(self) -> None:
        self._ticks_left -= 1
        self.text = f"Or wait {self._ticks_left // TICKS_PER_SECOND + 1} s to leave it as it is."
        tapped = self.app.players.state.tapped
        if tapped or self._ticks_left <= 0:
            device, control = tapped[0] if tapped else (0, "")
            self.app.close(self)
            if ":" in control and control != "key:escape":
                self._offer(control, self.app.players.kind_of(device))

    def _offer(self, control: str, kind: DeviceKind) -> None:
        app, bindings = self.app, self.player.bindings
        if kind != "key" and self._action.partition(".")[0] in maps.PAIR_LAYOUTS:
            app.notices.toast("Pads use the one-player layout, whoever holds them.")
            return

        def bind() -> None:
            app.settings.bindings |= maps.rebind(bindings, self._action, control, kind)
            app.save_settings()

        if other := maps.clash(bindings, self._action, control):
            text = f"“{action_words(other)}” uses it. Swap, and the two actions trade controls."
            ask(
                app,
                f"{app.players.label(control)} is taken",
                text,
                ("Swap", bind),
                ("Cancel", None),
            )
        else:
            bind()
