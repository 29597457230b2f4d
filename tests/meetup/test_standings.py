"""The evening's table of wins."""

from game.ghost.library import identity
from game.meetup.standings import Standings
from tests.ghost.making import ghost_of, saved


def test_the_table_lists_the_reigning_ghost_and_then_the_others_by_most_wins():
    names = ("Ada", "Bo", "Cy", "Di")
    paths = [saved(name, ghost_of("jumper", 2, seed)) for seed, name in enumerate(names)]
    ids = identity.ids()
    ada, bo, cy, di = (ids[path] for path in paths)
    standings = Standings({ada: 2, bo: 1, cy: 3, di: 0}, reigning=bo)
    assert [entry.name for entry in standings.table().values()] == ["Bo", "Cy", "Ada", "Di"]
