"""A ghost's style card on screen, and the pictures that its player takes home."""

import io
from collections.abc import Sequence

import pygame
from pygame import FRect

from game.fighter import Match, load_stage
from game.fights import MatchRunner, bot
from game.fights.contestants import studying_fighter
from game.ghost.library import Ghost
from game.ghost.recording import Recording, record
from game.ghost.style.card import StyleCard, signature_move, style_card
from game.ghost.style.exhibits import Exhibit
from game.ghost.style.runs import Run, showings_of
from game.meetup.share.page import FILM_FRAMES, TICKS_A_FRAME
from game.settings import Settings
from game.spread import Steps, finish
from game.ui.core.kit import Canvas, Column, theme, widgets
from game.ui.fighter.colors import look_of
from game.ui.fighter.render import PARTNER, RecordingPlayer
from game.ui.fighter.render.camera import Camera
from game.ui.fighter.render.figure import Figure

CARD = FRect(500, 90, 740, 574)
BESIDE_CARD = FRect(theme.MARGIN, CARD.y, CARD.x - 70, CARD.height)
MOVES_SHOWN = 4
LEAD = FRect(26, 104, 368, 262)  # each of these is measured from the card's corner
HABIT = FRect(414, 104, 300, 112)
HABIT_STEP = 200
SHARES = FRect(26, 508, 688, 56)
STEADY = Settings(reduce_shake=True, reduce_flashes=True)


def draw_blank_card(
    canvas: Canvas, title: str, text: str, color: theme.Color = theme.CYAN, area: FRect = CARD
) -> Column:
    column = Column(canvas, widgets.panel(canvas, area).inflate(-12, -4))
    column.line(title, 36, color, "black")
    if text:
        column.room(16)
        column.words(text, theme.DIM, 24)
    return column


class CardView:
    """A card whose clips loop. Call `update` on each tick."""

    def __init__(
        self, name: str, card: StyleCard, labels: Sequence[str] = (), area: FRect = CARD
    ) -> None:
        self._name = name
        self._card = card
        self._labels = labels
        self._area = area
        self._look = look_of(name)
        self._lead = LEAD.move(area.topleft)
        self._habits = [HABIT.move(area.x, area.y + i * HABIT_STEP) for i in (0, 1)]
        shown = zip((card.lead, *card.exhibits), (self._lead, *self._habits), strict=False)
        self._clips = [(each, self._player(each, pane)) for each, pane in shown if each]

    def update(self) -> None:
        for _, player in self._clips:
            if player.finished:
                player.seek(0)
            _advance_quietly(player)

    def pose(self, alone: bool = False) -> None:
        """Move each clip to its best moment, without the opponent if it is to be `alone`."""
        finish(self.posing(alone))

    def posing(self, alone: bool) -> Steps[None]:
        for exhibit, player in self._clips:
            player.renderer.alone = alone
            player.seek(0)
            for _ in range(exhibit.peak - 1):
                _advance_quietly(player)
                yield

    def draw(self, canvas: Canvas) -> None:
        card = self._card
        color = self._look.body
        column = draw_blank_card(canvas, self._name, "", color, self._area)
        facts = [f"drawn from {widgets.clock(card.seconds)} of active play"] if card.seconds else []
        widgets.chips(canvas, [*facts, *self._labels], column.room(34), color)
        if not card.seconds:
            canvas.paragraph(card.summary, column.room(80), 30, weight="bold")
            column.words("Fight it, or watch it fight, to see how it plays.", theme.DIM, 24)
            return
        for _, player in self._clips:
            player.renderer.draw(canvas)
            canvas.rect(player.renderer.area.inflate(4, 4), theme.LINE, radius=4, border=2)
        self._draw_lead(canvas)
        self._draw_habits(canvas)
        self._draw_shares(canvas)

    def _player(self, exhibit: Exhibit, pane: FRect) -> RecordingPlayer:
        """Return a clip's player.

        The frame reaches above a small pane, so that its fighters are large enough to read.
        """
        height = max(0.85 * pane.height, 130)
        frame = FRect(pane.x, pane.bottom - 0.08 * pane.height - height, pane.width, height)
        looks = look_of(self._name, ghostly=False), PARTNER
        return RecordingPlayer(exhibit.clip, looks, STEADY, pane, frame)

    def _draw_lead(self, canvas: Canvas) -> None:
        lead = self._card.lead
        pane = self._lead
        if not lead:
            canvas.rect(pane, theme.NIGHT, radius=10)
            canvas.text("No hit has landed yet", pane.center, 24, theme.DIM, anchor="center")
            return
        column = Column(canvas, (pane.x, pane.bottom + 8, pane.width, 118))
        kind = "Signature" if self._card.run else "Best move"
        column.line(f"{kind} · {lead.tally}", theme.BODY, self._look.body, "black")
        size = 34 if canvas.count_lines(lead.words, 0.85 * pane.width, 3, 34) < 3 else 23
        canvas.paragraph(lead.words, column.room(92), size, weight="bold")

    def _draw_habits(self, canvas: Canvas) -> None:
        """Draw the habits. Words about the player's traits take the room that no habit needs."""
        card = self._card
        for exhibit, pane in zip(card.exhibits, self._habits, strict=False):
            words = f"{exhibit.words}: {exhibit.tally}"
            fits = canvas.count_lines(words, 0.88 * pane.width, 4, theme.BODY) < 4
            area = pane.x, pane.bottom + 3, pane.width, 83
            canvas.paragraph(words, area, theme.BODY if fits else theme.SMALL, weight="bold")
        if free := self._habits[len(card.exhibits) :]:
            column = Column(canvas, (*free[0].topleft, HABIT.width, HABIT_STEP * len(free) - 12))
            column.heading("What stands out")
            findings = () if card.exhibits else card.findings
            for words in [card.summary, *findings][:3]:
                column.words(words, size=24)
                column.room(12)

    def _draw_shares(self, canvas: Canvas) -> None:
        card = self._card
        area = SHARES.move(self._area.topleft)
        total = sum(card.moves.values())
        moves = [f"{move} {count / total:.0%}" for move, count in card.moves.items()]
        spacing = ", ".join(f"{band} {share:.0%}" for band, share in card.spacing.items())
        canvas.rect((area.x, area.y - 4, area.width, 1.5), theme.LINE)
        column = Column(canvas, area.move(0, 2))
        column.label(f"Favourite moves: {', '.join(moves[:MOVES_SHOWN]) or 'none'}")
        column.label(f"Distance: {spacing} · In the air: {card.air_time:.0%}")


def _advance_quietly(player: RecordingPlayer) -> None:
    """Advance a clip, which is too small for words over the fighters' heads."""
    player.advance()
    for side in (0, 1):
        player.renderer.callouts.hush(side)


class Portrait:
    """A ghost on a plinth, cheering."""

    def __init__(self) -> None:
        self._view = view = Match(load_stage()).views()[0]
        self.figure = Figure(PARTNER, view.me, view.stage)
        self.figure.animator.mood = "won"

    def draw(self, canvas: Canvas, area: FRect, name: str, plinth: theme.Color) -> None:
        camera = Camera(self._view.stage, area)
        zoom = area.height / 2
        camera.x = self._view.me.x
        camera.zoom = zoom
        canvas.rect((area.centerx - 0.6 * zoom, area.bottom, 1.2 * zoom, 12), plinth, radius=4)
        self.figure.look = look_of(name, ghostly=False)
        self.figure.draw(canvas, camera, flashes=False)


PIXELS = 960, 794
FILM_PIXELS = 384, 216
REHEARSAL_SECONDS = 8
REHEARSALS = 4  # in which the ghost may show its signature
RUN_UP = 90  # ticks played before the blow, or before the middle of the signature


def card_png(name: str, ghost: Ghost, card: StyleCard) -> Steps[bytes]:
    """Make a still of the card. It shows the player alone, since their partner may have said no."""
    canvas = Canvas(pygame.Surface(PIXELS, depth=32))
    canvas.scale = PIXELS[0] / CARD.width
    canvas.surface.fill(theme.PANEL)
    labels = ["recorded from a script"] if ghost.scripted else []
    view = CardView(name, card, labels, FRect((0, 0), CARD.size))
    yield from view.posing(alone=True)
    view.draw(canvas)
    about = "MIRROR MATCH  ·  a ghost that you can fight"
    at = CARD.width / 2, CARD.height + 19
    canvas.text(about, at, color=theme.AMBER, weight="black", anchor="center")
    yield
    return _encoded(canvas.surface, "png")


def film_jpeg(name: str, ghost: Ghost, card: StyleCard) -> Steps[bytes]:
    """Film the ghost playing its signature, frame under frame, for the page to step through."""
    width, height = FILM_PIXELS
    strip = pygame.Surface((width, height * FILM_FRAMES), depth=32)
    canvas = Canvas(pygame.Surface(FILM_PIXELS, depth=32))
    recording, blow = yield from _finding_signature(name, ghost, card.run)
    player = _cue_up(name, recording, blow, FRect(0, 0, theme.WIDTH, theme.HEIGHT))
    for frame in range(FILM_FRAMES):
        for _ in range(TICKS_A_FRAME):
            player.advance()
        player.renderer.draw(canvas)
        strip.blit(canvas.surface, (0, height * frame))
        yield
    return _encoded(strip, "jpeg")


def signature_scene(name: str, ghost: Ghost) -> tuple[Recording, int]:
    """Return a fresh fight, and the tick at which the ghost is in the middle of its signature.

    A take may show someone who said no. If the signature does not come, the best blow stands in.
    """
    return finish(_finding_signature(name, ghost, style_card(ghost).run))


def _finding_signature(name: str, ghost: Ghost, run: Run | None) -> Steps[tuple[Recording, int]]:
    fighter = yield from studying_fighter(name, ghost, 0)
    runner = MatchRunner(fighter, bot("novice", 0), load_stage())
    for _ in range(REHEARSALS if run else 1):
        yield
        recording = record(runner, REHEARSAL_SECONDS)
        if run and (showings := showings_of(run.deeds, recording)):
            ticks = showings[0].ticks
            return recording, (ticks[0] + ticks[-1]) // 2
    blow = signature_move([recording])
    return recording, blow.tick if blow else len(recording) // 2


def _cue_up(name: str, recording: Recording, blow: int, area: FRect) -> RecordingPlayer:
    frame = FRect(0, 0.05 * area.height, area.width, 0.85 * area.height)
    player = RecordingPlayer(recording, (look_of(name, False), PARTNER), STEADY, area, frame)
    player.seek(min(blow - RUN_UP, len(recording) - FILM_FRAMES * TICKS_A_FRAME))
    return player


def _encoded(picture: pygame.Surface, kind: str) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, kind)
    return file.getvalue()
