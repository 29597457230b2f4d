"""What every screen stands on: the loop, the window, the drawing kit and sound."""

from game.ui.core.app import FADE_TICKS, App, Scene
from game.ui.core.forms import MIDDLE, Dialog, Form, ask, chooser, confirmed
from game.ui.core.name_entry import NameEntry
from game.ui.core.sound import Sound
