"""The colours, words, tabs and bars that all the tactics screens share."""

from collections.abc import Sequence

from pygame import FRect

from game.ai.controller import Explanation
from game.squad.evaluation import Score
from game.squad.layers.explain import Reasons
from game.squad.layers.operational import Action
from game.tactics.view import Mode
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Area, Canvas

BOARD = FRect(160, 96, 752, 564)  # in a battle and in What if?, so that nothing jumps between them
TEAM_COLORS = theme.BLUE, (255, 84, 84)  # by team; nothing else on these screens is blue or red
ACTION_COLORS = theme.AMBER, theme.PINK, theme.GREEN, theme.VIOLET  # by action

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


def action_words(why: Reasons) -> str:
    if why.action is None:
        return "Nothing is usable"
    meaning = "run to its side, and take its blows" if why.shields else ACTION_MEANINGS[why.action]
    return f"{why.action.label}: {meaning}"


def words_for(why: Explanation | None, squad: str = "This squad") -> str:
    """One sentence for any squad's decision."""
    if why is None:
        return f"{squad} gives no reason. An Explainer would."
    return why.detail.sentence if isinstance(why.detail, Reasons) else why.summary


def told_of(who: str, words: str) -> str:
    """A decision's sentence with its subject: "Blue Archer hits the Mage"."""
    return f"{who} {words[:1].lower()}{words[1:]}"


def signed(number: float, digits: int = 3) -> str:
    """With a real minus sign, and short however large it is."""
    text = f"{number:+.{digits}f}" if abs(number) < 100 else f"{number:+.0e}"
    return text.replace("-", "−")


def amount(number: float) -> str:
    """A value on an influence map."""
    return f"{round(number, 1):g}".replace("-", "−")


def percent(chance: float) -> int:
    """Only a battle that is over reads 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def margin(score: Score) -> str:
    """How far a win rate may be from the truth: half its 95% interval."""
    low, high = score.interval
    return f"±{50 * (high - low):.0f}"


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def draw_tab(canvas: Canvas, box: FRect, text: str, color: theme.Color, lit: bool) -> None:
    canvas.rect(box, color if lit else theme.TRACK, radius=box.height / 2)
    ink = theme.NIGHT if lit else theme.DIM
    canvas.text(text, box.center, theme.SMALL, ink, "bold", "center", box.width - 8)


SHORTEST_BAR = 0.12


def draw_ratings(
    canvas: Canvas,
    area: Area,
    ratings: Sequence[float] | None,
    offered: Sequence[Action],
    chosen: Action | None,
) -> None:
    """Only differences matter, so the bars run from the worst action on offer to the best."""
    x, top, width, height = area
    values = [ratings[action] for action in offered] if ratings else []
    low, high = min(values, default=0), max(values, default=0)
    for action in Action:
        y = int(top + (action + 0.5) * height / len(Action))
        ink = theme.TEXT if action is chosen else theme.DIM if action in offered else theme.MUTED
        if action is chosen:
            lit = x - 8, y - height / 8, width + 16, height / 4
            canvas.rect(lit, theme.mix(theme.PANEL, ACTION_COLORS[action], 0.2), radius=7)
            canvas.text("✓", (x - 2, y), theme.SMALL, ACTION_COLORS[action])
        canvas.text(action.label, (x + 17, y), theme.SMALL, ink, "bold")
        if ratings:
            canvas.text(
                signed(ratings[action]), (x + width, y), theme.SMALL, ink, anchor="midright"
            )
        if action not in offered:
            canvas.text("not on offer", (x + 104, y), theme.SMALL, ink)
        elif ratings:
            share = (ratings[action] - low) / (high - low) if high > low else 1
            color = ACTION_COLORS[action] if action is chosen else theme.MUTED
            bar = x + 104, y - 5, width - 172, 10
            widgets.bar(canvas, bar, SHORTEST_BAR + (1 - SHORTEST_BAR) * share, color)
        else:
            canvas.text(
                "chosen" if action is chosen else "on offer", (x + 104, y), theme.SMALL, ink
            )
