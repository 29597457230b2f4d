"""What every device is doing, built from events, since polling misses quick taps."""

from dataclasses import dataclass

Signal = tuple[int, str]  # a device and one of its controls


@dataclass
class Pointer:
    """The mouse, in layout units."""

    position: tuple[float, float] = (-1, -1)
    moved: bool = False
    clicked: bool = False
    right_clicked: bool = False
    held: bool = False
    wheel: int = 0


class DeviceState:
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
        self.down = {s: t for s, t in self.down.items() if device not in (None, s[0])}
        self.tapped = [s for s in self.tapped if device not in (None, s[0])]
        if device is None:
            self.pointer.held, self.composing = False, ""

    def swallow(self) -> None:
        """Forget this tick's presses, so that the one that closed a menu is not also a jump."""
        for signal in self.tapped:
            self.release(signal)
        self._clear()

    def end_tick(self) -> None:
        self.tick += 1
        self.idle_ticks += 1
        self._clear()

    def _clear(self) -> None:
        if self.tapped or self.typed or self.pointer.moved or self.pointer.clicked:
            self.idle_ticks = 0
        self.tapped, self.typed = [], ""
        self.pointer = Pointer(self.pointer.position, held=self.pointer.held)
