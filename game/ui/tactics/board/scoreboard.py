"""Who is winning: both teams' health, and between them the chance of winning."""

from collections.abc import Sequence

from pygame import FRect

from game.tactics import Team, Unit
from game.ui.core.kit import Canvas, Still, theme
from game.ui.tactics.board import tokens
from game.ui.tactics.style import TEAM_COLORS, percent

AREA = FRect(164, 4, 744, 84)
MIDDLE = 240  # wide


class Scoreboard:
    def __init__(self) -> None:
        self._percent = 50.0
        self._still = Still()

    def update(self, chance: float) -> None:
        """Once a tick, with Blue's chance. The figure runs there, so that the eye is drawn."""
        self._percent += (percent(chance) - self._percent) / 6

    def draw(self, canvas: Canvas, names: Sequence[str], units: Sequence[Unit]) -> None:
        """On the plain backdrop."""
        box, blue = AREA, round(self._percent)
        shows = blue, tuple(names), [(unit.kind, unit.health, unit.barrier) for unit in units]

        def paint() -> None:
            width = (box.width - MIDDLE) / 2 - 16
            for team, x in zip(Team, (box.left, box.right - width), strict=True):
                own = [unit for unit in units if unit.team is team]
                _draw_team(canvas, FRect(x, box.y, width, box.height), names[team], own)
            _draw_chance(canvas, FRect(box.centerx - MIDDLE / 2, box.y, MIDDLE, box.height), blue)

        self._still.draw(canvas, box, shows, paint)


def _draw_team(canvas: Canvas, box: FRect, name: str, units: Sequence[Unit]) -> None:
    """One bar for the team, with a block for each unit that stands. Its barrier is paler."""
    team = units[0].team
    color, way, edge = TEAM_COLORS[team], -1 if team else 1, box.right if team else box.left
    tokens.draw_piece(canvas, team, "", (edge + 16 * way, box.y + 22), 14)
    anchor = "midright" if team else "midleft"
    canvas.text(name, (edge + 38 * way, box.y + 22), 32, color, "black", anchor, box.width - 38)
    canvas.rect((box.x, box.y + 46, box.width, 30), theme.TRACK, radius=4)
    per_point = box.width / sum(unit.kind.health + unit.kind.barrier for unit in units)
    filled = 0.0
    for unit in (unit for unit in units if unit.alive):
        for points, ink in (
            (unit.health, color),
            (unit.barrier, theme.mix(theme.TRACK, color, 0.55)),
        ):
            width = points * per_point
            canvas.rect((edge + way * filled - width * team, box.y + 46, width, 30), ink)
            filled += width
        if filled < box.width - 1:
            canvas.rect((edge + way * filled - 1, box.y + 46, 2, 30), theme.DEEP)


def _draw_chance(canvas: Canvas, box: FRect, blue: int) -> None:
    bar = FRect(box.x + 8, box.y + 48, box.width - 16, 12)
    canvas.rect(bar, TEAM_COLORS[Team.RED])
    canvas.rect((bar.x, bar.y, bar.width * blue / 100, bar.height), TEAM_COLORS[Team.BLUE])
    canvas.rect((bar.x + bar.width * blue / 100 - 2, bar.y - 3, 4, bar.height + 6), theme.WHITE)
    for team, share, at, anchor in (
        (Team.BLUE, blue, bar.left, "midleft"),
        (Team.RED, 100 - blue, bar.right, "midright"),
    ):
        size = 46 if share >= 50 else 32
        canvas.text(f"{share}%", (at, box.y + 23), size, TEAM_COLORS[team], "black", anchor)
    canvas.text("chance of winning", (box.centerx, box.y + 73), 18, theme.DIM, anchor="center")
