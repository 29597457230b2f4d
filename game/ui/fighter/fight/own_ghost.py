"""“Fight your ghost”, and the three ways in which it can play."""

from functools import partial

from game.fighter.stage import DEFAULT_STAGE, Stage, load_stage, stage_names
from game.fights.fight import MatchRunner, fresh_seed
from game.store.errors import UserError
from game.ui.core.app import App
from game.ui.core.kit.menu import Item, cycle
from game.ui.core.settings import GhostMode
from game.ui.fighter.fight.match import MatchScene
from game.ui.fighter.fight.people import person

MODES: dict[GhostMode, str] = {
    "even": "It plays like you, and keeps the fight close.",
    "mirror": "It plays purely like you, win or lose.",
    "rival": "It studies your ghost, and comes back to beat you.",
}


def own_fight_item(app: App, player: str) -> Item:
    """`player` is the profile's name, which is too slow to look up on every frame."""
    mode = app.settings.ghost_mode
    kept = "It forgets a guest." if app.profile.guest else f"It remembers, as “{player}”."
    detail = MODES[mode] if mode == "rival" else f"{MODES[mode]} {kept}"
    start, step = partial(fight_own_ghost, app), partial(_step_mode, app)
    return Item("Fight your ghost", start, mode.capitalize(), step, detail, value_width=130)


def fight_own_ghost(app: App) -> None:
    mode, seed, opponent = app.settings.ghost_mode, fresh_seed(), None
    if mode == "rival":
        try:
            opponent = app.profile.own_rival(seed)
        except UserError:
            app.notices.toast("A rival needs play to study. Fight your ghost once first.")
    opponent = opponent or app.profile.own_ghost(seed, even=mode != "mirror")
    app.push(MatchScene(app, MatchRunner(person(app.players), opponent, _another_stage(app))))


def _another_stage(app: App) -> Stage:
    """Each in turn. A new player begins on the default, and one who returns on any."""
    step = 1 if app.last_stage else app.records.of(app.profile).read().matches
    app.last_stage = cycle(stage_names(), app.last_stage or DEFAULT_STAGE, step)
    return load_stage(app.last_stage)


def _step_mode(app: App, step: int) -> None:
    app.set(ghost_mode=cycle(list(MODES), app.settings.ghost_mode, step))
