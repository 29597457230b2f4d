"""Inside a controller that explains itself, and the switches that a speaker can flip on a ghost."""

import dataclasses
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ai.controller import Explanation, explanation_of
from game.fighter import TICKS_PER_SECOND
from game.fights import Contestant, MatchRunner
from game.ghost.classic import Lookup
from game.ghost.habits.finder import Habit
from game.ghost.player import GhostPlayer, Insight, ModelName, in_its_own_words
from game.ghost.rating.actions import ClipAction
from game.ghost.rating.dial import Dial
from game.ghost.recall.decision import Recollection
from game.ui.core import App
from game.ui.core.kit import Canvas, Column, Item, Key, theme, widgets
from game.ui.fighter.render import GHOST, PARTNER, PLAYER
from game.ui.fighter.render.renderer import draw_moment

ROWS = 4
READING_TICKS = 15  # most controllers decide faster than anyone can read
ANSWER_TICKS = 4 * TICKS_PER_SECOND  # for which an answer stays up, though it is over in a moment
ANSWER_SIZE = 34
ARTICLE_RATIO = 2  # situations that it knows, for each that it does not


class BrainPanel:
    """The side panel that shows why a contestant made its latest decision."""

    def __init__(self, who: Contestant, yours: bool) -> None:
        self.who = who
        self._yours = yours
        self._player = "you" if yours else "the player"
        self.ask()

    def ask(self) -> None:
        self._told = explanation_of(self.who.controller) or Explanation("It has nothing to say.")
        self._age = 0

    def show(self, told: Explanation) -> None:
        """Put this up in place of whatever is there, unless it is up already."""
        if told is not self._told:
            self._told = told
            self._age = 0

    def update(self) -> None:
        self._age += 1
        if self._shows_answer and self._age < ANSWER_TICKS:
            return
        if self.who.ghost and (self.who.ghost.answering or self._activity_changed):
            self.ask()
            return
        # A ghost in the middle of a move has no choice to show, so its last one stays up.
        latest = self.who.ghost and self.who.ghost.model.decision
        busy = isinstance(latest, Recollection) and latest.regrets is None
        if self._age >= READING_TICKS and not busy:
            self.ask()

    @property
    def _activity_changed(self) -> bool:
        ghost = self.who.ghost
        detail = self._told.detail
        return bool(ghost and isinstance(detail, Insight) and detail.activity != ghost.activity)

    @property
    def _shows_answer(self) -> bool:
        return isinstance(self._told.detail, Insight) and self._told.detail.answer is not None

    def draw(self, canvas: Canvas) -> None:
        column = Column.panel(canvas, widgets.SIDE_PANEL)
        told = self._told
        ghost = told.detail if isinstance(told.detail, Insight) else None
        title = f"{ghost.model.capitalize()} ghost" if ghost else self.who.name
        column.title(title, theme.CYAN)
        if ghost is None or ghost.decision is None:
            self._draw_plain(column)
        elif isinstance(ghost.decision, Lookup):
            self._draw_classic(column, ghost.decision)
        elif ghost.answer:
            self._draw_answer(column, ghost.decision, ghost.answer)
        else:
            self._draw_recall(column, ghost.decision, ghost)
        if ghost:
            _draw_state(column, ghost)

    def _draw_plain(self, column: Column) -> None:
        told = self._told
        column.room(6)
        column.words(told.summary, lines=4)
        if told.sees:
            column.heading("It sees")
            widgets.chips(column.canvas, told.sees, column.room(96), theme.CYAN)
        if told.options:
            column.heading("It weighs")
            least = min(0, *told.options.values())
            most = max(told.options.values())
            for name in self._best(6):
                share = (told.options[name] - least) / (most - least or 1)
                column.meter(name, share, theme.CYAN, f"{told.options[name]:.3g}")

    def _draw_classic(self, column: Column, lookup: Lookup) -> None:
        column.heading("It sees")
        draw_bits(column.canvas, lookup.snapshot, column.room(20))
        column.room(8)
        widgets.chips(column.canvas, self._told.sees, column.room(162), theme.CYAN)
        heading = f"What {self._player} did here" if lookup.known else "Never seen: a random row"
        self._draw_choices(column, heading)

    def _draw_answer(self, column: Column, recall: Recollection, habit: Habit) -> None:
        column.heading(f"It answered like {self._player}")
        sentence = habit.words if self._yours else f"“{in_its_own_words(habit)}”"
        area = column.inside.x, column.y + 4, column.inside.width, 6 * ANSWER_SIZE * 1.3
        column.y = column.canvas.paragraph(sentence, area, ANSWER_SIZE, theme.AMBER, "black")
        column.heading(f"Copying {self._player} at {widgets.clock(recall.copied.seconds)}")
        height = min(200, column.inside.bottom - 70 - column.y)
        draw_copied(column.canvas, column.room(height), recall)

    def _draw_recall(self, column: Column, recall: Recollection, ghost: Insight) -> None:
        copied = recall.copied
        dial = ghost.dial
        if copied.borrowed:
            column.heading(f"New here: {copied.action.words}")
        else:
            column.heading(f"Copying {self._player} at {widgets.clock(copied.seconds)}")
        draw_copied(column.canvas, column.room(160), recall)
        draw_habit_and_rating(column, recall)
        note = f"What {self._player} did here, and the health that each choice gives up."
        if copied.borrowed:
            note = f"A move that {self._player} never made here, so it is borrowed."
        column.note(note, lines=2)
        column.heading(_aim_words(dial))
        reason = "It is closing in after a lull." if dial.closing else dial.reason
        column.note(f"It is going easy. {reason}" if dial.going_easy else reason, lines=2)

    def _draw_choices(self, column: Column, heading: str) -> None:
        """Draw the likeliest few choices, and always the chosen one."""
        chosen = self._told.summary
        weights = self._told.options
        column.heading(heading)
        shown = [name for name in self._best(ROWS) if weights[name] >= 0.005]
        if chosen not in shown:
            shown[ROWS - 1 :] = [chosen]
        for name in shown:
            tick, color = ("✓ ", theme.CYAN) if name == chosen else ("", theme.MUTED)
            column.meter(tick + name, weights[name], color)

    def _best(self, count: int) -> list[str]:
        return sorted(self._told.options, key=lambda name: -self._told.options[name])[:count]


def _aim_words(dial: Dial) -> str:
    """Say how the ghost is playing, and then where its dial stands, if that has been turned."""
    beta = round(dial.beta)
    if not beta:
        return "Playing as a plain copy"
    aim = "Trying harder" if beta > 0 else "Holding back"
    return f"{aim} · dial {beta}".replace("-", "−")


def draw_copied(canvas: Canvas, area: FRect, recall: Recollection) -> None:
    """Draw the recorded moment. A borrowed clip has none, so the ghost's own is shown."""
    if (copied := recall.copied).borrowed:
        draw_moment(canvas, area, recall.view, (GHOST, PARTNER), False)
    else:
        draw_moment(canvas, area, copied.view, (PLAYER, PARTNER), copied.side < 0)


def draw_habit_and_rating(column: Column, recall: Recollection) -> None:
    """Draw the share and the regret of the chosen, the best rated and the most usual action."""
    habit = recall.habit
    regrets = recall.regrets
    chosen = recall.copied.action
    rated = [] if regrets is None else sorted(ClipAction, key=lambda action: regrets[action])
    usual = sorted((action for action in ClipAction if habit[action]), key=lambda a: -habit[a])
    size = column.scale.small
    column.room(size * 2 / 3)
    left, right = column.halves(size * 4 / 3 + ROWS * column.scale.body * 1.8, gap=size)
    left.label("HABIT", theme.CYAN)
    right.label("RATING", theme.PINK)
    for action in list(dict.fromkeys([chosen, *rated[:1], *usual, *rated]))[:ROWS]:
        words = f"✓ {action.words}" if action == chosen else action.words
        left.meter(words, habit[action], theme.CYAN, " ")
        if regrets is not None:
            words = f"−{max(regrets[action], 0.1):.1f}" if regrets[action] else "best"
            right.meter("", 1 / (1 + regrets[action]), theme.PINK, words)
    if regrets is None:
        right.note("It cannot act just now.")


def _draw_state(column: Column, ghost: Insight) -> None:
    """Draw a ghost's state: whether it is learning, its switches, and how much it knows."""
    canvas = column.canvas
    inside = column.inside
    if word := ghost.activity:
        y = inside.y + 18
        resting = word in ("frozen", "nothing new")
        box = canvas.text(word, (inside.right, y), theme.SMALL, theme.DIM, anchor="midright")
        canvas.circle((box.left - 12, y), 6, theme.MUTED if resting else theme.RED)
    if ghost.model == "classic":
        column.y = inside.bottom - 164
        top = column.heading("Switches").bottom + 16
        for i, (field, words, *_) in enumerate(SWITCHES):
            at = (inside.x + (i % 2) * 152, top + (i // 2) * 32)
            on = getattr(ghost.tweaks, field)
            widgets.chip(canvas, f"{i + 1}  {words}", at, theme.CYAN if on else theme.DIM, on)
    known = ghost.known
    unknown = ghost.unknown
    share = known / max(1, known + unknown)
    mark = ARTICLE_RATIO / (ARTICLE_RATIO + 1)
    column.y = inside.bottom - 54
    column.meter("Knows the situation", share, theme.CYAN if share >= mark else theme.AMBER)
    x = inside.x + inside.width * mark
    canvas.rect((x - 1, column.y - 17, 2, 14), theme.TEXT)
    canvas.text("enough ↑", (x + 6, column.y + 9), theme.SMALL, theme.DIM, anchor="midright")


def draw_bits(canvas: Canvas, bits: int, area: FRect) -> None:
    """Draw a situation's bits, with bit 0 on the left."""
    step = area.width / 32
    for i in range(32):
        ink = theme.CYAN if bits >> i & 1 else theme.LINE if i < 26 else theme.TRACK
        canvas.rect((area.x + i * step, area.y, step - 2.5, area.height), ink, radius=2)


class Switch(NamedTuple):
    """One of the classic ghost's tweaks, with the words that explain it."""

    field: str  # of Tweaks; also the action in the fight map
    chip: str  # its name where there is little room
    name: str
    when_on: str
    when_off: str

    def flip(self, ghost: GhostPlayer) -> str:
        """Turn this tweak on or off, and return what to watch for."""
        on = not getattr(ghost.tweaks, self.field)
        ghost.set_tweaks(dataclasses.replace(ghost.tweaks, **{self.field: on}))
        ghost.use("classic")
        return f"{self.name} {'on: ' + self.when_on if on else 'off: ' + self.when_off}"


SWITCHES = (  # the classic ghost's, in the order of their keys
    Switch(
        "attack_stretch",
        "stretch",
        "Attack stretch",
        "each attack also counts for the next six states",
        "watch it grow reluctant to attack",
    ),
    Switch(
        "attack_toward",
        "toward",
        "Attack toward",
        "every attack is turned toward the opponent",
        "watch it swing the wrong way",
    ),
    Switch(
        "behind",
        "behind",
        "Behind as a range",
        "it can tell front from back, but knows fewer situations",
        "distances have no sign",
    ),
    Switch(
        "memory_bits",
        "memory bits",
        "Memory bits",
        "it knows that it just jumped or landed, but knows fewer situations",
        "the article's 26 bits",
    ),
)


class GhostSwitches:
    """The keys and menu rows that change a ghost's model and tweaks during a fight.

    They act on the ghost whose brain is on show, or else on the one at the right.
    """

    def __init__(
        self, app: App, runner: MatchRunner, brain: Callable[[], BrainPanel | None]
    ) -> None:
        self._app = app
        self._brain = brain
        self._ghosts = [who.ghost for who in reversed(runner.contestants) if who.ghost]
        for ghost in self._ghosts:
            ghost.prepare_to_switch()

    def keys(self) -> list[Key]:
        if not self._ghosts:
            return []
        hint = self._other_model if self._ghost.has_recall else ""
        model = Key("fight.model", hint, self._swap_model)
        return [model, *(Key(f"fight.{s.field}", do=partial(self._flip, s)) for s in SWITCHES)]

    def items(self) -> list[Item]:
        if not self._ghosts:
            return []
        model = self._ghost.model_name
        source = "recordings" if model == "recall" else "a table"
        items = [Item("Ghost plays from", value=source, adjust=lambda _: self._swap_model())]
        for switch in SWITCHES if model == "classic" else ():
            value = "on" if getattr(self._ghost.tweaks, switch.field) else "off"
            items.append(Item(switch.name, partial(self._flip, switch), value))
        return items

    @property
    def _ghost(self) -> GhostPlayer:
        brain = self._brain()
        return (brain and brain.who.ghost) or self._ghosts[0]

    @property
    def _other_model(self) -> ModelName:
        return "classic" if self._ghost.model_name == "recall" else "recall"

    def _swap_model(self) -> None:
        self._ghost.use(self._other_model)
        if not self._ghost.has_recall:
            why = "An imported ghost has no recordings to recall: it is always classic."
            self._app.notices.toast(why)
        self._ask_again()

    def _flip(self, switch: Switch) -> None:
        self._app.notices.toast(switch.flip(self._ghost))
        self._ask_again()

    def _ask_again(self) -> None:
        if brain := self._brain():
            brain.ask()
