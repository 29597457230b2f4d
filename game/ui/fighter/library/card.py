"""A ghost's style card: on screen, and as the PNG that its player takes home."""

import io
from collections.abc import Sequence

import pygame
from pygame import FRect

from game.fighter import Match, load_stage
from game.ghost.library import Ghost
from game.ghost.style.card import StyleCard
from game.settings import Settings
from game.ui.core.kit import Canvas, Column, theme, widgets
from game.ui.fighter.render.painter import GHOST, RIVAL
from game.ui.fighter.render.renderer import MatchRenderer, RecordingPlayer

CARD = FRect(500, 100, 740, 556)
BESIDE_CARD = FRect(theme.MARGIN, CARD.y, CARD.x - 70, CARD.height)
MOVES_SHOWN = 5


def draw_blank_card(
    canvas: Canvas, title: str, text: str, color: theme.Color = theme.CYAN
) -> Column:
    column = Column(canvas, widgets.panel(canvas, CARD).inflate(-12, -4))
    column.line(title, 36, color, "black")
    if text:
        column.room(16)
        column.words(text, theme.DIM, 24)
    return column


def draw_card(canvas: Canvas, name: str, card: StyleCard, labels: Sequence[str]) -> None:
    column = draw_blank_card(canvas, name, "")
    facts = [f"drawn from {widgets.clock(card.seconds)} of active play"] if card.seconds else []
    widgets.chips(canvas, [*facts, *labels], column.room(50), theme.CYAN)
    if not card.seconds:
        text = f"{card.note}. Fight it, or watch it fight, to see how it plays."
        column.words(text, theme.DIM, 24)
        return
    left, right = column.halves(230)
    left.heading("Favourite moves")
    total = sum(card.moves.values())
    for move, count in list(card.moves.items())[:MOVES_SHOWN]:
        left.meter(move.capitalize(), count / total, theme.AMBER)
    if not total:
        left.words("Never attacked", theme.DIM)
    right.heading("Distance kept")
    for band, share in card.spacing.items():
        right.meter(band.capitalize(), share, theme.CYAN)
    right.heading("Air time")
    right.meter("Off the ground", card.air_time, theme.VIOLET)
    column.heading("Most predictable habits")
    for habit in card.habits:
        column.room(8)
        column.line(habit.words, theme.BODY, weight="bold")
    column.room(8)
    column.line(card.note, theme.BODY, theme.DIM)


PIXELS = 960, 1200  # upright, for a phone
PICTURE = FRect(0, 0, theme.WIDTH, theme.HEIGHT)
FRAME = FRect(0, 80, theme.WIDTH, 560)
LEFT, WIDTH, BOTTOM = 70, theme.WIDTH - 140, 1600
RUN_UP = 24  # ticks played before the picture, so that the pose and its trails have formed
LOOKS = GHOST._replace(ghostly=False), RIVAL
STEADY = Settings(reduce_shake=True, reduce_flashes=True)


def card_png(name: str, ghost: Ghost, card: StyleCard) -> bytes:
    canvas = Canvas(pygame.Surface(PIXELS, depth=32))
    canvas.surface.fill(theme.PANEL)
    _finest_moment(card).draw(canvas)
    canvas.rect((0, PICTURE.bottom, theme.WIDTH, 8), theme.CYAN)

    size = next((s for s in (132, 104, 80) if canvas.measure(name, s, "black") <= WIDTH), 60)
    canvas.text(name, (LEFT, 830), size, theme.CYAN, "black", width=WIDTH)
    canvas.paragraph(card.summary, (LEFT, 910, WIDTH, 140), 50, weight="bold")
    if card.signature:
        move, damage = card.signature[:2]
        _fact(canvas, 1070, "Signature move", f"{move.capitalize()}: {damage} damage in all")
    if card.habits:
        _fact(canvas, 1210, "Habit", card.habits[0].claim)
    if card.seconds:
        shares = card.spacing["close"], card.spacing["far"], card.air_time
        for i, label in enumerate(("Up close", "Far off", "In the air")):
            x = LEFT + i * (WIDTH + 45) / 3
            canvas.text(f"{label} {shares[i]:.0%}", (x, 1390), 42, weight="bold")
            widgets.bar(canvas, (x, 1426, 350, 20), shares[i], theme.VIOLET)

    canvas.rect((0, BOTTOM - 100, theme.WIDTH, 100), theme.DEEP)
    canvas.text("MIRROR MATCH", (LEFT, BOTTOM - 50), 42, theme.AMBER, "black")
    source = "Recorded from a script" if ghost.scripted else "A ghost that you can fight"
    canvas.text(source, (LEFT + WIDTH, BOTTOM - 50), 38, theme.DIM, anchor="midright")
    png = io.BytesIO()
    pygame.image.save(canvas.surface, png, "png")
    return png.getvalue()


def _fact(canvas: Canvas, y: float, label: str, text: str) -> None:
    canvas.text(label.upper(), (LEFT, y), 34, theme.DIM, "bold")
    size = 60 if canvas.measure(text, 60, "black") <= WIDTH else 44
    canvas.text(text, (LEFT, y + 56), size, theme.AMBER, "black", width=WIDTH)


def _finest_moment(card: StyleCard) -> MatchRenderer:
    if card.signature is None:
        return MatchRenderer(Match(load_stage()).views()[0], LOOKS, STEADY, PICTURE, FRAME)
    player = RecordingPlayer(card.signature.recording, LOOKS, STEADY, PICTURE, FRAME)
    player.seek(card.signature.tick - RUN_UP)
    for _ in range(card.signature.tick + 2 - player.tick):
        player.advance()
    player.renderer.camera.zoom = 0  # frame the two afresh, rather than catching up with them
    player.renderer.animate(0)
    return player.renderer
