"""What the battle screen and the what-if screen share, so that nothing jumps between them."""

from pygame import FRect

from game.ui.tactics.board import scoreboard

BOARD = FRect(160, 96, 752, 564)
SCORE = FRect(164, 4, 744, scoreboard.HEIGHT)
CURSOR_KEYS = "tactics.up tactics.left tactics.down tactics.right"
