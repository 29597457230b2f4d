"""The rules of the platform fighter."""

from game.fighter.feel import DT, HEALTH, INPUT_BUFFER, TICKS_PER_SECOND, WALL_JUMPS
from game.fighter.foresight import floor_under, height_after, reach
from game.fighter.inputs import DASH, HEAVY, JUMP, NEUTRAL, NO_BUTTONS, PARRY, Button, InputFrame
from game.fighter.match import BEST_OF_THREE, Length, Match
from game.fighter.moves import THRUST_LEAD, Combo, FighterMove, Name, move_named, shipped_moves
from game.fighter.runner import FighterController, FightRunner
from game.fighter.sight import CLOSE, CORNER, FAR, REACTION_TICKS, THREAT, LateSight
from game.fighter.stage import DEFAULT_STAGE, Platform, Stage, load_stage, next_stage, stage_names
from game.fighter.view import Event, FighterView, FightView, ShotView
