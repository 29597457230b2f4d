"""Inside a controller that explains itself: what it sees, what it weighs, and what it chose."""

from collections.abc import Sequence

from pygame import FRect

from game.ai.controller import Explanation, explanation_of
from game.fights.contestants import Contestant
from game.ghost.classic.fighter import Lookup
from game.ghost.player import Insight, Steering
from game.ghost.recall.fighter import Recollection
from game.ghost.recall.memory import Candidate
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.fighter.fight.switches import SWITCHES
from game.ui.fighter.render.looks import PLAYER, RIVAL, Look
from game.ui.fighter.render.moment import draw_moment

ROWS = 4
READING_TICKS = 15  # most controllers decide faster than anyone can read
ARTICLE_RATIO = 2  # situations that it knows, for each that it does not
PARTNER = Look(theme.MUTED, theme.LINE)


class BrainPanel:
    def __init__(self, who: Contestant, yours: bool) -> None:
        self.who = who
        self._player = "you" if yours else "the player"
        self.ask()

    def ask(self) -> None:
        self._told = explanation_of(self.who.controller) or Explanation("It has nothing to say.")
        self._age = 0

    def update(self) -> None:
        self._age += 1
        if self._age >= READING_TICKS:
            self.ask()

    def draw(self, canvas: Canvas) -> None:
        inside, told = widgets.panel(canvas, widgets.SIDE_PANEL), self._told
        body = FRect(inside.x, inside.y + 50, inside.width, inside.height - 116)
        ghost = told.detail if isinstance(told.detail, Insight) else None
        steering = ghost and ghost.steering
        title = f"{ghost.model.capitalize()} ghost" if ghost else self.who.name
        title = f"{steering.mode} ghost" if steering else title
        at = inside.x, inside.y + 14
        canvas.text(title, at, theme.LARGE, theme.CYAN, "black", width=inside.width)
        if steering:
            self._draw_steering(canvas, body, steering)
        elif ghost is None or ghost.decision is None:
            self._draw_plain(canvas, body)
        elif isinstance(ghost.decision, Lookup):
            self._draw_classic(canvas, body, ghost.decision, ghost.activity == "borrowing")
        else:
            self._draw_recall(canvas, body, ghost.decision, ghost)
        if ghost:
            _draw_state(canvas, inside, ghost)

    def _draw_plain(self, canvas: Canvas, body: FRect) -> None:
        told, (x, y, width, _) = self._told, body
        canvas.paragraph(told.summary, (x, y - 8, width, 120))
        if told.sees:
            widgets.heading(canvas, "It sees", (x, y + 130))
            widgets.chips(canvas, told.sees, (x, y + 146, width, 96), theme.CYAN)
        if told.options:
            widgets.heading(canvas, "It weighs", (x, y + 266))
            least, most = min(0, *told.options.values()), max(told.options.values())
            for i, name in enumerate(self._best(6)):
                rating, row = told.options[name], body.move(0, 282 + 37 * i)
                share = (rating - least) / (most - least or 1)
                widgets.meter(canvas, row, name, f"{rating:.3g}", share, theme.CYAN)

    def _draw_classic(self, canvas: Canvas, body: FRect, lookup: Lookup, unused: bool) -> None:
        x, y, width, _ = body
        widgets.heading(canvas, "It sees", (x, y))
        draw_bits(canvas, lookup.snapshot, FRect(x, y + 16, width, 20))
        top = body.bottom - 108 - ROWS * 37
        widgets.chips(canvas, self._told.sees, (x, y + 44, width, top - y - 56), theme.CYAN)
        heading = f"What {self._player} did here" if lookup.known else "Never seen: a random row"
        self._draw_choices(canvas, heading, FRect(x, top, width, 0), unused)

    def _draw_recall(
        self, canvas: Canvas, body: FRect, recall: Recollection, ghost: Insight
    ) -> None:
        unused = ghost.activity == "borrowing"
        verb, at = "Recalls" if unused else "Copying", widgets.clock(recall.copied.seconds)
        whom, look = ("a starter", RIVAL) if ghost.lent else (self._player, PLAYER)
        caption = f"{verb} {whom} at {at}"
        rest = _draw_copied(canvas, body, self._told.sees, caption, recall.copied, look)
        count = len(recall.candidates)
        heading = f"In {count} moments like this" if count > 1 else "It still fits: carrying on"
        self._draw_choices(canvas, heading, rest, unused)

    def _draw_steering(self, canvas: Canvas, body: FRect, steering: Steering) -> None:
        """What habit would have done beside what it did, and why."""
        choice, you = steering.choice, self._player == "you"
        caption = f"Copying {self._player} at {widgets.clock(choice.moment.seconds)}"
        caption = f"Borrowed from {choice.lender}" if choice.lender else caption
        look, sees = RIVAL if choice.lender else PLAYER, choice.situation.words
        rest = _draw_copied(canvas, body, sees, caption, choice.moment, look)
        departs = choice.action != choice.habit
        widgets.heading(canvas, "Against habit" if departs else "By habit", rest.topleft)
        rows = {choice.habit: f"Habit: {choice.habit.words.lower()}"}
        rows[choice.action] = f"✓ {choice.action.words}"
        least = min(choice.wanted.values()) - 0.5
        for i, (action, label) in enumerate(rows.items()):
            want, color = choice.wanted[action], theme.PINK if departs else theme.CYAN
            share = (want - least) / (max(choice.wanted.values()) - least)
            color = color if action == choice.action else theme.MUTED
            widgets.meter(canvas, rest.move(0, 16 + 37 * i), label, f"{want:+.1f}", share, color)
        why = steering.why.format("you" if you else "they")
        canvas.paragraph(why, (rest.x, rest.y + 96, rest.width, 80), 20)

    def _draw_choices(self, canvas: Canvas, heading: str, area: FRect, unused: bool) -> None:
        """The likeliest few, and always the chosen one."""
        chosen, weights = self._told.summary, self._told.options
        heading = "Unused: the bot is playing" if unused else heading
        widgets.heading(canvas, heading, area.topleft, area.width)
        shown = [name for name in self._best(ROWS) if weights[name] >= 0.005]
        if chosen not in shown:
            shown[ROWS - 1 :] = [chosen]
        for i, name in enumerate(shown):
            tick, color = ("✓ ", theme.CYAN) if name == chosen and not unused else ("", theme.MUTED)
            row, weight = area.move(0, 16 + 37 * i), weights[name]
            widgets.meter(canvas, row, tick + name, f"{weight:.0%}", weight, color)

    def _best(self, count: int) -> list[str]:
        return sorted(self._told.options, key=lambda name: -self._told.options[name])[:count]


def _draw_copied(
    canvas: Canvas, body: FRect, sees: Sequence[str], caption: str, copied: Candidate, look: Look
) -> FRect:
    """The situation, and the recorded moment that answers it. Returns the room that is left."""
    x, y, width, height = body
    widgets.heading(canvas, "The situation", (x, y))
    widgets.chips(canvas, sees, (x, y + 16, width, 62), theme.CYAN)
    widgets.heading(canvas, caption, (x, y + 100), width)
    picture = FRect(x, y + 116, width, height - 154 - ROWS * 37)
    draw_moment(canvas, picture, copied.view, (look, PARTNER), copied.mirror < 0)
    return FRect(x, picture.bottom + 22, width, 0)


def _draw_state(canvas: Canvas, inside: FRect, ghost: Insight) -> None:
    """Around a ghost's decision: whether it is learning, its switches, and how much it knows."""
    if word := ghost.activity:
        y, resting = inside.y + 16, word in ("frozen", "waiting")
        box = canvas.text(word, (inside.right, y), theme.SMALL, theme.DIM, anchor="midright")
        canvas.circle((box.left - 12, y), 6, theme.MUTED if resting else theme.RED)
    area = FRect(inside.x, inside.bottom - 54, inside.width, 54)
    if ghost.model == "classic":
        widgets.heading(canvas, "Switches", (area.x, area.y - 88))
        for i, switch in enumerate(SWITCHES):
            at = area.x + (i % 2) * 152, area.y - 60 + (i // 2) * 32
            on = getattr(ghost.tweaks, switch.field)
            color = theme.CYAN if on else theme.DIM
            widgets.chip(canvas, f"{i + 1}  {switch.short}", at, color, on)
    known, unknown = ghost.known, ghost.unknown
    share, mark = known / max(1, known + unknown), ARTICLE_RATIO / (ARTICLE_RATIO + 1)
    color = theme.CYAN if share >= mark else theme.AMBER
    widgets.meter(canvas, area, "Knows the situation", f"{share:.0%}", share, color)
    x = area.x + area.width * mark
    canvas.rect((x - 1, area.y + 22, 2, 14), theme.TEXT)
    canvas.text("enough ↑", (x + 6, area.y + 47), theme.SMALL, theme.DIM, anchor="midright")


def draw_bits(canvas: Canvas, bits: int, area: FRect) -> None:
    """Bit 0 is on the left."""
    step = area.width / 32
    for i in range(32):
        ink = theme.CYAN if bits >> i & 1 else theme.LINE if i < 26 else theme.TRACK
        canvas.rect((area.x + i * step, area.y, step - 2.5, area.height), ink, radius=2)
