"""A ghost's takes, to watch or drop, beside what the coach makes of them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.fights.debrief import Debrief
from game.ghost.library import Handle, lookup, manage
from game.ghost.library.file import Archive, archive_path, archives_at_hand, inspect_ghost
from game.ghost.recording import DamagedTake, Take
from game.ui.core import App, Form, ask
from game.ui.core.kit import MENU_KEYS, Canvas, Item, Key, keys_for, theme, widgets
from game.ui.fighter.replay.coach_panel import CoachPanel
from game.ui.fighter.replay.scene import Replay

TIPS = FRect(570, 110, 670, 528)
_PLAYED_BY = {
    "person": "played by a person",
    "script": "recorded from a script",
    "ghost": "recorded from a ghost",
}


class Takes(Form):
    """The screen that lists one ghost's takes."""

    title = "Takes"
    area = FRect(theme.MARGIN, 110, 500, 528)
    row_height = 66

    def __init__(self, app: App, path: Path, name: str = "", tips: bool = False) -> None:
        """Open a ghost's takes. With `tips`, the cursor starts on the coach's tips."""
        super().__init__(app)
        self._handle = Handle(path)
        self._name = name or lookup.name_of(path)
        self.subtitle = f"of {self._name}"
        self._read()
        self.coach.wanted = tips

    def update(self) -> None:
        self.coach.think()
        self.coach.update(self.choices)

    def keys(self) -> Sequence[Key]:
        undo = [Key("menu.undo", "undo drop", self._undo)] if self._can_undo else []
        return [*MENU_KEYS, *self.coach.keys(), *undo, self.back()]

    def _undo(self) -> None:
        if manage.latest_take_of(self._handle.path):  # another copy of the game shares the bin
            manage.undo()
            self.app.notices.toast("The take is back.")
        self._read()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        widgets.title(canvas, self.title, self.subtitle)
        self.choices.draw(canvas, active=not self.coach.has_cursor)
        self.coach.draw(canvas)
        if not self.rows:
            text = "This ghost has no takes."
            canvas.text(text, self.area.center, theme.LARGE, theme.DIM, anchor="center")

    def _read(self) -> None:
        path = self._handle.path
        self._ghost = ghost = inspect_ghost(path)
        debrief = Debrief.of(self._name, ghost.takes)
        self.coach = CoachPanel(self.app, TIPS, debrief, "What to work on")
        self._can_undo = manage.latest_take_of(path)
        self.rows = [self._item(f"Take {n}", take) for n, take in enumerate(ghost.all_takes, 1)]
        self.rows += map(self._archive_item, reversed(archives_at_hand(path, ghost)))

    def _item(self, label: str, take: Take | DamagedTake) -> Item:
        offer = partial(self._offer, label, take)
        if isinstance(take, DamagedTake):
            return Item(label, offer, detail=f"damaged: {take.cause}", color=theme.RED)
        return Item(
            label + (f", against {take.partner}" if take.partner else ""),
            offer,
            widgets.clock(take.seconds),
            detail=" · ".join(filter(None, (_PLAYED_BY[take.source], take.stage.name, take.date))),
        )

    def _archive_item(self, archive: Archive) -> Item:
        path = archive_path(self._handle.path, archive)
        return Item(
            f"{archive.takes} earlier take{'' if archive.takes == 1 else 's'}",
            lambda: self.app.push(Takes(self.app, path, self._name)),
            widgets.clock(archive.seconds),
            detail="kept to watch; the ghost plays from the later ones",
            color=theme.DIM,
        )

    def _offer(self, label: str, take: Take | DamagedTake) -> None:
        drop = "Drop it", partial(self._drop, label, take.id)
        if isinstance(take, DamagedTake):
            ask(self.app, f"{label} is damaged", take.cause, ("Leave it", None), drop)
            return

        def watch() -> None:
            self.app.push(Replay(self.app, Debrief.of(self._name, [take])))

        if self._ghost.frozen:
            watch()
        else:
            ask(self.app, label, "", ("Watch it", watch), drop)

    def _drop(self, label: str, take_id: str) -> None:
        try:
            manage.drop_take(self._handle.path, take_id)
        finally:
            self._read()
        key = keys_for(self.app.players, "menu.undo")
        self.app.notices.toast(f"Dropped {label.lower()}. Press {key} to bring it back.")
