import random

import pygame
import pytest

from game.api import Button, InputFrame
from game.input import maps
from game.input.labels import Layout
from game.input.players import REPEAT_DELAY, REPEAT_EVERY, Human
from game.ui.core.app import Scene
from game.ui.core.name_entry import NameEntry


class Probe(Scene):
    """Asks a person for a frame on every tick, as a fight does."""

    def __init__(self, app, player):
        super().__init__(app)
        self.human, self.frames, self.steps = Human(player), [], 0

    def update(self):
        self.frames.append(self.human.decide(None))
        self.steps += self.player.step("menu.up", "menu.down")


@pytest.fixture
def probe(game):
    return game.open(Probe(game.app, game.app.players.anyone))


@pytest.mark.parametrize(
    ("key", "frame"),
    [
        ("a", InputFrame(x=-1)),
        ("d", InputFrame(x=1)),
        ("w", InputFrame(y=1)),
        ("s", InputFrame(y=-1)),
        ("space", InputFrame(buttons=Button.JUMP)),
        ("j", InputFrame(buttons=Button.LIGHT)),
        ("k", InputFrame(buttons=Button.HEAVY)),
        ("l", InputFrame(buttons=Button.DASH)),
        ("u", InputFrame(buttons=Button.SHOT)),
        ("i", InputFrame(buttons=Button.PARRY)),
    ],
)
def test_the_default_keys_and_a_tap_shorter_than_a_tick(game, probe, key, frame):
    game.down(key)
    game.up(key)
    game.run(2)
    assert probe.frames[-2:] == [frame, InputFrame()]


def test_letting_go_and_pressing_again_within_a_tick_is_a_second_press(game, probe):
    game.down("j")
    game.run()
    game.up("j")
    game.down("j")
    game.up("j")
    game.run(3)
    assert [bool(frame.buttons) for frame in probe.frames[-4:]] == [True, False, True, False]


def test_the_later_of_two_opposite_keys_wins(game, probe):
    for step in (lambda: game.down("a"), lambda: game.down("d"), lambda: game.up("d")):
        step()
        game.run(2)
    assert [frame.x for frame in probe.frames[-6:]] == [-1, -1, 1, 1, -1, -1]


def test_a_key_counts_by_its_position_not_its_letter(game, probe):
    game.post(pygame.KEYDOWN, scancode=pygame.KSCAN_W, key=pygame.K_z)
    game.run()
    assert probe.frames[-1].y == 1


def test_losing_focus_lets_go_of_everything(game, probe):
    game.down("d")
    game.run()
    game.post(pygame.WINDOWFOCUSLOST)
    game.run()
    assert [frame.x for frame in probe.frames[-2:]] == [1, 0]


def test_a_held_key_repeats_in_menus(game, probe):
    game.down("down")
    game.run(REPEAT_DELAY + 2 * REPEAT_EVERY)
    assert probe.steps == 3


def test_two_people_share_the_keyboard(game, probe):
    left, right = map(Human, game.app.players.pair)
    for key in ("d", "j", "left", "period"):
        game.down(key)
    game.run()
    assert left.decide(None) == InputFrame(1, 0, Button.LIGHT)
    assert right.decide(None) == InputFrame(-1, 0, Button.HEAVY)


def test_the_defaults_leave_shift_alone_and_do_not_clash():
    bindings = maps.default_bindings()
    for action, controls in bindings.items():
        for control in controls:
            assert "shift" not in control
            assert not maps.clashes(bindings, action, control), (action, control)


def test_no_run_of_rebindings_leaves_one_key_with_two_meanings():
    rng, bindings = random.Random(1), maps.default_bindings()
    actions = maps.actions_of(bindings, "fighter", *maps.PAIR_LAYOUTS, "fight", "tactics", "orders")
    keys = sorted({c for action in actions for c in bindings[action] if c.startswith("key:")})
    for _ in range(300):
        changes = maps.rebind(bindings, rng.choice(actions), rng.choice(keys), "key")
        bindings |= changes
        for action, controls in changes.items():
            assert not any(maps.clashes(bindings, action, control) for control in controls)


def test_an_escape_that_was_moved_to_caps_lock_is_escape(game):
    game.post(pygame.KEYDOWN, scancode=pygame.KSCAN_ESCAPE, key=pygame.K_CAPSLOCK)
    game.run()
    assert [control for _, control in game.app.players.state.down] == ["key:capslock"]
    game.post(pygame.KEYDOWN, scancode=pygame.KSCAN_CAPSLOCK, key=pygame.K_ESCAPE)
    game.run()
    assert game.says("Quit?")


def test_a_layout_names_its_keys_and_moves_the_signs():
    german = Layout({"a": "a", "0": "0", "minus": "ß", "slash": "-", "rightbracket": "+"})
    labels = [german.label(f"key:{name}") for name in ("minus", "equals", "slash", "f1")]
    assert labels == ["ß", "Right of ß", "−", "F1"]
    speed = {"tactics.slower": ("sign:minus",), "tactics.faster": ("sign:plus",)}
    assert [*german.with_signs_placed(speed).values()] == [("key:slash",), ("key:rightbracket",)]
    assert [*Layout().with_signs_placed(speed).values()] == [("key:minus",), ("key:equals",)]
    taken = german.with_signs_placed(speed | {"tactics.next": ("key:slash",)})
    assert taken["tactics.slower"] == ("key:minus",)
    assert Layout({"slash": "."}).label("key:slash") == "/"  # Russian, with US letters on it too


def test_an_input_method_shows_its_composition_and_keeps_its_keys(game):
    names = []
    entry = game.open(NameEntry(game.app, "Who?", names.append, "A"))
    game.post(pygame.TEXTEDITING, text="ni", start=2, length=0)
    game.press("backspace", "escape")
    assert game.scene is entry and game.says("Ani") and entry.name == "A"
    game.down("return")
    game.type("你")
    assert (entry.name, names) == ("A你", [])
    game.up("return")
    game.press("return")
    assert names == ["A你"]


def test_leaving_the_window_in_mid_composition_gives_the_keys_back(game):
    entry = game.open(NameEntry(game.app, "Who?", print))
    game.post(pygame.TEXTEDITING, text="ni", start=2, length=0)
    game.post(pygame.WINDOWFOCUSLOST)
    game.press("escape")
    assert game.scene is not entry
