"""Inside the ghost: what it sees, what it weighs, and what it chose."""

from pygame import FRect

from game.fighter.view import FightView
from game.ghost.classic.playback import Decision
from game.ghost.classic.snapshot import snapshot
from game.ghost.classic.words import input_words, snapshot_words
from game.ghost.live import LiveGhost
from game.ghost.player import GhostPlayer
from game.ghost.recall.decision import Recollection
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.fighter.fight.switches import SWITCHES
from game.ui.fighter.render.looks import PLAYER, Look
from game.ui.fighter.render.moment import draw_moment

ROWS = 4
READING_TICKS = 15  # the recall ghost decides faster than anyone can read
ARTICLE_RATIO = 2
PARTNER = Look(theme.MUTED, theme.LINE)


class BrainPanel:
    def __init__(self, ghost: GhostPlayer, yours: bool, area: FRect = widgets.SIDE_PANEL) -> None:
        self.ghost = ghost
        self.area = area
        self._who = "you" if yours else "the player"
        self._recollection: Recollection | None = None
        self._situation = 0
        self._age = READING_TICKS

    def update(self, view: FightView) -> None:
        """`view` is the ghost's."""
        self._age += 1
        if self._age >= READING_TICKS and self.ghost.model_name == "recall":
            self._recollection, self._situation = self.ghost.recall.decision, snapshot(view)
            self._age = 0

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.panel(canvas, self.area)
        self._draw_header(canvas, inside)
        body = FRect(inside.x, inside.y + 50, inside.width, inside.height - 116)
        if self.ghost.model_name == "classic":
            self._draw_classic(canvas, body)
        else:
            self._draw_recall(canvas, body)
        self._draw_known(canvas, FRect(inside.x, inside.bottom - 54, inside.width, 54))

    @property
    def _borrowing(self) -> bool:
        return isinstance(self.ghost, LiveGhost) and self.ghost.borrowing

    def _draw_header(self, canvas: Canvas, inside: FRect) -> None:
        ghost, y = self.ghost, inside.y + 14
        canvas.text(
            f"{ghost.model_name.capitalize()} ghost",
            (inside.x, y),
            theme.LARGE,
            theme.CYAN,
            "black",
        )
        if isinstance(ghost, LiveGhost):
            resting = "frozen" if ghost.ghost.frozen else "waiting" if ghost.attention.away else ""
            word = "borrowing" if ghost.borrowing else resting or "learning"
            box = canvas.text(
                word, (inside.right, y + 2), theme.SMALL, theme.DIM, anchor="midright"
            )
            canvas.circle((box.left - 12, y + 2), 6, theme.MUTED if resting else theme.RED)

    def _draw_classic(self, canvas: Canvas, body: FRect) -> None:
        decision = self.ghost.classic.decision
        switches_top = body.bottom - 62
        widgets.heading(canvas, "Switches", (body.x, switches_top - 14))
        for i, switch in enumerate(SWITCHES):
            at = body.x + (i % 2) * 152, switches_top + 14 + (i // 2) * 32
            on = getattr(self.ghost.tweaks, switch.field)
            widgets.chip(
                canvas, f"{i + 1}  {switch.short}", at, theme.CYAN if on else theme.DIM, on
            )
        if decision is None:
            _nothing_yet(canvas, body)
            return
        widgets.heading(canvas, "It sees", body.topleft)
        draw_bits(canvas, decision.snapshot, FRect(body.x, body.y + 16, body.width, 20))
        choices_top = switches_top - 46 - ROWS * 37
        room = (body.x, body.y + 44, body.width, choices_top - body.y - 56)
        words = snapshot_words(decision.snapshot, self.ghost.ghost.imported)
        widgets.chips(canvas, words, room, theme.CYAN)
        heading = f"What {self._who} did here" if decision.known else "Never seen: a random row"
        self._draw_choices(canvas, heading, decision, FRect(body.x, choices_top, body.width, 0))

    def _draw_recall(self, canvas: Canvas, body: FRect) -> None:
        recollection = self._recollection
        if recollection is None:
            _nothing_yet(canvas, body)
            return
        widgets.heading(canvas, "The situation", body.topleft)
        widgets.chips(
            canvas,
            snapshot_words(self._situation),
            (body.x, body.y + 16, body.width, 62),
            theme.CYAN,
        )
        at, choices_top = widgets.clock(recollection.moment.seconds), body.bottom - 16 - ROWS * 37
        widgets.heading(
            canvas,
            f"{'Recalls' if self._borrowing else 'Copying'} {self._who} at {at}",
            (body.x, body.y + 100),
        )
        picture = FRect(body.x, body.y + 116, body.width, body.height - 154 - ROWS * 37)
        moment = recollection.moment
        draw_moment(canvas, picture, moment.view, (PLAYER, PARTNER), moment.mirrored)
        heading = f"In {len(recollection.weights)} moments like this"
        self._draw_choices(canvas, heading, recollection, FRect(body.x, choices_top, body.width, 0))

    def _draw_choices(
        self, canvas: Canvas, heading: str, decision: Decision | Recollection, area: FRect
    ) -> None:
        """The likeliest few, and always the chosen one."""
        borrowing = self._borrowing
        widgets.heading(
            canvas, "Unused: the bot is playing" if borrowing else heading, area.topleft, area.width
        )
        shown = [each for each in reversed(decision.candidates[-ROWS:]) if each.weight >= 0.005]
        if all(each.input != decision.chosen for each in shown):
            shown[ROWS - 1 :] = (
                each for each in decision.candidates if each.input == decision.chosen
            )
        for i, (choice, weight) in enumerate(shown):
            chosen = choice == decision.chosen and not borrowing
            label, color = ("✓ ", theme.CYAN) if chosen else ("", theme.MUTED)
            row = area.move(0, 16 + 37 * i)
            widgets.meter(canvas, row, label + input_words(choice), f"{weight:.0%}", weight, color)

    def _draw_known(self, canvas: Canvas, area: FRect) -> None:
        known, unknown = self.ghost.model.known, self.ghost.model.unknown
        share, mark = known / max(1, known + unknown), ARTICLE_RATIO / (ARTICLE_RATIO + 1)
        ratio = f"{known / unknown:.1f} : 1" if unknown else f"{known} : 0"
        color = theme.CYAN if share >= mark else theme.AMBER
        widgets.meter(canvas, area, "Knows the situation", ratio, share, color)
        x = area.x + area.width * mark
        canvas.rect((x - 1, area.y + 22, 2, 14), theme.TEXT)
        canvas.text("known : unknown", (area.x, area.y + 47), theme.SMALL, theme.DIM)
        canvas.text(f"↑ aim {ARTICLE_RATIO} : 1", (x - 5, area.y + 47), theme.SMALL, theme.DIM)


def draw_bits(canvas: Canvas, bits: int, area: FRect) -> None:
    """Bit 0 is on the left."""
    step = area.width / 32
    for i in range(32):
        ink = theme.CYAN if bits >> i & 1 else theme.LINE if i < 26 else theme.TRACK
        canvas.rect((area.x + i * step, area.y, step - 2.5, area.height), ink, radius=2)


def _nothing_yet(canvas: Canvas, body: FRect) -> None:
    canvas.paragraph("Nothing to go on yet: it has seen nobody play.", body, color=theme.DIM)
