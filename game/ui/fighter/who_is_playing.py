"""Choose whose ghost the fights teach, or take back what the last one taught."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.fights import GUEST, Profile, profile
from game.ghost.library import lookup, manage
from game.ghost.library.file import exists, skim_ghost
from game.ghost.recording import Take
from game.store import FileError
from game.ui.core import App, NameEntry, ask
from game.ui.core.kit import widgets


def ask_who_is_playing(app: App) -> None:
    def named(name: str) -> None:
        play_as(app, lookup.path_for(name))

    current = app.profile.path
    answers: list[tuple[str, Callable[[], object]]] = [
        ("A guest: nothing is saved" + " ✓" * (current is None), partial(_choose, app, GUEST)),
        ("Someone new…", lambda: app.push(NameEntry(app, "What is your name?", named))),
    ]
    answers += (
        (lookup.name_of(path) + " ✓" * (path == current), partial(play_as, app, path))
        for path in profile.choices()
    )
    if current and (take := _last_match(current)):
        label = f"Take back the last match ({widgets.clock(take.seconds)})"
        answers.append((label, partial(take_back, app, current, take)))
    ask(app, "Who is playing?", "Your fights teach the ghost with your name.", *answers)


def play_as(app: App, path: Path) -> None:
    _choose(app, Profile.of(path))


def take_back(app: App, path: Path, take: Take) -> None:
    manage.drop_take(path, take.id)
    name = lookup.name_of(path)
    app.notices.toast(f"The ghost “{name}” has forgotten that match. The library can undo this.")


def _choose(app: App, chosen: Profile) -> None:
    app.profile = chosen
    app.records.forget_guest()
    with app.saving():
        profile.FORMAT.change(profile.profile_path(), chosen, lambda _: chosen)
    app.scene.resume()


def _last_match(path: Path) -> Take | None:
    try:
        ghost = skim_ghost(path) if exists(path) else None
    except FileError:  # the library says what is wrong with it
        return None
    return ghost.takes[-1] if ghost and ghost.takes and not ghost.frozen else None
