"""The tile that the player points at, by mouse, keys or pad."""

from game.input.players import Players
from game.tactics.board import Tile
from game.ui.tactics.board.grid import Grid


class Cursor:
    def __init__(self, players: Players) -> None:
        self.tile: Tile | None = None
        self._players = players

    def update(self, grid: Grid, start: Tile, can_leave: bool) -> None:
        """It appears at `start`. With `can_leave`, going off the board puts it away."""
        player, pointer = self._players.anyone, self._players.state.pointer
        under = grid.tile_at(pointer.position)
        if (pointer.moved or pointer.clicked) and (under or can_leave):
            self.tile = under
        dx = player.step("tactics.left", "tactics.right")
        dy = player.step("tactics.up", "tactics.down")
        if dx or dy:
            wanted = (self.tile[0] + dx, self.tile[1] + dy) if self.tile else start
            if grid.tile_at(grid.center(wanted)):
                self.tile = wanted
            elif can_leave:
                self.tile = None
