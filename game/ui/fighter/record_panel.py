"""A player's record: whole, beside the ladder, and as one line under a match's results."""

from pygame import FRect

from game.fights.practice.trials import TRIALS
from game.fights.progress.entry import MatchEntry
from game.fights.progress.record import Rate, Record, TipHistory
from game.fights.progress.trend import trend
from game.ui.core.kit import Canvas, theme, widgets

TIPS_SHOWN = 4
TIP_HEIGHT = 84
STRIP = FRect(40, 626, 1200, 42)
TREND_COLORS = {"Less often": theme.GREEN, "More often": theme.RED}


def draw_record(canvas: Canvas, area: FRect, record: Record) -> None:
    inside = widgets.panel(canvas, area)
    passed = sum(trial.id in record.trials for trial in TRIALS)
    best = f", best {widgets.clock(record.best_seconds)}" if record.ladders else " climbed"
    figures = (
        (f"Level {record.rival_level}", _rival_words(record), theme.PINK),
        (str(record.score("rival")), "against your rival", theme.PINK),
        (str(record.ladders), f"ladder{'' if record.ladders == 1 else 's'}{best}", theme.AMBER),
        (f"{passed}/{len(TRIALS)}", "trials passed", theme.GREEN),
    )
    width = inside.width / len(figures)
    for i, (figure, words, color) in enumerate(figures):
        x = inside.x + (i + 0.5) * width
        canvas.text(figure, (x, inside.y + 34), 42, color, "black", "center", width - 10)
        canvas.text(words, (x, inside.y + 78), theme.SMALL, theme.DIM, anchor="center", width=width)
    canvas.rect((inside.x, inside.y + 110, inside.width, 1.5), theme.LINE)
    widgets.heading(canvas, "The coach's tips", (inside.x, inside.y + 138))
    row = FRect(inside.x, inside.y + 162, inside.width, TIP_HEIGHT)
    for i, history in enumerate(list(reversed(record.tips.values()))[:TIPS_SHOWN]):
        _draw_tip(canvas, row.move(0, i * TIP_HEIGHT), history)
    if not record.tips:
        text = "None yet. A fault is listed here once it repeats in a match, and costs you."
        canvas.paragraph(text, row, 24, theme.DIM)


def _rival_words(record: Record) -> str:
    return "rival beaten" if record.level_beaten == record.rival_level else "rival to beat"


def _draw_tip(canvas: Canvas, row: FRect, history: TipHistory) -> None:
    first = history.rates[0]
    lately = history.lately
    room = row.width
    canvas.text(history.claim, (row.x, row.y + 20), 24, weight="bold", width=room)
    words = f"{first}, in one match so far"
    color: theme.Color = theme.DIM
    if lately:
        verdict, color = _verdict(first, lately)
        words = f"{verdict}: {first} at first, {lately} lately"
    canvas.text(words, (row.x, row.y + 52), theme.BODY, color, width=room)


def draw_entry(canvas: Canvas, entry: MatchEntry) -> None:
    """Draw the score so far, and whether the last tip was followed."""
    if not (entry.opponent or entry.movement):
        return
    canvas.cover(STRIP)
    inside = widgets.panel(canvas, STRIP)
    x = inside.x
    if entry.opponent:
        # A match against their ghost is no score, since the ghost may have gone easy.
        score = f"Level {entry.record.rival_level} {_rival_words(entry.record)}"
        if entry.opponent == "rival":
            score += f" · matches {entry.record.score('rival')}"
        x = canvas.text(score, (x, STRIP.centery), theme.BODY, weight="bold").right + 30
    if moved := entry.movement:
        verdict, color = _verdict(moved.first, moved.now)
        counts = f"{moved.first} → {moved.now}"
        at = (inside.right, STRIP.centery)
        words = f"{verdict}. {moved.claim}: {counts}"
        canvas.text(words, at, theme.BODY, color, "bold", "midright", inside.right - x)


def _verdict(before: Rate, after: Rate) -> tuple[str, theme.Color]:
    words = trend(before, after)
    return words, TREND_COLORS.get(words, theme.DIM)
