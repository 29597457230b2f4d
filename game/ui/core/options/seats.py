"""Which pad is player 1's and which is player 2's."""

from pygame import FRect

from game.input.players import Players
from game.ui.core.form import Form
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.column import Column
from game.ui.core.kit.menu import Item

CARDS = FRect(190, 130, 440, 190), FRect(650, 130, 440, 190)
KEYBOARD_HALVES = "Left of the keyboard", "Right of the keyboard"


def seat_summary(players: Players) -> str:
    """Such as "P1 pad · P2 keys"."""
    held = ("keys" if device is None else "pad" for device in players.seats)
    return " · ".join(f"P{seat + 1} {device}" for seat, device in enumerate(held))


class Seats(Form):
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
                name, advice = KEYBOARD_HALVES[seat], "Or press a button on a pad."
            else:
                name, advice = players.pads[device].name, "Move its stick, and this lights up."
            lit = device in touched
            column = Column.panel(canvas, card, edge=theme.GREEN if lit else theme.LINE)
            ink = theme.GREEN if lit else theme.AMBER
            column.line(f"Player {seat + 1}", theme.HEADING, ink, "black")
            column.room(16)
            column.title(name)
            column.room(8)
            column.words(advice, theme.DIM)
