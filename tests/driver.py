"""Plays the real app without a clock: real events in, real frames out."""

import itertools

import pygame

from game.input.devices import KEY_NAMES
from game.ui.core.app import App
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.menu import Menu
from game.ui.core.loop import Loop
from game.ui.core.window import Window
from game.ui.title import Title

SCANCODES = {name: code for code, name in KEY_NAMES.items()}


class Driver:
    def __init__(self, size=(640, 360)):
        self.app = App(Window(size), home=Title)
        self.loop = Loop(self.app)
        pygame.event.clear()

    @property
    def scene(self):
        return self.app.scene

    @property
    def menu(self):
        return next(each for each in vars(self.scene).values() if isinstance(each, Menu))

    def open(self, scene):
        self.app.push(scene)
        self.run()
        return scene

    def run(self, ticks=1):
        """Unlike the app's own loop, this lets errors through."""
        for _ in range(ticks):
            for event in pygame.event.get():
                self.loop.handle(event)
            self.loop.tick()

    def run_until(self, condition, most=20_000):
        for _ in range(most):
            if condition():
                return
            self.run()
        raise AssertionError(f"still waiting after {most} ticks, on {type(self.scene).__name__}")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def down(self, key):
        self.post(pygame.KEYDOWN, scancode=SCANCODES[key], key=0)

    def up(self, key):
        self.post(pygame.KEYUP, scancode=SCANCODES[key], key=0)

    def press(self, *keys):
        for key in keys:
            self.down(key)
            self.run()
            self.up(key)
            self.run()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.run()

    def point(self, x, y):
        scale = self.app.window.canvas.scale
        picture = self.app.window.canvas.surface.get_rect(
            center=self.app.window.screen.get_rect().center
        )
        position = (picture.x + round(x * scale), picture.y + round(y * scale))
        self.post(pygame.MOUSEMOTION, pos=position)
        self.run()
        return position

    def click(self, x, y, button=1):
        position = self.point(x, y)
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=button)
        self.run()

    def texts(self):
        self.loop.draw()
        return list(self.app.window.canvas.texts)

    def says(self, words):
        return words.lower() in " ".join(text for text, _ in self.texts()).lower()

    def click_on(self, words):
        self.click(*next(box.center for text, box in self.texts() if text == words))

    def layout_faults(self):
        """Text that leaves the screen or lies over other text."""
        texts = [(text, box.inflate(-1, -3)) for text, box in self.texts()]
        screen = pygame.FRect(0, 0, theme.WIDTH, theme.HEIGHT)
        outside = [text for text, box in texts if not screen.contains(box)]
        pairs = itertools.combinations(texts, 2)
        return outside + [(a, b) for (a, one), (b, other) in pairs if one.colliderect(other)]

    def stale_pixels(self):
        """How many pixels differ between the usual picture and one drawn with nothing cached."""
        window, pictures = self.app.window, []
        usual = window.canvas
        for window.canvas in (usual, Canvas(usual.surface), usual):  # the last refills the caches
            self.loop.draw()
            pictures.append(pygame.surfarray.array2d(usual.surface) & 0xFFFFFF)
        return int((pictures[0] != pictures[1]).sum())

    def screenshot(self, path):
        self.loop.draw()
        pygame.image.save(self.app.window.screen, path)

    def choose(self, label):
        """Pick a menu item by keyboard, looking at the screen as a person would."""
        for _ in range(60):
            menu = self.menu
            items = menu.items()
            if items[min(menu.index, len(items) - 1)].label.startswith(label):
                return self.press("return")
            self.press("down")
        raise AssertionError(f"{label} is not among {[item.label for item in items]}")
