"""The settings screens: volumes, fullscreen and comfort, and whose pad is whose."""

from collections.abc import Sequence

from pygame import FRect

from game.settings import LEAST_DEAD_ZONE, MAX_VOLUME, MOST_DEAD_ZONE
from game.ui.core.app import App
from game.ui.core.controls import Controls
from game.ui.core.forms import Form
from game.ui.core.kit import FORM_KEYS, Canvas, Column, Item, Key, theme

CARDS = FRect(190, 130, 440, 190), FRect(650, 130, 440, 190)
DEAD_ZONE_STEP = 5  # percent
KEYBOARD_HALVES = "Left of the keyboard", "Right of the keyboard"


class SettingsScene(Form):
    """The menu of the player's settings."""

    title = "Settings"
    area = FRect(290, 136, 700, 486)
    row_height = 54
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
            seats_item(app, "Pads for two…"),
            Item("Stick dead zone", value=f"{app.settings.dead_zone}%", adjust=self._widen),
            Item("Back", self.close, color=theme.DIM),
        ]

    def _volume(self, label: str, field: str) -> Item:
        volume = getattr(self.app.settings, field)
        return Item(
            label,
            value=f"{volume / MAX_VOLUME:.0%}",
            adjust=lambda step: self.app.set(**{field: min(MAX_VOLUME, max(0, volume + step))}),
        )

    def _widen(self, step: int) -> None:
        percent = self.app.settings.dead_zone + DEAD_ZONE_STEP * step
        self.app.set(dead_zone=min(MOST_DEAD_ZONE, max(LEAST_DEAD_ZONE, percent)))

    def _comfort(self, label: str, field: str) -> Item:
        reduced = getattr(self.app.settings, field)
        value = "reduced" if reduced else "full"
        return Item(label, value=value, adjust=lambda _: self.app.set(**{field: not reduced}))


def seats_item(app: App, label: str = "Pads") -> Item:
    """Return the row that opens the seats, with a value such as "P1 pad · P2 keys"."""
    held = ("keys" if device is None else "pad" for device in app.players.seats)
    summary = " · ".join(f"P{seat + 1} {device}" for seat, device in enumerate(held))
    return Item(label, lambda: app.push(Seats(app)), summary)


class Seats(Form):
    """The screen that shows and changes which pad is whose."""

    title = "Pads for two"
    subtitle = "A pad takes a free seat when you press a button on it."
    area = FRect(290, 390, 700, 180)
    row_height = 60
    boxed = True

    def items(self) -> list[Item]:
        players = self.app.players
        return [
            Item("Swap the seats", players.swap_seats),
            Item("Free both seats", players.clear_seats),
            Item("Back", self.close, color=theme.DIM),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        players = self.app.players
        touched = {device for device, _ in players.state.down}  # all that tells twins apart
        for seat, (device, card) in enumerate(zip(players.seats, CARDS, strict=True)):
            if device is None:
                name = KEYBOARD_HALVES[seat]
                advice = "Or press a button on a pad."
            else:
                name = players.pads[device].name
                advice = "Move its stick, and this lights up."
            lit = device in touched
            column = Column.panel(canvas, card, edge=theme.GREEN if lit else theme.LINE)
            ink = theme.GREEN if lit else theme.AMBER
            column.line(f"Player {seat + 1}", theme.HEADING, ink, "black")
            column.room(16)
            column.title(name)
            column.room(8)
            column.words(advice, theme.DIM)
