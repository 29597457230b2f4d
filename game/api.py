"""The public names. Programs that import only from here keep working in later releases."""

from game.ai.controller import Controller, Explainer, Explanation, Learner, Outcome
from game.fighter.inputs import Button, InputFrame
from game.fighter.stage import Platform, Stage
from game.fighter.view import FighterView, FightView, ShotView
from game.tactics.board import Board, Team, Tile
from game.tactics.commands import Attack, Command, EndTurn, Guard, Move, Overwatch
from game.tactics.preview import Preview, legal_commands, preview
from game.tactics.units import Unit, UnitClass
from game.tactics.view import BattleView, Mode

__all__ = [
    "Attack",
    "BattleView",
    "Board",
    "Button",
    "Command",
    "Controller",
    "EndTurn",
    "Explainer",
    "Explanation",
    "FightView",
    "FighterView",
    "Guard",
    "InputFrame",
    "Learner",
    "Mode",
    "Move",
    "Outcome",
    "Overwatch",
    "Platform",
    "Preview",
    "ShotView",
    "Stage",
    "Team",
    "Tile",
    "Unit",
    "UnitClass",
    "legal_commands",
    "preview",
]
