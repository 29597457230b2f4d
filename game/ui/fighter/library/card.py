"""A ghost's style card on screen, and the pictures that its player takes home."""

import io
from collections.abc import Sequence

import pygame
from pygame import FRect

from game.fighter import Match, load_stage
from game.fights import MatchRunner, bot, ghost_fighter
from game.ghost.library import Ghost
from game.ghost.recording import record
from game.ghost.style.card import StyleCard, signature_move
from game.meetup.share.page import FILM_FRAMES, TICKS_A_FRAME
from game.settings import Settings
from game.ui.core.kit import Canvas, Column, theme, widgets
from game.ui.fighter.colors import look_of
from game.ui.fighter.render import PARTNER, RecordingPlayer
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.figure import Figure

CARD = FRect(500, 90, 740, 574)
BESIDE_CARD = FRect(theme.MARGIN, CARD.y, CARD.x - 70, CARD.height)
MOVES_SHOWN = 5
TWO_LINES = 47  # the height of a finding that is too long for one


def draw_blank_card(
    canvas: Canvas, title: str, text: str, color: theme.Color = theme.CYAN, area: FRect = CARD
) -> Column:
    column = Column(canvas, widgets.panel(canvas, area).inflate(-12, -4))
    column.line(title, 36, color, "black")
    if text:
        column.room(16)
        column.words(text, theme.DIM, 24)
    return column


def draw_card(
    canvas: Canvas, name: str, card: StyleCard, labels: Sequence[str], area: FRect = CARD
) -> None:
    look = look_of(name)
    column = draw_blank_card(canvas, name, "", look.body, area)
    facts = [f"drawn from {widgets.clock(card.seconds)} of active play"] if card.seconds else []
    widgets.chips(canvas, [*facts, *labels], column.room(38), look.body)
    canvas.paragraph(card.summary, column.room(80), 30, weight="bold")
    if not card.seconds:
        column.words("Fight it, or watch it fight, to see how it plays.", theme.DIM, 24)
        return
    left, right = column.halves(216)
    left.heading("Favourite moves")
    total = sum(card.moves.values())
    for move, count in list(card.moves.items())[:MOVES_SHOWN]:
        left.meter(move.capitalize(), count / total, look.body)
    right.heading("Distance to the opponent")
    for band, share in card.spacing.items():
        right.meter(band.capitalize(), share, look.scarf)
    right.heading("Air time")
    right.meter("Off the ground", card.air_time, look.scarf)
    column.heading("What stands out" if card.findings else "")
    fit = all(canvas.measure(f, theme.LARGE, "bold") <= column.inside.width for f in card.findings)
    for finding in card.findings:
        size = theme.LARGE if fit else theme.BODY
        if canvas.measure(finding, size, "bold") > column.inside.width:
            size = theme.SMALL
        if canvas.measure(finding, size, "bold") <= column.inside.width:
            canvas.text(finding, column.room(35).midleft, size, weight="bold")
        else:
            canvas.paragraph(finding, column.room(TWO_LINES), theme.SMALL, weight="bold")


class Portrait:
    """A ghost on a plinth, cheering."""

    def __init__(self) -> None:
        self._view = view = Match(load_stage()).views()[0]
        self.figure = Figure(PARTNER, view.me, view.stage)
        self.figure.animator.mood = "won"

    def draw(self, canvas: Canvas, area: FRect, name: str, plinth: theme.Color) -> None:
        camera, zoom = Camera(self._view.stage, area), area.height / 2
        camera.x, camera.zoom = self._view.me.x, zoom
        canvas.rect((area.centerx - 0.6 * zoom, area.bottom, 1.2 * zoom, 12), plinth, radius=4)
        self.figure.look = look_of(name, ghostly=False)
        self.figure.draw(canvas, camera, flashes=False)


PIXELS = 960, 1200  # upright, for a phone
BANNER = FRect(0, 0, CARD.width, 312)
FILM_PIXELS = 384, 216
REHEARSAL_SECONDS = 8
RUN_UP = 90  # ticks played before the blow
STEADY = Settings(reduce_shake=True, reduce_flashes=True)


def card_png(name: str, ghost: Ghost, card: StyleCard) -> bytes:
    """The card, under a picture of the ghost's best blow, just before its flash."""
    canvas = Canvas(pygame.Surface(PIXELS, depth=32))
    canvas.scale = PIXELS[0] / CARD.width
    canvas.surface.fill(theme.PANEL)
    player, blow = _rehearse(name, ghost, BANNER)
    for _ in range(blow - 1 - player.tick):
        player.advance()
    player.renderer.draw(canvas)
    labels = ["recorded from a script"] * ghost.scripted
    draw_card(canvas, name, card, labels, FRect(BANNER.bottomleft, CARD.size))
    about = "MIRROR MATCH  ·  a ghost that you can fight"
    at = BANNER.centerx, BANNER.bottom + CARD.height + 19
    canvas.text(about, at, color=theme.AMBER, weight="black", anchor="center")
    return _encoded(canvas.surface, "png")


def film_jpeg(name: str, ghost: Ghost) -> bytes:
    """The seconds around that blow, frame under frame, for the page to step through."""
    width, height = FILM_PIXELS
    strip = pygame.Surface((width, height * FILM_FRAMES), depth=32)
    canvas = Canvas(pygame.Surface(FILM_PIXELS, depth=32))
    player, _ = _rehearse(name, ghost, FRect(0, 0, theme.WIDTH, theme.HEIGHT))
    for frame in range(FILM_FRAMES):
        for _ in range(TICKS_A_FRAME):
            player.advance()
        player.renderer.draw(canvas)
        strip.blit(canvas.surface, (0, height * frame))
    return _encoded(strip, "jpeg")


def _rehearse(name: str, ghost: Ghost, area: FRect) -> tuple[RecordingPlayer, int]:
    """A fresh fight and the tick of its best blow. A take may show someone who said no."""
    runner = MatchRunner(ghost_fighter(name, ghost, 0), bot("novice", 0), load_stage())
    recording = record(runner, REHEARSAL_SECONDS)
    signature = signature_move([recording])
    blow = signature.tick if signature else len(recording) // 2
    frame = FRect(0, 0.05 * area.height, area.width, 0.85 * area.height)
    player = RecordingPlayer(recording, (look_of(name, False), PARTNER), STEADY, area, frame)
    player.seek(min(blow - RUN_UP, len(recording) - FILM_FRAMES * TICKS_A_FRAME))
    return player, blow


def _encoded(picture: pygame.Surface, kind: str) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, kind)
    return file.getvalue()
