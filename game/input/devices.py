"""Turns pygame's keyboard and pad events into presses of named controls."""

import contextlib
import string
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from game.input.controls import KEYBOARD, stick_controls
from game.input.players import Players

AXIS_RANGE = 32768  # a recognised pad's axes are 16-bit numbers
PULLED = 0.5  # how far a trigger, or an axis of unknown purpose, has to travel

KEY_NAMES = {
    getattr(pygame, name): name.removeprefix("KSCAN_").lower()
    for name in sorted(dir(pygame))  # sorted, so that of two names for one key the same wins
    if name.startswith("KSCAN_")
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
    stick: list[float] = field(default_factory=lambda: [0.0, 0.0])
    directions: set[str] = field(default_factory=set)


class Devices:
    def __init__(self, players: Players) -> None:
        self._players = players
        self._taking_text = True  # as SDL starts
        self._pads: dict[int, _Pad] = {}  # by instance id: indices shift and twins share a GUID
        with contextlib.suppress(pygame.error):  # the keyboard still works
            pygame.joystick.init()
            controller.init()  # pygame.init() leaves this out
            for index in range(pygame.joystick.get_count()):
                self._open(index)
        self._read_key_labels()

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                name = KEY_NAMES.get(event.scancode, f"code{event.scancode}")
                self._set(KEYBOARD, f"key:{name}", event.type == pygame.KEYDOWN)
            case pygame.TEXTINPUT:
                self._players.state.typed += event.text
            case pygame.KEYMAPCHANGED:
                self._read_key_labels()
            case pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._players.unplug(event.instance_id)
            case _ if pad := self._pads.get(getattr(event, "instance_id", KEYBOARD)):
                # A recognised pad reports each press twice, once as a joystick: take one.
                (self._from_pad if pad.recognised else self._from_joystick)(pad, event)

    def take_text(self, wanted: bool) -> None:
        if wanted != self._taking_text:
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()
            self._taking_text = wanted

    def _from_pad(self, pad: _Pad, event: pygame.Event) -> None:
        device = event.instance_id
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            name = PAD_BUTTONS.get(event.button, f"button{event.button}")
            self._set(device, f"pad:{name}", event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            value = event.value / AXIS_RANGE
            if event.axis in _TRIGGERS:
                self._set(device, f"pad:{_TRIGGERS[event.axis]}", value > PULLED)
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
        elif event.type == pygame.JOYAXISMOTION and event.axis < 2:
            self._move_stick(pad, device, event.axis, event.value)
        elif event.type == pygame.JOYAXISMOTION:
            self._set(device, f"joy:axis{event.axis}+", event.value > PULLED)
            self._set(device, f"joy:axis{event.axis}-", event.value < -PULLED)

    def _move_stick(self, pad: _Pad, device: int, axis: int, value: float) -> None:
        pad.stick[axis] = value
        now = stick_controls(pad.stick[0], -pad.stick[1], bool(pad.directions))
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
        except (pygame.error, ValueError):
            return  # it was pulled out again before we got to it
        self._pads[device] = _Pad(joystick, recognised)
        self._players.plug(device, "pad" if recognised else "joy", joystick.get_guid())

    def _read_key_labels(self) -> None:
        """Keys are bound by position, so on AZERTY the hint for W has to say Z."""
        # pygame has no call for this, but its key-state type looks a character's position up.
        position_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        self._players.key_labels = {
            f"key:{name}": character.upper()
            for character in string.ascii_lowercase + ",.;:/!'ùöäüñç"
            if (name := KEY_NAMES.get(position_of[ord(character)], "")) and not name.isdigit()
        }
