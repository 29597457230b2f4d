"""The fight screen: rounds, health bars, the brain panel, pause and results."""

from game.ui.fighter.fight.conductor import MatchConductor
from game.ui.fighter.fight.hud import draw_health
from game.ui.fighter.fight.people import FIGHTER_KEYS, HandsOff, person
from game.ui.fighter.fight.scene import FightScene
