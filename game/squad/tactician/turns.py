"""Every whole turn that the active unit could take: whom it hits, where it ends, and how."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.squad.tactician.survey import Survey
from game.tactics import CARRY_OVER, Board, Region, Tile, Unit
from game.tactics.commands import Attack, Command, EndTurn, Guard, Move, Overwatch

END_TURN = EndTurn()
OVERWATCH = Overwatch()
GUARD = Guard()
_KINDS: dict[Command, str] = {END_TURN: "wait", OVERWATCH: "overwatch", GUARD: "guard"}
TURN_KINDS = "attack", *sorted(_KINDS.values())


class Route(Struct, frozen=True, gc=False):
    """A turn, but for the tile on which it ends."""

    within: list[Region]  # item n: where it can be after walking n steps or fewer in all
    ends: Region
    watcher: Unit | None  # the one enemy whose reaction shot it takes; two would fell most units
    ending: Command = END_TURN
    target: Unit | None = None
    attacks: int = 0
    struck: Unit | None = None  # the target, or its bodyguard
    share: float = 0.0  # of the life that the struck unit has left

    @property
    def kind(self) -> str:
        return "attack" if self.target else _KINDS[self.ending]

    @property
    def label(self) -> str:
        return f"Attack {self.target.name}" if self.target else self.kind.title()


class Turns:
    """The active unit's possible turns.

    Turn n follows `routes[route[n]]` to the tile `place[n]`, and carries `carried[n]` points.
    """

    def __init__(self, survey: Survey) -> None:
        self.view = survey.view
        self.me = survey.me
        self.board = survey.view.board
        self._enemies = survey.enemies
        self._allies = survey.allies
        self._others = self.view.occupied ^ self.board.bit[self.me.tile]
        walk = self._walk(0)
        self.reach = walk[-1]
        self._watchers = [e for e in self._enemies if e.watching and self.sight(e) & self.reach]
        self._unshot: dict[tuple[int, int], Region] = {}
        self.routes = list(self._routes(walk))

        # A tile lies in one more of a route's last regions for each point that is left there.
        regions = []
        for route in self.routes:
            ends = route.ends
            spare = route.within[-1 - CARRY_OVER :] if route.ending is END_TURN else [ends]
            regions += [region & ends for region in spare] + [0] * (1 + CARRY_OVER - len(spare))
        layers = unpack(self.board, regions).reshape(len(self.routes), 1 + CARRY_OVER, -1)
        depth = np.add.reduce(layers, axis=1, dtype=np.uint8)
        found = (depth.ravel() > 0).nonzero()[0]
        self.route, self.place = np.divmod(found, depth.shape[1])
        self.carried = depth.take(found) - 1.0

    def __len__(self) -> int:
        return len(self.route)

    def tile(self, turn: int) -> Tile:
        y, x = divmod(int(self.place[turn]), self.board.stride)
        return x, y

    def sight(self, unit: Unit) -> Region:
        return self.board.sight[unit.kind.range][unit.tile]

    def firing_positions(self, target: Unit) -> Region:
        return self.board.sight[self.me.kind.range][target.tile]

    def commands(self, turn: int) -> list[Command]:
        route = self.routes[self.route[turn]]
        board = self.board
        here = self.me.tile
        end = self.tile(turn)
        avoided = self._avoided(route.watcher)
        if route.target is None:
            return [*self._moves(here, end, avoided), route.ending]
        steps = next(n for n, region in enumerate(route.within) if region & board.bit[end])
        for walked, region in enumerate(self._walk(avoided)):
            stands = region & self.firing_positions(route.target)
            blocked = (self._others | avoided) & ~stands
            if stands:
                stands &= board.walk(board.bit[end], steps - walked, blocked)[-1]
            if stands:
                break
        stand = board.pick(stands, self.me.team)
        blows = [Attack(route.target.id)] * route.attacks
        return [
            *self._moves(here, stand, avoided),
            *blows,
            *self._moves(stand, end, avoided),
            END_TURN,
        ]

    def _routes(self, walk: list[Region]) -> Iterator[Route]:
        me = self.me
        board = self.board
        beside_allies = board.around(sum([board.bit[ally.tile] for ally in self._allies]))
        left = me.health + me.barrier
        survivable = [e for e in self._watchers if me.after_defence(e.kind.reaction) < left]
        for watcher in (None, *survivable):
            avoided = self._avoided(watcher)
            within = self._walk(avoided) if avoided else walk
            if ends := self._new(within[-1], watcher):
                yield Route(within, ends, watcher)
                if not self.view.attacked:
                    yield Route(within, ends, watcher, OVERWATCH)
                    if ends & beside_allies:
                        yield Route(within, ends & beside_allies, watcher, GUARD)
            for target in self._enemies:
                yield from self._attacks(target, within, watcher)

    def _attacks(self, target: Unit, walk: list[Region], watcher: Unit | None) -> Iterator[Route]:
        """Walk into range, attack once or more, and walk on with the points that are left."""
        points = self.me.points
        kind = self.me.kind
        stands = self.firing_positions(target)
        if points < kind.cost or not walk[points - kind.cost] & stands:
            return
        free = ~(self._others | self._avoided(watcher))
        around = self.board.around
        reached = walk[0] & stands
        within = [reached]
        for region in walk[1 : points - kind.cost + 1]:
            reached |= (around(reached) & free) | (region & stands)
            within.append(reached)
        struck = self.view.bodyguard(target) or target
        blow = struck.after_defence(kind.damage)
        whole = struck.health + struck.barrier
        for attacks in range(1, min(-(-whole // blow), points // kind.cost) + 1):
            steps = within[: points - attacks * kind.cost + 1]
            share = min(1, attacks * blow / whole)
            if ends := self._new(steps[-1], watcher, target.id, attacks):
                yield Route(
                    steps, ends, watcher, target=target, attacks=attacks, struck=struck, share=share
                )

    def _new(self, ends: Region, watcher: Unit | None, target: int = 0, attacks: int = 0) -> Region:
        """Leave out the tiles on which the same turn can end without drawing a shot."""
        if watcher:
            return ends & ~self._unshot.get((target, attacks), 0)
        self._unshot[target, attacks] = ends
        return ends

    def _avoided(self, watcher: Unit | None) -> Region:
        avoided = 0
        for enemy in self._watchers:
            if enemy is not watcher:
                avoided |= self.sight(enemy)
        return avoided

    def _walk(self, avoided: Region) -> list[Region]:
        return self.board.walk(self.board.bit[self.me.tile], self.me.points, self._others | avoided)

    def _moves(self, start: Tile, end: Tile, avoided: Region) -> list[Command]:
        """Return one move, or one for each step if the rules' path would draw a needless shot."""
        if start == end:
            return []
        board = self.board
        points = self.me.points
        team = self.me.team
        if (
            avoided
            and board.region(board.path(start, end, points, self._others, team)[1:]) & avoided
        ):
            return list(map(Move, board.path(start, end, points, self._others | avoided, team)[1:]))
        return [Move(end)]


def unpack(board: Board, regions: Sequence[Region]) -> NDArray[np.uint8]:
    """Turn regions into rows of 0 and 1. A tile's column is y × `board.stride` + x."""
    size = board.height * board.stride // 8 + 1
    packed = np.frombuffer(b"".join([r.to_bytes(size, "little") for r in regions]), np.uint8)
    return np.unpackbits(packed, bitorder="little").reshape(len(regions), -1)
