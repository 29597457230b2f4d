"""Turns pygame's keyboard and pad events into presses of named controls."""

import contextlib
import os
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from game.input.controls import DEAD_ZONE, KEYBOARD, stick_controls
from game.input.labels import Layout, PadModel
from game.input.players import Players

AXIS_RANGE = 32768  # a recognised pad's axes are 16-bit numbers
PULLED = 0.5  # how far a trigger, or an axis of unknown purpose, has to travel
LET_GO = 0.4  # a little less, so that one held half-way does not chatter
SETTLING_TICKS = 30  # some drivers report 0 for a trigger until the pad first speaks
LATIN = range(0x21, 0x250)  # the code points that a Latin keyboard can type

KEY_NAMES = {
    getattr(pygame, name): name.removeprefix("KSCAN_").lower()
    for name in sorted(dir(pygame))  # sorted, so that of two names for one key the same wins
    if name.startswith("KSCAN_")
}
# These go by what they mean and not by where they are, since people move them: Esc to Caps Lock.
_NAMED_KEYS = {
    getattr(pygame, f"K_{name.upper()}"): name
    for name in ("escape", "return", "backspace", "tab", "capslock", "left", "right", "up", "down")
}
PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}


@dataclass
class _Pad:
    joystick: pygame.joystick.JoystickType  # SDL sends events only while these stay open
    recognised: controller.Controller | None
    opened_at: int  # a tick
    stick: list[float] = field(default_factory=lambda: [0.0, 0.0])
    directions: set[str] = field(default_factory=set)
    rest: dict[int, int] = field(default_factory=dict)  # -1, 0 or 1, by axis
    pulled: set[str] = field(default_factory=set)


class Devices:
    """Turns pygame's keyboard, mouse and pad events into the players' presses."""

    def __init__(self, players: Players) -> None:
        self._players = players
        self._dead_zone = DEAD_ZONE
        self._taking_text = True  # as SDL starts
        self._pads: dict[int, _Pad] = {}  # by instance id: indices shift and twins share a GUID
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")  # by position instead
        with contextlib.suppress(pygame.error):  # the keyboard still works
            pygame.joystick.init()
            controller.init()  # pygame.init() leaves this out
            for index in range(pygame.joystick.get_count()):
                self._open(index)
        self._read_layout()

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                place = KEY_NAMES.get(event.scancode, f"code{event.scancode}")
                name = _NAMED_KEYS.get(event.key, place)
                self._set(KEYBOARD, f"key:{name}", event.type == pygame.KEYDOWN)
            case pygame.TEXTINPUT:
                self._players.state.typed += event.text
                self._players.state.composing = ""
            case pygame.TEXTEDITING:
                self._players.state.composing = event.text
            case pygame.KEYMAPCHANGED:
                self._read_layout()
            case pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._players.unplug(event.instance_id)
            case _ if pad := self._pads.get(getattr(event, "instance_id", KEYBOARD)):
                # A recognised pad reports each press twice, once as a joystick: take one.
                (self._from_pad if pad.recognised else self._from_joystick)(pad, event)

    def set_dead_zone(self, dead_zone: float) -> None:
        """Change the dead zone. A stick that is resting sends no event, so each is judged again."""
        if dead_zone != self._dead_zone:
            self._dead_zone = dead_zone
            for device, pad in self._pads.items():
                self._move_stick(pad, device, 0, pad.stick[0])

    def take_text(self, wanted: bool) -> None:
        if wanted != self._taking_text:
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()
            self._taking_text = wanted
            self._players.state.composing = ""

    def _from_pad(self, pad: _Pad, event: pygame.Event) -> None:
        device = event.instance_id
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            name = PAD_BUTTONS.get(event.button, f"button{event.button}")
            self._set(device, f"pad:{name}", event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            value = event.value / AXIS_RANGE
            if event.axis in _TRIGGERS:
                self._pull(pad, device, f"pad:{_TRIGGERS[event.axis]}", value)
            elif event.axis < 2:
                self._move_stick(pad, device, event.axis, value)

    def _from_joystick(self, pad: _Pad, event: pygame.Event) -> None:
        device = event.instance_id
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            self._set(device, f"joy:{event.button}", event.type == pygame.JOYBUTTONDOWN)
        elif event.type == pygame.JOYHATMOTION:
            x, y = event.value
            for name, held in (("left", x < 0), ("right", x > 0), ("down", y < 0), ("up", y > 0)):
                self._set(device, f"pad:{name}", held)
        elif event.type == pygame.JOYAXISMOTION:
            self._move_axis(pad, device, event.axis, event.value)

    def _move_axis(self, pad: _Pad, device: int, axis: int, value: float) -> None:
        """Follow a joystick's axis.

        A trigger rests at one end. SDL's first report of an axis is its resting value.
        """
        settling = self._players.state.tick - pad.opened_at < SETTLING_TICKS
        if settling and axis >= 2 and value < -PULLED:
            pad.rest[axis] = -1
        rest = pad.rest.setdefault(axis, round(value))
        if axis >= 2:
            self._pull(pad, device, f"joy:axis{axis}+", value - rest)
            self._pull(pad, device, f"joy:axis{axis}-", rest - value)
        elif rest == 0 or abs(value) < self._dead_zone:  # no stick, until it has been in the middle
            pad.rest[axis] = 0
            self._move_stick(pad, device, axis, value)

    def _pull(self, pad: _Pad, device: int, control: str, travel: float) -> None:
        was = control in pad.pulled
        if was != (travel > (LET_GO if was else PULLED)):
            pad.pulled ^= {control}
            self._set(device, control, not was)

    def _move_stick(self, pad: _Pad, device: int, axis: int, value: float) -> None:
        pad.stick[axis] = value
        now = stick_controls(pad.stick[0], -pad.stick[1], bool(pad.directions), self._dead_zone)
        for control in sorted(now ^ pad.directions):
            self._set(device, control, control in now)
        pad.directions = now

    def _set(self, device: int, control: str, down: bool) -> None:
        if down:
            self._players.press(device, control)
        else:
            self._players.state.release((device, control))

    def _open(self, index: int) -> None:
        try:
            joystick = pygame.Joystick(index)
            device = joystick.get_instance_id()
            if device in self._pads:
                return
            recognised = controller.Controller(index) if controller.is_controller(index) else None
            name = recognised.name if recognised else joystick.get_name()
            model = PadModel("pad" if recognised else "joy", name or "Pad", joystick.get_guid())
        except (pygame.error, ValueError):
            return  # it was pulled out again before we got to it
        self._pads[device] = _Pad(joystick, recognised, self._players.state.tick)
        self._players.plug(device, model)

    def _read_layout(self) -> None:
        # pygame has no call for this, but its key-state type looks a character's position up.
        position_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        characters = {KEY_NAMES.get(position_of[code], ""): chr(code) for code in LATIN}
        typing = {name: each for name, each in characters.items() if each.isprintable()}
        self._players.set_layout(Layout(typing))
