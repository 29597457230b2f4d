"""Rebinding: choose an action, then press the key or the button for it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.fighter import TICKS_PER_SECOND
from game.input import maps
from game.input.controls import DeviceKind, belongs_to
from game.ui.core.app import App
from game.ui.core.forms import MIDDLE, Dialog, Form, ask, confirmed
from game.ui.core.kit import Item, Key, option, theme

# The menu and typing maps are left out, so that nobody can lock themselves out of this screen.
PAGES = {
    "fighter": "One player, and pads",
    "fighter_left": "Player 1 of two",
    "fighter_right": "Player 2 of two",
    "fight": "Around a fight",
    "retry": "Taking over a replay",
    "practice": "The practice room",
    "tactics": "Watching a battle",
    "orders": "Playing a battle",
    "editing": "What if?",
    "show": "The show",
}
LISTEN_SECONDS = 5
PAUSE = "fight.pause"

# For actions whose own name would puzzle.
_WORDS = {
    "fight.brain": "Show the ghost's brain",
    "fight.hitboxes": "Show hitboxes",
    "fight.model": "Change the ghost's model",
    "retry.again": "Take over, or retry",
    "retry.advice": "Show the advice",
    "retry.opponent": "Change the opponent",
    "practice.save": "Save the position",
    "practice.speed": "Slow down",
    "practice.step": "Step one tick",
    "practice.record": "Record, or show the trial",
    "practice.hitboxes": "Show hitboxes",
    "tactics.next": "Next battle",
    "tactics.details": "Show the numbers",
    "editing.use": "Wall, or pick up a unit",
    "editing.numbers": "Change a class",
    "tactics.whose": "Whose map",
}


def action_words(action: str) -> str:
    return _WORDS.get(action) or action.partition(".")[2].replace("_", " ").capitalize()


def _page_of(action: str) -> str:
    return PAGES.get(action.partition(".")[0], "The window")


class Controls(Form):
    """The screen that lists the actions, and rebinds the chosen one."""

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
        forget = partial(self.app.set, bindings={})
        reset = confirmed(self.app, "Reset all controls?", "", "Reset", forget)
        return [
            option("Layout", self, "_page", PAGES),
            *(Item(action_words(a), partial(self._listen, a), self._bound_to(a)) for a in actions),
            Item("Reset all to defaults", reset, color=theme.DIM),
        ]

    def _bound_to(self, action: str) -> str:
        def labels(kind: DeviceKind) -> list[str]:
            found = (c for c in self.player.bindings[action] if belongs_to(c, kind))
            return [*map(self.app.players.label, found)]

        pad = labels("joy" if self.player.device_kind == "joy" else "pad")
        return (" or ".join(labels("key")[:2]) or "no key") + (
            f"   ·   pad {pad[0]}" if pad else ""
        )

    def _listen(self, action: str) -> None:
        self.app.push(Listen(self.app, action))


class Listen(Dialog):
    """Every control is an answer here, so it gives up by the clock."""

    def __init__(self, app: App, action: str) -> None:
        super().__init__(app, "Press the new key or button", items=list)
        self._action = action
        self._ticks_left = LISTEN_SECONDS * TICKS_PER_SECOND

    def keys(self) -> Sequence[Key]:
        return [Key("menu.back", "cancel")] if self.player.device_kind == "key" else []

    def update(self) -> None:
        self._ticks_left -= 1
        seconds = self._ticks_left // TICKS_PER_SECOND + 1
        self.text = (
            f"It is for “{action_words(self._action)}”. Wait {seconds} s to leave it as it is."
        )
        tapped = self.app.players.state.tapped
        if tapped or self._ticks_left <= 0:
            device, control = tapped[0] if tapped else (0, "")
            self.close()
            if ":" in control and control != "key:escape":
                self._offer(control, self.app.players.kind_of(device))
        elif self.app.players.state.pointer.any_button:
            self.app.notices.toast("Mouse buttons cannot be bound. Press a key or a pad's button.")

    def _offer(self, control: str, kind: DeviceKind) -> None:
        app = self.app
        bindings = self.player.bindings
        if kind != "key" and self._action.partition(".")[0] in maps.PAIR_LAYOUTS:
            app.notices.toast("Pads use the one-player layout, whoever holds them.")
            return

        changes = maps.rebind(bindings, self._action, control, kind)
        others = [action for action in changes if action != self._action]
        title = f"{app.players.label(control)} is taken"

        def bind() -> None:
            app.change_settings(lambda stored: stored.bindings.update(changes))

        if PAUSE in others and not any(belongs_to(c, kind) for c in changes[PAUSE]):
            app.push(Dialog(app, title, "Nothing else would pause a fight. Rebind “Pause” first."))
        elif others:
            text = " ".join(self._fate(other, changes[other], kind) for other in others)
            trade = all(len(changes[other]) == len(bindings[other]) for other in others)
            answers: list[tuple[str, Callable[[], None]]] = [("Swap" if trade else "Take it", bind)]
            if others == [maps.up_beside(self._action)]:
                answers.append(("Use it for both", partial(self._share, others[0], control)))
            ask(app, title, text, *answers, ("Cancel", None))
        else:
            bind()

    def _share(self, other: str, control: str) -> None:
        changes = maps.share(self.player.bindings, self._action, other, control)
        self.app.change_settings(lambda stored: stored.bindings.update(changes))

    def _fate(self, other: str, controls: Sequence[str], kind: DeviceKind) -> str:
        """Say what becomes of an action that has the control now."""
        name = f"“{action_words(other)}”"
        if _page_of(other) != _page_of(self._action):
            name += f", under “{_page_of(other)}”,"
        labels = [self.app.players.label(c) for c in controls if belongs_to(c, kind)]
        left = " or ".join(labels) or ("no key" if kind == "key" else "no button")
        return f"{name} uses it, and would have {left}."
