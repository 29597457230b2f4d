"""Players, and which pad is whose. The game asks a player for actions, never a device for keys."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from game.fighter import NO_BUTTONS, TICKS_PER_SECOND, Button, FightView, InputFrame
from game.input import controls
from game.input.controls import KEYBOARD, DeviceKind, belongs_to
from game.input.labels import Layout, PadModel
from game.input.maps import Bindings, actions_of, for_one_of_a_pair

Signal = tuple[int, str]  # a device and one of its controls


@dataclass
class Pointer:
    """The mouse, in layout units."""

    position: tuple[float, float] = (-1, -1)
    moved: bool = False
    clicked: bool = False
    right_clicked: bool = False
    any_button: bool = False  # went down, whichever it was
    held: bool = False
    wheel: int = 0


class DeviceState:
    """What is held, tapped and typed on every device, as of this tick."""

    def __init__(self) -> None:
        self.tick = 0
        self.down: dict[Signal, int] = {}  # each with the tick on which it went down
        self.tapped: list[Signal] = []  # went down since the last tick, even if up again by now
        self.typed = ""
        self.composing = ""  # text that an input method is still working on
        self.idle_ticks = 0  # since anybody touched anything
        self.pointer = Pointer()

    def press(self, signal: Signal) -> None:
        if signal not in self.down:
            self.down[signal] = self.tick
            self.tapped.append(signal)

    def release(self, signal: Signal) -> None:
        self.down.pop(signal, None)

    def release_all(self, device: int | None = None) -> None:
        """Let go of everything on one device, or on all of them."""
        if device is None:
            self.down = {}
            self.tapped = []
            self.pointer.held = False
            self.composing = ""
            return
        self.down = {s: tick for s, tick in self.down.items() if s[0] != device}
        self.tapped = [s for s in self.tapped if s[0] != device]

    def swallow(self) -> None:
        """Forget this tick's presses, so that the one that closed a menu is not also a jump."""
        for signal in self.tapped:
            self.release(signal)
        self._clear()

    def take_typed(self) -> str:
        """Return what was typed, and give out each letter only once."""
        typed = self.typed
        self.typed = ""
        if typed:
            self.idle_ticks = 0
        return typed

    def end_tick(self) -> None:
        self.tick += 1
        self.idle_ticks += 1
        self._clear()

    def _clear(self) -> None:
        if self.tapped or self.typed or self.pointer.moved or self.pointer.clicked:
            self.idle_ticks = 0
        self.tapped = []
        self.typed = ""
        self.pointer = Pointer(self.pointer.position, held=self.pointer.held)


REPEAT_DELAY = 20
REPEAT_EVERY = 5


class Player:
    """One person's devices and bindings, which answer questions about actions."""

    def __init__(self, state: DeviceState, bindings: Bindings, owns: Callable[[int], bool]) -> None:
        self.bindings = bindings
        self.device_kind: DeviceKind = "key"  # the one in use, for hints
        self._state = state
        self._owns = owns

    def owns(self, device: int) -> bool:
        return device == KEYBOARD or self._owns(device)

    def pressed(self, action: str) -> bool:
        """Say whether the action's control went down since the last tick."""
        tapped = self._state.tapped  # nearly always empty
        return bool(tapped) and any(self._drives(signal, action) for signal in tapped)

    def held(self, action: str) -> bool:
        """Say whether the action's control is down. A tap shorter than a tick counts for one."""
        return self._since(action) is not None

    def repeated(self, action: str) -> bool:
        """Say whether the action was pressed, or held long enough to repeat, as in a menu."""
        since = self._since(action)
        if since is None:
            return False
        waited = self._state.tick - since - REPEAT_DELAY
        return self.pressed(action) or (waited >= 0 and waited % REPEAT_EVERY == 0)

    def axis(self, negative: str, positive: str) -> int:
        """Return -1, 0 or 1. With both held the later wins, so that a roll never stalls."""
        back = self._since(negative)
        forth = self._since(positive)
        if back == forth:
            return 0
        return 1 if back is None or (forth is not None and forth > back) else -1

    def step(self, negative: str, positive: str) -> int:
        """Return -1, 0 or 1 on a press, and again at each repeat while it is held."""
        return self.repeated(positive) - self.repeated(negative)

    def control_for(self, action: str) -> str | None:
        """Return the action's first control on the device in use."""
        return next((c for c in self.bindings[action] if belongs_to(c, self.device_kind)), None)

    def _since(self, action: str) -> int | None:
        if self.pressed(action):
            return self._state.tick
        ticks = [tick for signal, tick in self._state.down.items() if self._drives(signal, action)]
        return max(ticks, default=None)

    def _drives(self, signal: Signal, action: str) -> bool:
        device, control = signal
        return (control == action or control in self.bindings[action]) and self.owns(device)


BUTTON_ACTIONS = {button: f"fighter.{str(button.name).lower()}" for button in Button}


class Human:
    """The controller through which a person plays a fighter."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self._held = self._owed = NO_BUTTONS

    def decide(self, view: FightView) -> InputFrame:
        held = self._owed
        self._owed = NO_BUTTONS
        for button, action in BUTTON_ACTIONS.items():
            if self.player.pressed(action) and button in self._held:
                self._owed |= button  # up and down again within a tick: show the release first
            elif self.player.held(action):
                held |= button
        self._held = held
        x = self.player.axis("fighter.left", "fighter.right")
        y = self.player.axis("fighter.down", "fighter.up")
        return InputFrame(x, y, held)


SEATS = 2
PUT_DOWN_TICKS = 60 * TICKS_PER_SECOND  # after which a pad is idle, if another device has been used


class Players:
    """Everybody at the controls.

    `anyone` has every device, for menus and for playing alone. The two in `pair` share them out.
    """

    def __init__(self, bindings: Bindings) -> None:
        self.state = DeviceState()
        self.pads: dict[int, PadModel] = {}  # all that are plugged in, the latest used last
        self.seats: list[int | None] = [None] * SEATS
        self._models: list[PadModel | None] = [None] * SEATS  # of each seat's last pad
        self._pressed_at: dict[int, int] = {}  # the tick of each device's latest press
        self._layout = Layout()
        self.anyone = Player(self.state, bindings, lambda device: True)
        self.pair = (
            Player(self.state, bindings, lambda device: device == self.seats[0]),
            Player(self.state, bindings, lambda device: device == self.seats[1]),
        )
        self.set_bindings(bindings)

    def set_bindings(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self.anyone.bindings = self._layout.with_signs_placed(bindings)
        for number, player in enumerate(self.pair):
            player.bindings = for_one_of_a_pair(self.anyone.bindings, number)

    def set_layout(self, layout: Layout) -> None:
        self._layout = layout
        self.set_bindings(self._bindings)

    def kind_of(self, device: int) -> DeviceKind:
        return self.pads[device].kind if device in self.pads else "key"

    def press(self, device: int, control: str) -> None:
        chords = {f"{held}+{control.removeprefix('key:')}" for _, held in self.state.down}
        if chords.intersection(self.anyone.bindings["window.fullscreen"]):
            self.trigger("window.fullscreen")
            return
        if device in self.pads:
            self.pads[device] = self.pads.pop(device)
            if device not in self.seats and controls.is_button(control):
                self._seat(device)
        self._pressed_at[device] = self.state.tick
        self.state.press((device, control))
        self.anyone.device_kind = self.kind_of(device)
        for player in self.pair:
            fights = (player.bindings[a] for a in actions_of(player.bindings, "fighter"))
            if player.owns(device) and any(control in found for found in fights):
                player.device_kind = self.kind_of(device)

    def trigger(self, action: str) -> None:
        """Press an action by its name, as a click on its hint does."""
        self.state.tapped.append((KEYBOARD, action))

    def label(self, control: str, player: Player | None = None) -> str:
        """Return what is printed on the control, on the keyboard or on the player's pad."""
        if controls.belongs_to(control, "key"):
            return self._layout.label(control)
        owned = [pad for device, pad in self.pads.items() if (player or self.anyone).owns(device)]
        return owned[-1].label(control) if owned else controls.label(control)

    @property
    def labelling(self) -> Hashable:
        """This changes whenever labels may, so a cached picture with a key in it depends on it."""
        return self.anyone.device_kind, self._layout, tuple(self.pads)

    # Pads and seats

    def plug(self, device: int, model: PadModel) -> None:
        """Add a pad. It has no seat until a press, since some keyboards and mice pose as pads."""
        self.pads = {device: model} | self.pads

    def in_use(self, device: int) -> bool:
        """Say whether somebody is playing with this device, and has not left it lying."""
        if device not in self._pressed_at:
            return False
        latest = self._pressed_at[device]
        recent = self.state.tick - latest < PUT_DOWN_TICKS
        return recent or latest == max(self._pressed_at.values())

    def unplug(self, device: int) -> None:
        self.state.release_all(device)
        self.pads.pop(device, None)
        if device in self.seats:
            self._set_seat(self.seats.index(device), None)
        if all(pad.kind != self.anyone.device_kind for pad in self.pads.values()):
            self.anyone.device_kind = "key"

    def swap_seats(self) -> None:
        self._models.reverse()
        for seat, device in enumerate(self.seats[::-1]):
            self._set_seat(seat, device)

    def clear_seats(self) -> None:
        self._models = [None] * SEATS
        for seat in range(SEATS):
            self._set_seat(seat, None)

    def _seat(self, device: int) -> None:
        """Give a pad the seat that one like it left, or else the first free one."""
        model = self.pads[device]
        if free := [seat for seat in range(SEATS) if self.seats[seat] is None]:
            seat = next((seat for seat in free if self._models[seat] == model), free[0])
            self._models[seat] = model
            self._set_seat(seat, device)

    def _set_seat(self, seat: int, device: int | None) -> None:
        self.seats[seat] = device
        self.pair[seat].device_kind = "key" if device is None else self.kind_of(device)
