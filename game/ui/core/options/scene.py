"""Volumes, fullscreen, comfort, and the way to the controls."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.core.form import Form
from game.ui.core.kit import theme
from game.ui.core.kit.hints import FORM_KEYS, Key
from game.ui.core.kit.menu import Item
from game.ui.core.options.controls import Controls
from game.ui.core.options.seats import Seats, seat_summary
from game.ui.core.settings import MAX_VOLUME


class SettingsScene(Form):
    title = "Settings"
    area = FRect(290, 136, 700, 480)
    row_height = 60
    boxed = True

    def keys(self) -> Sequence[Key]:
        window = Key("window.fullscreen", "fullscreen"), Key("window.screenshot", "screenshot")
        return [*FORM_KEYS, *window, self.back()]

    def items(self) -> list[Item]:
        app = self.app
        fullscreen = "on" if app.window.fullscreen else "off"
        return [
            self._volume("Sound effects", "effects_volume"),
            self._volume("Music", "music_volume"),
            Item("Fullscreen", value=fullscreen, adjust=lambda _: app.toggle_fullscreen()),
            self._comfort("Screen shake", "reduce_shake"),
            self._comfort("Flashes", "reduce_flashes"),
            Item("Controls…", lambda: app.push(Controls(app))),
            Item("Pads for two…", lambda: app.push(Seats(app)), seat_summary(app.players)),
            Item("Back", self.close, color=theme.DIM),
        ]

    def _volume(self, label: str, field: str) -> Item:
        volume = getattr(self.app.settings, field)
        return Item(
            label,
            value=f"{volume / MAX_VOLUME:.0%}",
            adjust=lambda step: self._set(field, min(MAX_VOLUME, max(0, volume + step))),
        )

    def _comfort(self, label: str, field: str) -> Item:
        reduced = getattr(self.app.settings, field)
        value = "reduced" if reduced else "full"
        return Item(label, value=value, adjust=lambda _: self._set(field, not reduced))

    def _set(self, field: str, value: object) -> None:
        self.app.set(**{field: value})
