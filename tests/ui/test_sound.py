import pygame
import pytest

from game.settings import Settings
from game.ui.core.sound import Sound


@pytest.fixture(autouse=True)
def closed_mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")  # importing PettingZoo changes it
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def test_music_and_an_effect_play_together():
    sound = Sound(Settings())
    sound.start()
    sound.play("knockout")
    assert [pygame.Channel(n).get_busy() for n in range(3)] == [True, True, False]


def test_without_an_audio_device_it_plays_on_in_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    sound = Sound(Settings())
    sound.start()
    sound.play("knockout")
    assert pygame.mixer.get_init() is None
