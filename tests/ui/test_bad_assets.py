"""A typo in a file that players edit is named on screen, and traps nobody in a dialog."""

import shutil

import pytest

from game.fighter import moves, stage
from game.store.errors import UserError
from game.ui.core.app import Scene
from game.ui.title import Title


@pytest.fixture(params=[(moves, "moves.toml", "damage"), (stage, "stages/rooftop.toml", "width")])
def typo(request, monkeypatch, tmp_path):
    module, name, field = request.param
    path = shutil.copytree(module.ASSETS, tmp_path / "assets") / name
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(f"{field} =", "tpyo =", 1), encoding="utf-8")
    monkeypatch.setattr(module, "ASSETS", tmp_path / "assets")
    moves.shipped_moves.cache_clear()


def test_the_title_opens_and_each_way_to_a_fight_names_the_typo(typo, game, home):
    assert game.says("tpyo") and not game.layout_faults()
    for way in (["Fight your ghost"], ["More", "Practice room"]):
        for label in way:
            game.choose(label)
        game.loop.frame()
        assert game.says("That did not work") and game.says("tpyo")
        game.press("return")
        game.loop.frame()
        assert isinstance(game.scene, Title)
    assert not (home / "saves" / "errors.log").exists()


def test_a_screen_that_fails_on_every_tick_is_closed(game):
    class Stuck(Scene):
        def update(self):
            raise UserError("a bad file")

    game.open(Stuck(game.app))
    for _ in range(2):
        assert game.says("a bad file")
        game.press("return")
    assert isinstance(game.scene, Title)
