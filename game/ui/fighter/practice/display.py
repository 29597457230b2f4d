"""The practice room's picture, with its readings, a trial's tasks and the keys in use."""

from collections.abc import Sequence

from pygame import FRect

from game.fighter import InputFrame
from game.fights.practice.room import Readings
from game.fights.practice.trials import Task
from game.input.players import BUTTON_ACTIONS, Players
from game.ui.core.kit import Canvas, keys_for, theme, widgets
from game.ui.fighter.render import Look

COMBO = FRect(40, 12, 640, 100)
ADVANTAGE = FRect(696, 12, 544, 100)
KEYS_MIDDLE = 646
ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


def draw_readings(canvas: Canvas, readings: Readings, looks: Sequence[Look]) -> None:
    best = f"your best: {readings.best_damage}" if readings.best_damage else ""
    if combo := readings.combo:
        hits = "1 hit" if len(combo.moves) == 1 else f"{len(combo.moves)} hits"
        by_whom = " by the dummy" if combo.attacker == 1 else ""
        heading = f"Combo damage, in {hits}{by_whom}"
        number = str(combo.damage)
        color = looks[combo.attacker].body
        _card(canvas, COMBO, number, color, heading, " → ".join(combo.moves), best)
    else:
        _card(canvas, COMBO, "0", theme.MUTED, "Combo damage", "Hit the dummy", best)

    if not (advantage := readings.advantage):
        _card(canvas, ADVANTAGE, "0", theme.MUTED, "Frame advantage", "Who can act first")
        return
    ticks = abs(advantage.ticks)
    sooner = f"{ticks} ticks sooner" if ticks > 1 else f"{ticks} tick sooner"
    number = "0"
    color = theme.TEXT
    words = "You can both act at once"
    if advantage.ticks > 0:
        number = f"+{ticks}"
        color = theme.GREEN
        words = f"You can act {sooner}"
    elif advantage.ticks < 0:
        number = f"−{ticks}"
        color = theme.RED
        words = f"They can act {sooner}"
    _card(canvas, ADVANTAGE, number, color, f"Frame advantage, after {advantage.cause}", words)


def _card(canvas: Canvas, box: FRect, number: str, color: theme.Color, *lines: str) -> None:
    heading, words, *aside = lines
    inside = widgets.panel(canvas, box)
    canvas.text(number, (inside.x + 48, box.centery), 60, color, "black", "center", 112)
    x = inside.x + 120
    widgets.heading(canvas, heading, (x, box.y + 30), inside.right - x)
    canvas.text(words, (x, box.y + 66), 24, weight="bold", width=inside.right - x)
    for text in aside:
        canvas.text(text, (inside.right, box.y + 30), theme.SMALL, theme.DIM, anchor="midright")


def task_keys(players: Players, task: Task) -> str:
    names = task.keys.split()
    return " + ".join(ARROWS.get(name) or keys_for(players, f"fighter.{name}") for name in names)


def draw_status(canvas: Canvas, words: str, color: theme.Color) -> None:
    canvas.text(words, (1252, KEYS_MIDDLE), theme.BODY, color, "black", "midright", 360)


def draw_pressed(canvas: Canvas, players: Players, frame: InputFrame, color: theme.Color) -> None:
    """Draw the fighter's controls, lit while held: they show how a demonstration is played."""
    held = {"left": frame.x < 0, "up": frame.y > 0, "down": frame.y < 0, "right": frame.x > 0}
    caps = [(ARROWS[way], "", lit) for way, lit in held.items()]
    caps += (
        (keys_for(players, action), action.partition(".")[2], button in frame.buttons)
        for button, action in BUTTON_ACTIONS.items()
    )
    x: float = 28
    for label, words, lit in caps:
        x = widgets.hint(canvas, label, words, (x, KEYS_MIDDLE), color if lit else None)
        x += 18 if words or label == ARROWS["right"] else 0
