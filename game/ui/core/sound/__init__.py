"""Every sound is synthesised from a recipe, and played if there is an audio device."""

from game.ui.core.sound.effects import EFFECTS
from game.ui.core.sound.music import Tune
from game.ui.core.sound.player import Scored, Sound

__all__ = ["EFFECTS", "Scored", "Sound", "Tune"]
