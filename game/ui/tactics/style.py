"""The colours, words and charts that all the tactics screens share."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby
from statistics import fmean

from pygame import FRect

from game.squad import Score
from game.squad.layers.explain import Reasons
from game.squad.layers.operational import Action
from game.tactics import Mode
from game.ui.core.kit import Area, Bar, Canvas, Line, charts, theme

BOARD = FRect(0, 68, theme.WIDTH, 532)  # between the scoreboard and the caption
NARROW_BOARD = FRect(0, 68, 912, 532)
SIDE = FRect(912, 0, theme.WIDTH - 912, theme.HEIGHT)  # for a panel beside it
STRIP = FRect(0, BOARD.bottom - 104, theme.WIDTH, 104)  # the three layers, where they are shown
TEAM_COLORS = theme.BLUE, (255, 84, 84)  # by team; nothing else on these screens is blue or red
ACTION_COLORS = theme.AMBER, theme.PINK, theme.GREEN, theme.VIOLET  # by action
RUN_COLORS = theme.BLUE, theme.PINK, theme.GREEN, theme.AMBER  # by a training run's slot

SHORTEST_BAR = 0.12
CURVE_POINTS = 90
KNEE = 300  # fights: their axis is about linear below this, and logarithmic above

ACTION_MEANINGS = (
    "hit the target",
    "close in on the target",
    "wait just out of its reach",
    "fall back to safety",
)
MODE_MEANINGS = {
    Mode.SKIRMISH: "Defeat every enemy.",
    Mode.ESCORT: "Each side guards a fragile unit with a crown. Defeat theirs to win.",
}


def told_of(who: str, words: str) -> str:
    """Return a decision's sentence with its subject: "Blue Archer hits the Mage"."""
    return f"{who} {words[:1].lower()}{words[1:]}"


def signed(number: float, digits: int = 3) -> str:
    """Write a number with a real minus sign, and briefly however large it is."""
    text = f"{number:+.{digits}f}" if abs(number) < 100 else f"{number:+.0e}"
    return text.replace("-", "−")


def amount(number: float) -> str:
    """Return a value on an influence map."""
    return f"{round(number, 1):g}".replace("-", "−")


def percent(chance: float) -> int:
    """Round a chance to a percentage. Only a battle that is over reads 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def margin(score: Score) -> str:
    """Return how far a win rate may be from the truth: half its 95% interval."""
    low, high = score.interval
    return f"±{50 * (high - low):.0f}"


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def rating_share(why: Reasons, action: Action) -> float:
    """Return the length of the action's bar, from the worst action on offer to the best."""
    assert why.ratings
    values = [why.ratings[each] for each in why.offered]
    low, high = min(values), max(values)
    lead = (why.ratings[action] - low) / (high - low) if high > low else 1
    return SHORTEST_BAR + (1 - SHORTEST_BAR) * lead


def draw_ratings(canvas: Canvas, area: Area, why: Reasons) -> None:
    rows = []
    for action in Action:
        chosen = action is why.action
        offered = action in why.offered
        share = rating_share(why, action) if why.ratings and offered else None
        rating = signed(why.ratings[action]) if why.ratings else ""
        color = ACTION_COLORS[action] if chosen else theme.MUTED
        ink = theme.TEXT if chosen else theme.DIM if offered else theme.MUTED
        note = "chosen" if chosen else "on offer" if offered else "not on offer"
        label = f"{action.label} ✓" if chosen else action.label
        rows.append(Bar(label, rating, share, color, ink, chosen, note))
    charts.bars(canvas, area, rows, label_width=112)


def wins_line(
    curve: Iterable[tuple[int, float]], most: int, color: theme.Color, mark: str = ""
) -> Line:
    """Close points are averaged, so that a long run costs no more to draw. The start stays."""
    points = ((min(1.0, _across(fights, most)), win_rate) for fights, win_rate in curve)
    groups = (list(close) for _, close in groupby(points, lambda p: math.ceil(p[0] * CURVE_POINTS)))
    return Line([(fmean(x for x, _ in g), fmean(y for _, y in g)) for g in groups], color, mark)


def draw_wins(
    canvas: Canvas, area: FRect, lines: Sequence[Line], most: int, size: int = theme.SMALL
) -> None:
    """Win rate against training fights. Most is learned early, so the early fights get the room."""
    rounds = [digit * 10**power for power in range(2, 10) for digit in (1, 3)]
    across = [(_across(n, most), f"{n:,}") for n in (0, *(n for n in rounds if n < most), most)]
    up = [(n / 100, f"{n}%") for n in range(0, 101, 25 if area.height > 240 else 50)]
    charts.plot(canvas, area, lines, across, up, size, level=0.5)


def _across(fights: int, most: int) -> float:
    return math.log1p(fights / KNEE) / math.log1p(max(1, most) / KNEE)
