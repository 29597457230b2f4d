"""A battle as a moving picture. Every tactics screen draws its boards with these."""

from game.ui.tactics.board.animation import Animation
from game.ui.tactics.board.floor import FLOOR, Floor
from game.ui.tactics.board.grid import Grid, between
from game.ui.tactics.board.heat_map import BALANCE, LEARNED, HeatMap, read_heat_map
from game.ui.tactics.board.picture import draw_units
from game.ui.tactics.board.series import BattleSeries
