"""Everyone at the controls, and which pad is whose."""

from collections.abc import Hashable

from game.input import controls
from game.input.controls import KEYBOARD, DeviceKind
from game.input.labels import Layout, PadModel
from game.input.maps import Bindings, actions_of, for_one_of_a_pair
from game.input.player import DeviceState, Player

SEATS = 2


class Players:
    """`anyone` has every device, for menus and for playing alone. `pair` share them out."""

    def __init__(self, bindings: Bindings) -> None:
        self.state = DeviceState()
        self.pads: dict[int, PadModel] = {}  # all that are plugged in, the latest used last
        self.seats: list[int | None] = [None] * SEATS
        self._models: list[PadModel | None] = [None] * SEATS  # of each seat's last pad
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
        """What is printed on the control, on the keyboard or on the player's pad."""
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
        """It gets no seat until a button is pressed: some keyboards and mice pose as joysticks."""
        self.pads = {device: model} | self.pads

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
        """A pad takes the seat that one like it left, or else the first free one."""
        model = self.pads[device]
        if free := [seat for seat in range(SEATS) if self.seats[seat] is None]:
            seat = next((seat for seat in free if self._models[seat] == model), free[0])
            self._models[seat] = model
            self._set_seat(seat, device)

    def _set_seat(self, seat: int, device: int | None) -> None:
        self.seats[seat] = device
        self.pair[seat].device_kind = "key" if device is None else self.kind_of(device)
