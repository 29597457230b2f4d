"""A pad that SDL itself takes for real, so that true device events arrive."""

import ctypes
import functools
from pathlib import Path

import pygame
import pytest

from game.input.devices import PAD_BUTTONS

BUTTONS = {name: number for number, name in PAD_BUTTONS.items()}
RECOGNISED, UNKNOWN = 1, 0


@functools.cache
def sdl():
    package = Path(pygame.__file__).parent
    found = [*package.parent.glob("pygame_ce.libs/libSDL2-2*"), *package.glob("SDL2.dll")]
    if not found:
        pytest.skip("virtual pads need the SDL library of pygame-ce's Linux or Windows wheel")
    library = ctypes.CDLL(str(found[0]))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    library.SDL_JoystickSetVirtualButton.argtypes = ctypes.c_void_p, ctypes.c_int, ctypes.c_uint8
    library.SDL_JoystickSetVirtualAxis.argtypes = ctypes.c_void_p, ctypes.c_int, ctypes.c_int16
    return library


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((field, ctypes.c_uint16) for field in ("version", "type", "axes", "buttons")),
        ("hats_ids_and_masks", ctypes.c_uint16 * 8),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


class VirtualPad:
    def __init__(self, driver, kind=RECOGNISED, name=None, resting=()):
        """The axes in `resting` are at one end from the start, as a raw trigger is."""
        self.driver = driver
        description = Description(1, kind, 6, 15, name=name and name.encode())
        index = sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self.handle = sdl().SDL_JoystickOpen(index)
        for number in resting:
            pygame.event.clear(pygame.JOYAXISMOTION, pump=False)  # the zeros that opening reported
            sdl().SDL_JoystickSetVirtualAxis(self.handle, number, -32767)
        self.id = sdl().SDL_JoystickGetDeviceInstanceID(index)
        driver.run(2)  # the game opens it

    def set(self, button, down):
        sdl().SDL_JoystickSetVirtualButton(self.handle, BUTTONS.get(button, button), down)
        pygame.event.pump()

    def axis(self, number, value):
        sdl().SDL_JoystickSetVirtualAxis(self.handle, number, round(value * 32767))
        pygame.event.pump()

    def press(self, *buttons):
        for button in buttons:
            for down in (True, False):
                self.set(button, down)
                self.driver.run()

    def unplug(self):
        for index in range(sdl().SDL_NumJoysticks()):
            if sdl().SDL_JoystickGetDeviceInstanceID(index) == self.id:
                sdl().SDL_JoystickDetachVirtual(index)
        pygame.event.pump()
