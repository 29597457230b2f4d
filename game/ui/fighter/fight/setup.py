"""The ways to start a fight: with your own ghost, or with any two fighters on any stage."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame
from pygame import FRect

from game.bots import BOTS
from game.fighter import (
    DEFAULT_STAGE,
    TICKS_PER_SECOND,
    Match,
    Stage,
    load_stage,
    next_stage,
    stage_names,
)
from game.fights import PEOPLE, MatchRunner, bot_name, fresh_seed
from game.fights.contestants import LEAST_RIVAL_SECONDS
from game.ghost.library import Entry, exists, lookup, read_ghost
from game.ghost.library.file import looking_over
from game.ghost.recording import History, attended_ticks
from game.settings import Settings
from game.spread import Steps
from game.store import SaveError, UserError, check_writable
from game.ui.core import App, Form, chooser
from game.ui.core.kit import Canvas, Item, cycle, theme
from game.ui.core.options import seats_item
from game.ui.core.waiting import wait_for
from game.ui.fighter.fight.match import MatchScene
from game.ui.fighter.fight.people import draw_keys, people_for, person
from game.ui.fighter.render import PLAYER, RIVAL, SCREEN, MatchRenderer

ABOUT_GHOST = "It plays like you, and reacts as you do."
ABOUT_RIVAL = "It is you at your best, and goes up when you beat it."
NO_RIVAL_YET = "A rival is made from your play, so this starts a fight with your ghost."
CANNOT_SAVE = "It is not being saved."

PREVIEW = FRect(640, 120, 600, 338)


def own_fight_item(app: App, player: str) -> Item:
    """Return the row that starts a fight with the player's ghost.

    `player` is the profile's name, which is too slow to look up on every frame.
    """
    start = partial(fight_own_ghost, app)
    swap = partial(_swap_opponent, app)
    if app.settings.ghost_mode == "rival":
        if not _has_rival(app):
            return Item("No rival yet", start, "or ghost", swap, NO_RIVAL_YET, value_width=150)
        about = f"Level {_rival_level(app)}. {ABOUT_RIVAL}"
        return Item("Fight your rival", start, "or ghost", swap, about, value_width=150)
    kept = _why_nothing_is_kept(app) or f"It remembers, as “{player}”."
    return Item(
        "Fight your ghost", start, "or rival", swap, f"{ABOUT_GHOST} {kept}", value_width=150
    )


def _has_rival(app: App) -> bool:
    """Say whether the player's ghost holds enough play to make a rival of."""
    if app.profile.path is None:
        return False
    least = LEAST_RIVAL_SECONDS * TICKS_PER_SECOND
    try:
        _, recordings = History(read_ghost(app.profile.path).takes).latest(least)
    except UserError:
        return False
    return sum(map(attended_ticks, recordings)) >= least


def _rival_level(app: App) -> int:
    return app.records.of(app.profile).read().rival_level


def _why_nothing_is_kept(app: App) -> str:
    """Return why the player's ghost will not keep what it learns, or nothing if it will."""
    path = app.profile.path
    if path is None:
        return "It forgets a guest."
    entry = lookup.entry(path)
    if entry.frozen:
        return "Frozen, it learns nothing."
    if entry.damage and exists(path):
        return "Its file is damaged."
    try:  # in a folder that is there already, so that merely looking makes none
        check_writable(next(each for each in (path, *path.parents) if exists(each.parent)))
    except SaveError:
        return CANNOT_SAVE
    return CANNOT_SAVE if path in app.notices.not_saving else ""


def fight_own_ghost(app: App) -> None:
    steps = _meeting_own_ghost(app, fresh_seed())
    wait_for(app, "Your ghost is studying your play", steps, partial(_begin, app))


def _begin(app: App, runner: MatchRunner) -> None:
    app.push(MatchScene(app, runner, teaches=True))


def _meeting_own_ghost(app: App, seed: int) -> Steps[MatchRunner]:
    if path := app.profile.path:
        yield from looking_over(path)
    opponent = None
    if app.settings.ghost_mode == "rival":
        try:
            opponent = app.profile.own_rival(seed, _rival_level(app))
        except UserError:
            app.notices.toast("A rival is made from your play. Fight your ghost once first.")
    opponent = opponent or app.profile.own_ghost(seed)
    yield
    yield from opponent.getting_ready()
    return MatchRunner(person(app.players), opponent, _another_stage(app))


def _another_stage(app: App) -> Stage:
    """Return each stage in turn. A new player begins on the default, and others on any."""
    step = 1 if app.last_stage else app.records.of(app.profile).read().matches
    app.last_stage = cycle(stage_names(), app.last_stage or DEFAULT_STAGE, step)
    return load_stage(app.last_stage)


def _swap_opponent(app: App, step: int) -> None:
    app.set(ghost_mode="live" if app.settings.ghost_mode == "rival" else "rival")


def start_fight(app: App, p1: str = "human", p2: str = "live", stage: str = DEFAULT_STAGE) -> None:
    people = people_for(app.players, p1, p2)
    steps = MatchRunner.setting_up(p1, p2, load_stage(stage), fresh_seed(), people, app.profile)
    wait_for(app, "Getting the fighters ready", steps, partial(_begin, app))


def opponents(ghosts: Iterable[Entry]) -> dict[str, str]:
    """Return the bots and these ghosts: each one's WHO, and its name in a list."""
    bots = {f"bot:{style}": bot_name(style) for style in BOTS}
    return bots | {f"ghost:{entry.path}": f"Ghost: {entry.name}" for entry in ghosts}


def stage_item(stage: Stage, then: Callable[[Stage], None]) -> Item:
    return Item("Stage", None, stage.name.capitalize(), lambda step: then(next_stage(stage, step)))


class FightSetup(Form):
    """The Versus screen, where both fighters and the stage are chosen."""

    title = "Versus"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._whos = list(PEOPLE)
        self._stage = load_stage()
        self._player = app.profile.name
        self._not_kept = _why_nothing_is_kept(app)
        ghosts = [entry for entry in lookup.entries() if not entry.damage]
        self._names = {"human": "Player 1", "human2": "Player 2", "live": "A live ghost"}
        self._names |= opponents(ghosts)
        self._names |= {f"rival:{e.path}": f"Rival: {e.name}" for e in ghosts if e.seconds}

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        bots = (who.removeprefix("bot:") for who in self._whos if who.startswith("bot:"))
        caption = " ".join(
            f"{name.capitalize()}: {BOTS[name].summary.lower()}." for name in dict.fromkeys(bots)
        )
        if len(set(self._whos) & set(PEOPLE)) == 1 and not self.app.profile.guest:
            if "live" in self._whos:
                kept = self._not_kept or "This fight is added to it."
                caption = f"The live ghost is “{self._player}”. {kept}"
            elif not self._not_kept:
                caption = f"{caption} This fight teaches the ghost “{self._player}”.".lstrip()
        draw_stage_preview(canvas, self._stage, caption)
        if "human2" in self._whos:  # to find before the fight, and not during it
            for side, who in enumerate(self._whos):
                draw_keys(canvas, self.app.players, who, side, self._names[who], theme.TEXT)

    def items(self) -> list[Item]:
        left, right = self._whos
        items = [
            Item("Start", partial(start_fight, self.app, left, right, self._stage.name)),
            self._side_item("Left", 0),
            self._side_item("Right", 1),
            stage_item(self._stage, partial(setattr, self, "_stage")),
        ]
        if {left, right} == set(PEOPLE):
            items.append(seats_item(self.app))
        return items

    def _side_item(self, label: str, side: int) -> Item:
        names = dict(self._names)
        whos = self._whos
        if whos[1 - side] in PEOPLE:  # who cannot play both sides
            del names[whos[1 - side]]
        return chooser(self.app, label, names, whos[side], partial(whos.__setitem__, side))


def draw_stage_preview(canvas: Canvas, stage: Stage, caption: str) -> None:
    """Draw the whole of a stage as a small picture."""

    def paint() -> pygame.Surface:
        small = Canvas(pygame.Surface(canvas.pixels(PREVIEW).size, 0, canvas.surface))
        view = Match(stage).views()[0]
        frame = FRect(0, 0, theme.WIDTH, 640)
        renderer = MatchRenderer(view, (PLAYER, RIVAL), Settings(), SCREEN, frame)
        renderer.camera.show_whole_stage()
        renderer.draw(small)
        return small.surface

    canvas.surface.blit(canvas.cache.get(("preview", stage), paint), canvas.pixels(PREVIEW))
    canvas.rect(PREVIEW.inflate(4, 4), theme.LINE, radius=4, border=2)
    canvas.paragraph(caption, (PREVIEW.x, PREVIEW.bottom + 18, PREVIEW.width, 160), 24, theme.DIM)
