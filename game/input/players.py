"""Everyone at the controls, and which pad is whose."""

from game.input import controls
from game.input.controls import KEYBOARD, DeviceKind
from game.input.maps import Bindings, actions_of, for_one_of_a_pair
from game.input.player import Player
from game.input.state import DeviceState

SEATS = 2


class Players:
    """`anyone` has every device, for menus and for playing alone. `pair` share them out."""

    def __init__(self, bindings: Bindings) -> None:
        self.state = DeviceState()
        self.key_labels: dict[str, str] = {}  # where this keyboard's letters differ from US ones
        self.seats: list[int | None] = [None] * SEATS
        self._models: list[str | None] = [None] * SEATS  # of each seat's last pad
        self._pads: dict[int, tuple[DeviceKind, str]] = {}
        self.anyone = Player(self.state, bindings, lambda device: True)
        self.pair = (
            Player(self.state, bindings, lambda device: device == self.seats[0]),
            Player(self.state, bindings, lambda device: device == self.seats[1]),
        )
        self.set_bindings(bindings)

    def set_bindings(self, bindings: Bindings) -> None:
        self.anyone.bindings = bindings
        for number, player in enumerate(self.pair):
            player.bindings = for_one_of_a_pair(bindings, number)

    def kind_of(self, device: int) -> DeviceKind:
        return self._pads[device][0] if device in self._pads else "key"

    def plug(self, device: int, kind: DeviceKind, model: str) -> None:
        """A pad takes the seat that one like it left, or else the first free one."""
        self._pads[device] = kind, model
        free = [seat for seat in range(SEATS) if self.seats[seat] is None]
        if free:
            seat = next((seat for seat in free if self._models[seat] == model), free[0])
            self.seats[seat], self._models[seat] = device, model
            self.pair[seat].device_kind = kind

    def unplug(self, device: int) -> None:
        self.state.release_all(device)
        self._pads.pop(device, None)
        if device in self.seats:
            seat = self.seats.index(device)
            self.seats[seat] = None
            self.pair[seat].device_kind = "key"
        if not self._pads:
            self.anyone.device_kind = "key"

    def press(self, device: int, control: str) -> None:
        if device in self._pads and device not in self.seats:
            self.plug(device, *self._pads[device])  # a spare pad fills an empty seat once used
        self.state.press((device, control))
        self.anyone.device_kind = self.kind_of(device)
        for player in self.pair:
            fights = (player.bindings[a] for a in actions_of(player.bindings, "fighter"))
            if player.owns(device) and any(control in found for found in fights):
                player.device_kind = self.kind_of(device)

    def trigger(self, action: str) -> None:
        """Press an action by its name, as a click on its hint does."""
        self.state.tapped.append((KEYBOARD, action))

    def label(self, control: str) -> str:
        return self.key_labels.get(control) or controls.label(control)
