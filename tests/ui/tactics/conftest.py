import pytest
from msgspec.structs import replace

from game.battles.matchup import HUMAN, Matchup
from game.squad.catalog import find_squad
from game.tactics.deploy import Conditions
from game.ui.tactics.battle.screen import BattleScreen


@pytest.fixture
def battle(game):
    """Open the battle screen. `tiles` puts units, by id, somewhere else first."""

    def open_battle(blue="rusher", red="rusher", speed=1, tiles=None, **conditions):
        squads = [HUMAN if name == "human" else find_squad(str(name)) for name in (blue, red)]
        screen = BattleScreen(game.app, Matchup(*squads, Conditions(**conditions)), speed)
        if tiles:
            view = screen.series.display.view
            units = tuple(replace(u, tile=tiles.get(u.id, u.tile)) for u in view.units)
            occupied = view.board.region(unit.tile for unit in units)
            screen.series.display.rewind(replace(view, units=units, occupied=occupied))
        game.open(screen)
        game.run(2)
        return screen

    return open_battle
