"""Whatever a screen keeps between frames must look the same as drawing it afresh."""

from unittest.mock import Mock

import pygame
import pytest

from game.bench import screens
from game.fighter.stage import load_stage
from game.fights.fight import MatchRunner
from game.meetup.tournament import Tournament
from game.ui.core.app import Scene
from game.ui.core.kit.sprites import SpriteCache
from game.ui.core.kit.widgets import Still
from game.ui.fighter.fight.match import MatchScene
from game.ui.meetup.tournament import Bracket


def stale_while_running(game, ticks, looks):
    game.run(15)  # past the fade
    game.loop.draw()
    return [game.run(ticks) or game.stale_pixels() for _ in range(looks)]


@pytest.mark.parametrize("model", ["ghost", "classic"])
def test_a_fight_with_its_health_bars_and_panel(game, model):
    runner = MatchRunner.between("bot:rushdown", f"{model}:Rushdown", load_stage(), seed=1)
    game.open(MatchScene(game.app, runner))
    game.press("tab", "f1")
    assert not any(stale_while_running(game, ticks=47, looks=10))
    assert any(runner.match.damage_dealt)


def test_a_bracket_that_fills(game):
    bracket = Bracket(game.app, Tournament.draw(["Rushdown", "Jumper", "Zoner"], 0))
    bracket.skip_all = True
    game.open(bracket)
    assert not any(stale_while_running(game, ticks=20, looks=3))


def test_every_tactics_screen(game):
    for name, scene in screens.tactics_scenes(game.app):
        game.open(scene)
        assert not any(stale_while_running(game, ticks=23, looks=3)), name
        game.app.shut_down()


def test_a_cache_key_that_leaves_something_out_is_noticed(game):
    class Forgetful(Scene):
        still, width = Still(), 0

        def update(self):
            self.width += 1

        def draw(self, canvas):
            bar = (0, 0, self.width, 9)
            paint = lambda: pygame.draw.rect(canvas.surface, "red", bar)  # noqa: E731
            self.still.draw(canvas, (0, 0, 400, 40), "no width", paint)

    game.open(Forgetful(game.app))
    assert all(stale_while_running(game, ticks=5, looks=2))


def test_the_fight_behind_a_pause_is_drawn_again_only_when_a_key_is_pressed(game, monkeypatch):
    fight = MatchScene(
        game.app, MatchRunner.between("bot:jumper", "bot:zoner", load_stage(), seed=1)
    )
    game.open(fight)
    game.press("escape")
    assert not any(stale_while_running(game, ticks=5, looks=1))
    monkeypatch.setattr(fight, "draw", draw := Mock(wraps=fight.draw))
    for _ in range(5):
        game.loop.frame()
    assert not draw.called
    game.press("down")
    game.loop.draw()
    assert draw.called


def test_a_full_cache_drops_the_sprite_that_was_used_longest_ago():
    cache, made = SpriteCache(budget=100_000), []  # room for two
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or pygame.Surface((100, 100)))
    assert made == list("abcb")
