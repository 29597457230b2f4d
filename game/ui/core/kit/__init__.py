"""What every screen is built from: the canvas, type, colours and widgets."""

from game.ui.core.kit.canvas import LINE_SPACING, Area, Canvas, around
from game.ui.core.kit.charts import Bar, Line, bars
from game.ui.core.kit.column import HALL, Column
from game.ui.core.kit.hints import FORM_KEYS, MENU_KEYS, Key, hints_only, keys_for, press
from game.ui.core.kit.menu import Item, Menu, cycle, option
from game.ui.core.kit.theme import WIDTH, Color, Point, ease
from game.ui.core.kit.widgets import Still, draw_qr
