"""Who is winning: each unit's health, and between the teams the chance of winning."""

from collections.abc import Sequence

from pygame import FRect

from game.tactics import Team, Unit
from game.ui.core.kit import Canvas, Still, theme
from game.ui.tactics.board.picture import draw_health
from game.ui.tactics.style import TEAM_COLORS, percent

MIDDLE = 340  # the room for the chance of winning


class Scoreboard:
    def __init__(self) -> None:
        self._percent = 50.0
        self._still = Still(on_backdrop=False)

    def update(self, chance: float) -> None:
        """Once a tick, with Blue's chance. The figure runs there, so that the eye is drawn."""
        self._percent += (percent(chance) - self._percent) / 6

    def draw(
        self, canvas: Canvas, board: FRect, names: Sequence[str], units: Sequence[Unit]
    ) -> None:
        """Above the `board`."""
        area, blue = FRect(0, 0, board.width, board.top), round(self._percent)

        def paint() -> None:
            canvas.rect(area, theme.PANEL)
            for team, share in zip(Team, (blue, 100 - blue), strict=True):
                own = [unit for unit in units if unit.team is team]
                _draw_team(canvas, area, names[team], own, share)
            canvas.text("chance of winning", (area.centerx, 52), 18, theme.DIM, anchor="center")

        shows = blue, tuple(names), [(unit.kind, unit.health, unit.barrier) for unit in units]
        self._still.draw(canvas, area, shows, paint)


def _draw_team(canvas: Canvas, area: FRect, name: str, units: Sequence[Unit], chance: int) -> None:
    team, width = units[0].team, (area.width - MIDDLE) / 2
    color, way = TEAM_COLORS[team], 1 if team else -1
    edge, pitch = area.centerx + way * (area.centerx - 28), width / len(units)
    title, anchor = f"{team.name.title()} · {name}", "midright" if team else "midleft"
    canvas.text(title, (edge, 19), 22, color, "black", anchor, width)
    for number, unit in enumerate(units):
        left = edge - way * number * pitch - (pitch - 4) * team
        draw_health(canvas, (left, 35, pitch - 4, 22), unit)
    at, size = (area.centerx + way * 66, 22), 40 if chance >= 50 else 28
    canvas.text(f"{chance}%", at, size, color, "black", "center")
