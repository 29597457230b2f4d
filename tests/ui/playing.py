"""A scripted pair of hands for the keyboard or a pad."""

import itertools

from game.ui.core.kit.menu import Menu

KEYS = ("d", "j", "space", "k", "a", "l", "u", "i")
BUTTONS = ("right", "x", "a", "y", "left", "rb", "b", "lb")


def play_until(game, condition, pad=None):
    def hold(control, down):
        if pad:
            pad.set(control, down)
        else:
            (game.down if down else game.up)(control)

    for control in itertools.islice(itertools.cycle(BUTTONS if pad else KEYS), 3000):
        for down, ticks in ((True, 9), (False, 20)):
            hold(control, down)
            for _ in range(ticks):
                game.run()
                if condition():
                    hold(control, False)
                    return
    raise AssertionError(f"still on {type(game.scene).__name__}")


def choose_by_pad(game, pad, label):
    menu = next(each for each in vars(game.scene).values() if isinstance(each, Menu))
    for _ in menu.items():
        if menu.items()[menu.index].label.startswith(label):
            return pad.press("a")
        pad.press("down")
    raise AssertionError(f"{label} is not among {[item.label for item in menu.items()]}")


def on(game, scene):
    return lambda: isinstance(game.scene, scene)
