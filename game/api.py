"""The public names. Programs that import only from here keep working in later releases."""

from game.controller import Controller
from game.fighter.inputs import Button, InputFrame
from game.fighter.stage import Platform, Stage
from game.fighter.view import FighterView, FightView, ShotView

__all__ = [
    "Button",
    "Controller",
    "FightView",
    "FighterView",
    "InputFrame",
    "Platform",
    "ShotView",
    "Stage",
]
