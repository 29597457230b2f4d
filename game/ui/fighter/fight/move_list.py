"""Every move and every rule: how to do it, what it is for, and what beats it."""

from collections.abc import Callable, Sequence

from game.fighter import FighterMove, feel, shipped_moves
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, Key, keys_for, theme, widgets

COLUMNS = (theme.MARGIN, 164, 346, 834)
COMBO = "A combo to find: light, light, up + heavy, jump after them, light, heavy."
ADVICE = "Aim, vary your attacks, and take the high ground."
RULES = (
    (
        "Dash",
        "Dash",
        "Dodges at first; an attack out of it goes the same way",
        "Hit it as it ends, or step aside",
    ),
    (
        "Charge",
        "Stay up high",
        f"Your next attack does {feel.CHARGE_DAMAGE} more, if it lands",
        "Make that attack miss",
    ),
    (
        "Wall jump",
        "Jump at a wall",
        f"Charges at once; {feel.WALL_JUMPS} until you land",
        "Wait for them to come down",
    ),
    (
        "Stale",
        "Miss, or repeat",
        "Attacks do as little as half, and you cannot charge",
        "Pause for a moment, or land varied hits",
    ),
    (
        "Punish",
        "Hit a recovery",
        "More damage, and over double if their move was stale",
        "Do not swing at nothing",
    ),
    (
        "Tech",
        "Jump as you land",
        "Catches a tumble at the floor or a wall",
        "One press counts; mashing misses",
    ),
    (
        "Get up",
        "Any button",
        "Dash to roll, or rise with a jump, attack or parry",
        "Quake or dive on them while they lie",
    ),
    (
        "Stalling",
        "Flee with a lead",
        "You lose health until the lead is gone",
        "Turn and land a hit",
    ),
)


class MoveList(Scene):
    """The screen on which a player looks up the moves and the rules."""

    def __init__(self, app: App, draw_keys: Callable[[Canvas], None] | None = None) -> None:
        """Two people have two sets of keys: the list names actions, over what `draw_keys` draws."""
        super().__init__(app)
        self._draw_keys = draw_keys
        self._shows_rules = False

    def keys(self) -> Sequence[Key]:
        turn = Key("menu.left menu.right", "moves" if self._shows_rules else "rules", self._turn)
        return [turn, self.back(), Key("menu.confirm", do=self.close)]

    def _turn(self) -> None:
        self._shows_rules = not self._shows_rules

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        rows: Sequence[tuple[str, str, str, str]]
        if self._shows_rules:
            widgets.title(canvas, "Rules", ADVICE)
            headings = ("Rule", "How", "Effect", "Answer")
            rows = RULES
            height = 56
        else:
            widgets.title(canvas, "Moves", COMBO)
            headings = ("Move", "Press", "Use", "Answer")
            height = 35 if self._draw_keys else 38
            moves = list(shipped_moves().by_name.values())[:14]
            rows = [(m.name.capitalize(), self._recipe(m), m.use, m.answer) for m in moves]
        for x, heading in zip(COLUMNS, headings, strict=True):
            widgets.heading(canvas, heading, (x, 108))
        for i, (name, how, use, answer) in enumerate(rows):
            y = 122 + height * (i + 0.5)
            if i % 2 == 0:
                canvas.rect((28, y - height / 2, 1224, height), theme.fade(theme.VIOLET, 0.07))
            canvas.text(name, (COLUMNS[0], y), 20, theme.AMBER, "bold", width=120)
            canvas.text(how, (COLUMNS[1], y), 20, weight="bold", width=178)
            canvas.text(use, (COLUMNS[2], y), theme.SMALL, width=482)
            canvas.text(answer, (COLUMNS[3], y), theme.SMALL, theme.DIM, width=412)
        if self._draw_keys:
            self._draw_keys(canvas)

    def _recipe(self, move: FighterMove) -> str:
        key = keys_for(self.app.players, f"fighter.{move.button}")
        if self._draw_keys or not key:
            key = move.button
        if move.follows:
            return f"{key} after {move.follows}"
        aim = {"any": "", "up": "↑ + ", "down": "↓ + "}[move.aim]
        return aim + key + (" in air" if move.where == "air" else "")
