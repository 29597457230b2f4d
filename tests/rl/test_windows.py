"""Human rendering. Each test has its own process, since it quits pygame or takes the focus."""

import subprocess
import sys

import pytest

pytest.importorskip("pettingzoo")

PRELUDE = """
import pygame
from game.rl import fighter, tactics

def opened(module):
    env = module.raw_env(render_mode="human")
    env.reset(seed=0)
    return env

def native(env):
    return env.unwrapped._viewer._window._native

def shows_a_picture(env):
    env.render()
    return pygame.surfarray.array3d(native(env).get_surface()).any()
"""


def run(program):
    done = subprocess.run([sys.executable, "-c", PRELUDE + program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("quitting", ["pygame.quit()", "pygame.display.quit(); pygame.quit()"])
def test_windows_open_after_another_library_has_quit_pygame(quitting):
    run(f"""
first = opened(fighter)
first.close()
{quitting}
second = opened(tactics)
assert shows_a_picture(second)
{quitting}
third = opened(fighter)
assert shows_a_picture(second) and shows_a_picture(third)
""")


def test_closing_one_of_two_leaves_the_other():
    run("""
first, second = opened(fighter), opened(tactics)
assert native(first).id != native(second).id
pygame.event.clear()
first.close()
assert native(second) not in [
    event.window for event in pygame.event.get(pygame.WINDOWHIDDEN)
]
assert shows_a_picture(second)
""")


def test_rendering_passes_pettingzoos_own_test():
    run("""
from pettingzoo.test import render_test
for module in (fighter, tactics):
    module.env().metadata["render_fps"] = 0  # no waiting
    render_test(module.env)
""")
