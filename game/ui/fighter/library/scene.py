"""The list of ghosts, with the chosen one's style card beside it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.ghost.library import Entry, Handle, lookup, manage
from game.ghost.library.file import looking_over, reading_ghost
from game.ghost.style.card import studying_style
from game.spread import Job, Steps
from game.store import FileError, ghosts_folder
from game.ui.core import App, Form, NameEntry, ask, waiting
from game.ui.core.kit import MENU_KEYS, Canvas, Item, Key, keys_for, theme, widgets
from game.ui.fighter.colors import look_of
from game.ui.fighter.fight.setup import start_fight
from game.ui.fighter.library.card import BESIDE_CARD, CardView, draw_blank_card
from game.ui.fighter.library.share import name_pages_to_rewrite, open_share
from game.ui.fighter.library.takes import Takes
from game.ui.fighter.studio import StudioSetup, record_new
from game.ui.fighter.who_is_playing import play_as

SETTLE_TICKS = 6  # a card is read only once the cursor rests, so that scrolling stays smooth
SLOW_TICKS = 24  # after which a card that is still to come says so
LOOK_EVERY = 60  # ticks between looks for files that were copied into the folder


def add_dropped_file(app: App, path: Path) -> None:
    added = manage.add_file(path)
    app.notices.toast(f"{lookup.name_of(added)} is in your library.")
    if isinstance(app.scene, Library):
        app.scene.show(added)


class Library(Form):
    """The screen on which a player browses and manages the ghosts."""

    title = "Ghosts"
    subtitle = "A ghost is one file. Drop a friend's on this window to add it."
    area = BESIDE_CARD
    row_height = 61

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._card: tuple[Entry, Job[CardView | str]] | None = None
        self._ticks = self._rested = 0
        self.show(None)
        self.choices.index = min(1, len(self._entries))

    def show(self, path: Path | None) -> None:
        """Read the folder again, and go to `path`."""
        self._seen = _folder_stamp()
        self._entries = lookup.entries()
        self._can_undo = manage.latest_binned() is not None
        new = Item("+ Record a new ghost", partial(record_new, self.app), color=theme.CYAN)
        self.rows = [new, *map(self._item, self._entries)]
        found = (i for i, entry in enumerate(self._entries, 1) if entry.path == path)
        self.choices.index = next(found, min(self.choices.index, len(self._entries)))

    def resume(self) -> None:
        self.show(self._chosen.path if self._chosen else None)

    def update(self) -> None:
        self._ticks += 1
        if self._ticks % LOOK_EVERY == 0 and self._seen != _folder_stamp():
            self.resume()
        before = self.choices.index
        self.choices.update()
        self._rested = self._rested + 1 if self.choices.index == before else 0
        entry = self._chosen
        if entry and self._rested >= SETTLE_TICKS and not (self._card and self._card[0] == entry):
            self._card = entry, Job(_making_card(entry))
        if self._card and self._card[0] == entry:
            self._card[1].work(waiting.WORK_SECONDS)
        if isinstance(card := self.card, CardView):
            card.update()

    @property
    def card(self) -> CardView | str | None:
        """The chosen ghost's, or why it has none. It is None until the ghost has been studied."""
        if self._card and self._card[0] == self._chosen and self._card[1].done:
            return self._card[1].result
        return None

    def keys(self) -> Sequence[Key]:
        undo = [Key("menu.undo", "undo", self._undo)] if self._can_undo else []
        return [*MENU_KEYS, Key("menu.page_up menu.page_down", "page"), *undo, self.back()]

    def _undo(self) -> None:
        restored, was_take = manage.undo()
        self.show(restored)
        name = lookup.name_of(restored)
        self.app.notices.toast(f"A take of {name} is back." if was_take else f"{name} is back.")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        entry = self._chosen
        card = self.card
        if entry is None:
            text = f"A minute of sparring is enough. Your ghosts are kept in {ghosts_folder()}"
            draw_blank_card(canvas, "A new ghost", text)
        elif isinstance(card, CardView):
            card.draw(canvas)
        elif cause := card or entry.damage:
            text = "This file cannot be used, and has been left as it is."
            draw_blank_card(canvas, entry.name, f"{text} {entry.path.name}: {cause}", theme.RED)
        else:
            note = "Studying its play…" if self._rested > SLOW_TICKS else ""
            draw_blank_card(canvas, entry.name, note)

    @property
    def _chosen(self) -> Entry | None:
        return self._entries[self.choices.index - 1] if self.choices.index else None

    def _item(self, entry: Entry) -> Item:
        offer = partial(self._offer, entry)
        if entry.damage:
            return Item(entry.name, offer, detail=f"damaged: {entry.damage}", color=theme.RED)
        count = "1 take" if entry.takes == 1 else f"{entry.takes} takes"
        takes = [] if entry.imported else [count]
        length = widgets.clock(entry.seconds) if entry.seconds else ""
        detail = " · ".join([*takes, *entry.labels])
        color = look_of(entry.name).body
        return Item(entry.name, offer, length, detail=detail, color=color)

    def _offer(self, entry: Entry) -> None:
        app = self.app
        ghost = Handle(entry.path)
        own = not entry.starter
        sound = not entry.damage
        learns = not (entry.damage or entry.frozen)
        has_takes = entry.takes or entry.damaged_takes
        freezes = sound and own and not entry.imported
        actions: list[tuple[object, str, Callable[[Entry], object]]] = [
            (sound, "Fight it", lambda e: start_fight(app, "human", f"ghost:{e.path}")),
            (sound, "Watch it fight…", self._watch),
            (entry.takes, "What to work on", partial(self._open_takes, tips=True)),
            (entry.takes or entry.imported, "Share", lambda e: open_share(app, e.path)),
            (has_takes, "Watch or drop its takes", self._open_takes),
            (learns, "Add a take", lambda e: app.push(StudioSetup(app, e.path))),
            (learns and entry.path != app.profile.path, f"Play as {entry.name}", self._play_as),
            (freezes, "Unfreeze" if entry.frozen else "Freeze", self._freeze),
            (own, "Rename", self._rename),
            (own, "Delete", self._delete),
        ]

        def act(action: Callable[[Entry], object]) -> None:
            action(lookup.entry(ghost.path))  # it may have been renamed since it was chosen

        answers = ((label, partial(act, action)) for offered, label, action in actions if offered)
        ask(app, entry.name, "", *answers, ("Cancel", None))

    def _open_takes(self, entry: Entry, tips: bool = False) -> None:
        def opening() -> Steps[Takes]:
            yield from looking_over(entry.path)
            return Takes(self.app, entry.path, tips=tips)

        waiting.wait_for(self.app, "Reading its takes", opening(), self.app.push)

    def _watch(self, entry: Entry) -> None:
        fight = partial(start_fight, self.app, f"ghost:{entry.path}")
        sound = (other for other in self._entries if not other.damage)
        others = ((other.name, partial(fight, f"ghost:{other.path}")) for other in sound)
        ask(self.app, f"{entry.name} against…", "", *others)

    def _play_as(self, entry: Entry) -> None:
        play_as(self.app, entry.path)
        self.app.notices.toast(f"“Fight your ghost” now teaches {entry.name}.")

    def _freeze(self, entry: Entry) -> None:
        manage.freeze(entry.path, not entry.frozen)
        self.show(entry.path)

    def _rename(self, entry: Entry) -> None:
        ghost = Handle(entry.path)

        def rename(name: str) -> None:
            playing = ghost.path == self.app.profile.path and not (entry.frozen or entry.damage)
            self.show(renamed := manage.rename(ghost.path, name))
            if playing:  # `me` too, which is otherwise only a name
                play_as(self.app, renamed)

        self.app.push(NameEntry(self.app, "A new name", rename, entry.name))

    def _delete(self, entry: Entry) -> None:
        manage.delete(entry.path)
        self.show(None)
        key = keys_for(self.app.players, "menu.undo")
        self.app.notices.toast(f"Deleted {entry.name}. Press {key} to bring it back.")
        name_pages_to_rewrite(self.app)


def _making_card(entry: Entry) -> Steps[CardView | str]:
    """Return the card, or why there is none."""
    try:
        ghost = yield from reading_ghost(entry.path)
        card = yield from studying_style(ghost)
    except FileError as error:
        return error.cause
    view = CardView(entry.name, card, entry.labels)
    yield
    return view


def _folder_stamp() -> int:
    try:
        return ghosts_folder().stat().st_mtime_ns
    except OSError:
        return 0
