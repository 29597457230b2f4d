"""Random key, mouse, pad, resize and focus events through every screen.

The suite has a short run. For a long one: `python -m tests.monkey EVENTS [SEED]`.
"""

import itertools
import os
import random
import sys
import tempfile
from collections import Counter

import pygame

from game.bench.screens import fighter_scenes, tactics_scenes
from game.input import maps
from game.ui.core.kit.menu import Menu
from game.ui.fighter.fight.scene import Pause
from game.ui.fighter.fight.setup import start_fight
from game.ui.title import Title
from tests.driver import SCANCODES, Driver
from tests.virtual_pad import BUTTONS, VirtualPad

CONTROLS = {control for found in maps.default_bindings().values() for control in found}
KEYS = sorted({key for each in CONTROLS if each.startswith("key:") for key in each[4:].split("+")})
KEYS += ["return"] * 12 + ["down"] * 12 + ["lshift", "f5"]
KEYS.remove("f12")  # a screenshot a second would only fill the disk
SIZES = [(640, 360), (512, 384), (300, 500), (1, 1), (800, 200)]


class Monkey:
    def __init__(self, game, pad, seed):
        self.game, self.pad, self.rng = game, pad, random.Random(seed)
        self.visited = Counter()

    def play(self, events):
        """In outings from the title, each down a random path of menus."""
        while events > 0:
            if self.rng.random() < 0.05:
                self.meet_a_rival()
            for _ in range(self.rng.randint(1, 4)):
                self.game.press(*["down"] * self.rng.randrange(11), "return")
            outing = self.rng.choice((40, 150, 400))
            for _ in range(outing):
                self.act()
            events -= outing
            self.go_home()

    def tour(self, events):
        """An outing from each screen of `bench frames`, since chance alone misses the deepest."""
        app = self.game.app
        screens = itertools.chain(fighter_scenes(app), tactics_scenes(app))
        for _, scene in screens:
            self.game.open(scene)
            for _ in range(events):
                self.act()
            app.shut_down()
            self.go_home()

    def meet_a_rival(self):
        """Chance alone would rarely record enough for one."""
        start_fight(self.game.app, p2="rival:Jumper")

    def act(self):
        game, rng = self.game, self.rng
        before = game.scene
        acts = {self.key: 50, self.mouse: 16, self.gamepad: 25, self.text: 4, self.window: 1.5}
        rng.choices(list(acts), list(acts.values()))[0]()
        game.run(rng.choices((0, 1, 5, 400), (500, 900, 60, 1))[0])
        self.visited[type(game.scene).__name__] += 1
        if game.scene is not before or rng.random() < 0.04:
            game.loop.draw()

    def key(self):
        key = self.rng.choice(KEYS)
        for kind in self.rng.choice(((pygame.KEYDOWN, pygame.KEYUP),) * 6 + ((pygame.KEYDOWN,),)):
            self.game.post(kind, scancode=SCANCODES[key], key=0)

    def mouse(self):
        rng, (width, height) = self.rng, self.game.app.window.screen.size
        kind = rng.choice(
            (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
        )
        position = rng.randint(-9, width + 9), rng.randint(-9, height + 9)
        self.game.post(
            kind, pos=position, button=rng.choice((1,) * 8 + (2, 3)), y=rng.randint(-3, 3)
        )

    def gamepad(self):
        roll = self.rng.random()
        if roll < 0.01:
            self.pad.unplug()
            self.pad.__init__(self.game, self.rng.randrange(2))
        elif roll < 0.3:
            self.pad.axis(self.rng.randrange(6), self.rng.choice((-1, 0, 0, 0.4, 1)))
        else:
            self.pad.set(self.rng.choice(list(BUTTONS)), self.rng.random() < 0.4)

    def text(self):
        self.game.post(
            pygame.TEXTINPUT,
            text=self.rng.choice(
                ("a", "7", " ", "/", "..", "λ", "日", "😀", "²", "\u0301", "W" * 70)
            ),
        )

    def window(self):
        if self.rng.random() < 0.3:
            self.game.app.window.resize(self.rng.choice(SIZES))
        else:
            self.game.post(self.rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)))

    def go_home(self):
        """Escape backs out. Where it only pauses, the last item of the pause menu leaves."""
        game = self.game
        game.run()
        game.app.players.state.release_all()
        game.app.set(bindings={})  # it may have swapped Escape away
        for attempt in range(40):
            if isinstance(game.scene, Title):
                return
            menus = [each for each in vars(game.scene).values() if isinstance(each, Menu)]
            leaves = menus and menus[0].items() and menus[0].items()[-1].label.startswith("Leave")
            if isinstance(game.scene, Pause) or leaves:
                game.choose("Leave")
            else:
                game.press("escape")
            game.run(attempt * 4)
        raise AssertionError(f"cannot leave {[type(scene).__name__ for scene in game.app.scenes]}")


def main(events, seed=0):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MIRROR_MATCH_HOME=home)
        game = Driver()
        game.app.sound.start()
        monkey = Monkey(game, VirtualPad(game), seed)
        try:
            monkey.tour(events // 200)
            monkey.play(events)
        finally:
            game.app.shut_down()
        print(f"{monkey.visited.total():,} events, by screen: {dict(monkey.visited.most_common())}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
