"""The rules of the tile battle."""

from game.tactics.battle import CARRY_OVER, ROUND_LIMIT, Battle
from game.tactics.board import Board, Region, Team, Tile
from game.tactics.commands import Attack, Command, EndTurn, Guard, Move, Overwatch
from game.tactics.deploy import MAX_TEAM_SIZE, TEAM_SIZE, Conditions
from game.tactics.maps import RANDOM, generate, load_map
from game.tactics.preview import Plan, Preview, legal_commands, plan_for, try_out
from game.tactics.runner import BattleRunner, PlanningSquad, SquadController
from game.tactics.units import Roster, Unit, UnitClass, read_roster, saved_classes, shipped_roster
from game.tactics.view import BURN_PERCENT, CLOSES_IN_ROUND, Arena, BattleView, Mode, arena_in_round
