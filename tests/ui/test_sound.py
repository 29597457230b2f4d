import numpy as np
import pygame
import pytest

from game.settings import MAX_VOLUME, Settings
from game.ui.core.sound import EFFECTS, Sound
from game.ui.core.sound.effects import VARIED, takes_of
from game.ui.core.sound.music import SCORES, render
from game.ui.core.sound.player import CROSSFADE_TICKS
from game.ui.core.sound.synthesis import RATE, gains
from game.ui.fighter.fight.setup import start_fight
from game.ui.tactics.battle.screen import BattleScreen
from tests.battles.test_what_if import small_matchup


@pytest.fixture(autouse=True)
def closed_mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")  # importing PettingZoo changes it
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture(scope="module")
def loops():
    return {tune: list(render(score))[-1] / 32768 for tune, score in SCORES.items()}


def loudness(wave):
    return 10 * np.log10(np.mean(wave**2))


def test_every_effect_is_audible_and_has_no_click_at_either_end():
    for name in EFFECTS:
        for take in takes_of(name):
            wave = abs(take / 32768)
            assert 0.03 < wave.max() < 0.7 and wave[[0, -1]].max() < 0.001, name


def test_the_loops_are_stereo_and_about_equally_loud_with_no_gap_and_no_seam(loops):
    for tune, loop in loops.items():
        assert -27 < loudness(loop) < -17 and abs(loop).max() < 0.7, tune
        left, right = loop.T
        assert loudness(left - right) > -40 and abs(loudness(left) - loudness(right)) < 2, tune
        around = np.concatenate((loop[-50:], loop[:50]))
        steps = abs(np.diff(around, axis=0)).max(axis=1)
        assert steps[49] < 0.01 and steps[49] <= 1.5 * np.delete(steps, 49).max(), tune
        assert loudness(loop[-RATE // 4 :]) > loudness(loop) - 12, tune


def test_the_music_rises_at_the_end(loops):
    for calm, risen in (("fight", "last round"), ("battle", "closing arena")):
        assert loudness(loops[risen]) > loudness(loops[calm]) + 1
        assert len(loops[risen]) < len(loops[calm])


def test_a_finishing_blow_over_the_loudest_music_does_not_clip(loops):
    usual = Settings()
    music = max(abs(loop).max() for loop in loops.values()) * usual.music_volume / MAX_VOLUME
    knockout = takes_of("knockout")[0] / 32768
    for hit in takes_of("heavy hit"):
        blow = abs(knockout[: len(hit)] + hit / 32768).max() * max(gains(0.5))
        assert blow * usual.effects_volume / MAX_VOLUME + music < 1


@pytest.mark.parametrize("name", VARIED)
def test_a_blow_never_sounds_the_same_twice_running(name):
    sound = Sound(Settings())
    sound.start()
    lengths = []
    for _ in range(20):
        pygame.mixer.stop()
        sound.play(name)
        lengths.append(pygame.Channel(len(SCORES)).get_sound().get_length())
    assert len(set(lengths)) > 3 and np.diff(lengths).all()


def test_starting_makes_nothing_and_each_screen_gets_its_tune(game):
    sound = game.app.sound
    sound.start()
    assert not pygame.mixer.get_busy()
    game.run_until(lambda: sound.playing == ["title"])
    start_fight(game.app, "bot:expert", "bot:novice")
    fight = game.scene
    game.run_until(lambda: sound.playing == ["fight"])
    game.run_until(lambda: fight.runner.match.round_over)
    assert sound.playing == ["fight"]
    game.run_until(lambda: sound.playing == ["last round"])
    game.press("escape")
    game.run(2 * CROSSFADE_TICKS)
    assert sound.playing == ["last round"] and fight.runner.match.round == 2


def test_a_battle_has_its_own_music(game):
    game.app.sound.start()
    game.open(BattleScreen(game.app, small_matchup(2)))
    game.run_until(lambda: game.app.sound.playing == ["battle"])


def test_a_minimised_window_is_silent(game, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.mixer, "pause", lambda: calls.append("pause"))
    monkeypatch.setattr(pygame.mixer, "unpause", lambda: calls.append("unpause"))
    game.app.sound.start()
    for event in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
        game.post(event)
        game.loop.frame()
        game.loop.frame()
    assert calls == ["pause", "unpause"]


def test_without_an_audio_device_it_plays_on_in_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    sound = Sound(Settings())
    sound.start()
    sound.play("knockout")
    assert pygame.mixer.get_init() is None
