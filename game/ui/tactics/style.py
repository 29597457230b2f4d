"""The colours, words and tabs that all the tactics screens share."""

from pygame import FRect

from game.squad.inspect.explain import Explanation
from game.squad.layers.operational import Action
from game.squad.roster import BUILT_IN, Entrant
from game.tactics.view import Mode
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas

TEAM_COLORS = theme.BLUE, theme.ORANGE  # by team
ACTION_COLORS = theme.RED, theme.AMBER, theme.GREEN, theme.VIOLET  # by action

_VERBS = "attacks", "engages", "outranges", "flees"
ACTION_MEANINGS = (
    "hit the target",
    "close in on the target",
    "wait just out of its reach",
    "fall back to safety",
)
MODE_MEANINGS = {
    Mode.SKIRMISH: "Fell every enemy.",
    Mode.ESCORT: "Each side guards a fragile unit with a crown. Fell theirs to win.",
}


def deed(why: Explanation) -> str:
    """Such as "Blue Striker flees"."""
    verb = "waits" if why.action is None else "protects" if _shields(why) else _VERBS[why.action]
    return f"{why.unit.name} {verb}"


def action_words(why: Explanation) -> str:
    if why.action is None:
        return "Nothing is usable"
    meaning = (
        "run to its side, and take its blows" if _shields(why) else ACTION_MEANINGS[why.action]
    )
    return f"{why.action.label}: {meaning}"


def _shields(why: Explanation) -> bool:
    return why.order.protect is not None and why.action is Action.FLEE


def squad_name(entrant: Entrant) -> str:
    return entrant.name.capitalize() if entrant.name in BUILT_IN else entrant.name


def signed(number: float, digits: int = 3) -> str:
    """With a real minus sign, and short however large it is."""
    text = f"{number:+.{digits}f}" if abs(number) < 100 else f"{number:+.0e}"
    return text.replace("-", "−")


def amount(number: float) -> str:
    """A value on an influence map."""
    return f"{round(number, 1):g}".replace("-", "−")


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def draw_tab(canvas: Canvas, box: FRect, text: str, color: theme.Color, lit: bool) -> None:
    canvas.rect(box, color if lit else theme.TRACK, radius=box.height / 2)
    ink = theme.NIGHT if lit else theme.DIM
    canvas.text(text, box.center, theme.SMALL, ink, "bold", "center", box.width - 8)
