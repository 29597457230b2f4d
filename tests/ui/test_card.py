import pygame
import pytest

from game.bench.cast.planted import NO_PATTERN
from game.bench.coaching import bout
from game.ghost.library import Ghost
from game.ghost.style.card import style_card
from game.ghost.style.runs import showings_of
from game.ui.fighter.library.card import signature_scene
from game.ui.fighter.library.scene import Library
from tests.ghost.making import ghost_of, saved
from tests.ghost.test_style import parrier


@pytest.mark.parametrize(
    ("player", "words"),
    [("taunter", "Crouch ×3 after a knockdown"), ("boxer", "jab, cross, smash")],
)
def test_the_signature_is_a_repeated_run_and_its_clip_shows_it(player, words):
    card = style_card(ghost_of(player))
    assert words in card.lead.words
    assert showings_of(card.run.deeds, card.lead.clip)


@pytest.mark.parametrize("name", NO_PATTERN)
def test_random_presses_are_no_signature(name):
    assert not style_card(Ghost.of(bout(NO_PATTERN[name](1), "zoner", 1, 60).recording)).run


def test_a_reactions_clip_shows_the_cue_and_the_answer():
    clip = style_card(Ghost.of(parrier(), parrier(30))).exhibits[0].clip
    assert any(view.opponent.move == "shot" for view, _ in clip)
    assert any(view.me.move == "parry" for view, _ in clip)


def test_the_film_is_of_the_ghost_playing_the_signature():
    ghost = ghost_of("boxer")
    recording, tick = signature_scene("Bo", ghost)
    ticks = showings_of(style_card(ghost).run.deeds, recording)[0].ticks
    assert ticks[0] < tick < ticks[-1]


def test_the_librarys_card_moves(game):
    path = saved("Tau", ghost_of("taunter"))
    game.open(Library(game.app)).show(path)
    pictures = set()
    for _ in range(3):
        game.run(150)
        assert game.says("Signature") and not game.layout_faults()
        pictures.add(pygame.image.tobytes(game.app.window.canvas.surface, "RGB"))
    assert len(pictures) == 3
