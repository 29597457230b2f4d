"""Choose whose ghost the fights teach, or take back a match."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.fights import GUEST, Profile, profile
from game.fights.progress.record import MatchNote, StoredRecord
from game.fights.progress.taking_back import take_of, undo_in_ghost, undo_in_record
from game.ghost.library import lookup
from game.store import FileError
from game.ui.core import App, NameEntry, ask
from game.ui.core.kit import widgets


def ask_who_is_playing(app: App) -> None:
    def named(name: str) -> None:
        play_as(app, lookup.path_for(name))

    current = app.profile.path
    answers: list[tuple[str, Callable[[], object]]] = [
        (_ticked("A guest: nothing is saved", current is None), partial(_choose, app, GUEST)),
        ("Someone new…", lambda: app.push(NameEntry(app, "What is your name?", named))),
    ]
    answers += (
        (_ticked(lookup.name_of(path), path == current), partial(play_as, app, path))
        for path in profile.choices()
    )
    stored = app.records.of(app.profile)
    if latest := stored.read().latest:
        label = _take_back_label(stored, latest[-1])
        answers.append((label, partial(take_back, app, stored, latest[-1].id)))
    ask(app, "Who is playing?", "Your fights teach the ghost with your name.", *answers)


def play_as(app: App, path: Path) -> None:
    _choose(app, Profile.of(path))


def take_back(app: App, stored: StoredRecord, match_id: str) -> None:
    """Undo a match in the ghost and in the record. If the ghost cannot change, neither does."""
    message = "That match is taken back."
    if note := stored.read().note_of(match_id):
        try:
            if undo_in_ghost(stored, note) and stored.ghost:
                message += f" The ghost “{stored.ghost.name}” has forgotten it."
        except FileError as error:
            app.notices.toast(f"The match stays, because {error.path.name} {error.cause}")
            return
        with app.saving():
            undo_in_record(stored, match_id)
    app.notices.toast(message)
    app.scene.resume()


def _choose(app: App, chosen: Profile) -> None:
    app.profile = chosen
    app.records.forget_guest()
    with app.saving():
        profile.FORMAT.change(profile.profile_path(), chosen, lambda _: chosen)
    app.scene.resume()


def _take_back_label(stored: StoredRecord, note: MatchNote) -> str:
    label = "Take back the last match"
    with contextlib.suppress(FileError):  # choosing it says what is wrong with the file
        if take := take_of(stored, note):
            label += f" ({widgets.clock(take.seconds)})"
    return label


def _ticked(label: str, chosen: bool) -> str:
    return f"{label} ✓" if chosen else label
