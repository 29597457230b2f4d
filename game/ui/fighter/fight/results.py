"""Who won, and what next."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.fighter.feel import TICKS_PER_SECOND
from game.ui.core.app import App, Scene
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.menu import Item
from game.ui.fighter.fight.display import MatchDisplay
from game.ui.fighter.fight.hands_off import HandsOff

BOX = FRect(340, 130, 600, 0)


class Results(Scene):
    overlay = True

    def __init__(
        self, app: App, display: MatchDisplay, items: Callable[[], Sequence[Item]]
    ) -> None:
        """Backing out takes the last item."""
        super().__init__(app)
        self._display = display
        people = [who.source == "person" for who in display.runner.contestants]
        self._hands = HandsOff(app.players, two_people=all(people))
        self._box = box = FRect(BOX.topleft, (BOX.width, 226 + 48 * len(items())))
        box.centerx = display.renderer.camera.frame.centerx
        self._menu = self.menu((box.x + 24, box.y + 206, box.width - 48, 48 * len(items())), items)
        winner = display.match.winner
        app.sound.play("lose" if any(people) and (winner is None or not people[winner]) else "win")

    def update(self) -> None:
        self._display.update()
        if not self._hands.still_fighting():
            way_out = self._menu.items()[-1].choose
            if self.player.pressed("menu.back") and way_out:
                way_out()
            else:
                self._menu.update()

    def draw(self, canvas: Canvas) -> None:
        match, contestants = self._display.match, self._display.runner.contestants
        canvas.dim(0.35)
        inside = widgets.panel(canvas, self._box)
        verdict = "A draw"
        color: theme.Color = theme.TEXT
        if match.winner is not None:
            winner = contestants[match.winner]
            verdict = "You win!" if winner.you else f"{winner.name} wins"
            color = self._display.renderer.looks[match.winner].body
        canvas.text(
            verdict, (inside.centerx, inside.y + 34), 52, color, "black", "center", inside.width
        )
        for y, label, numbers in ((96, "rounds", match.wins), (128, "damage", match.damage_dealt)):
            canvas.text(label, (inside.centerx, inside.y + y), color=theme.DIM, anchor="center")
            for side, dx in enumerate((-110, 110)):
                at, ink = (
                    (inside.centerx + dx, inside.y + y),
                    self._display.renderer.looks[side].body,
                )
                canvas.text(str(numbers[side]), at, theme.LARGE, ink, "black", "center")
        canvas.text(
            self._watched(), (inside.centerx, inside.y + 164), 20, theme.DIM, anchor="center"
        )
        self._menu.draw(canvas)

    def _watched(self) -> str:
        for who in self._display.runner.contestants:
            if who.who == "live" and who.ghost and not who.ghost.ghost.frozen:
                ghost = who.ghost.ghost
                known = ghost.seconds + sum(archive.seconds for archive in ghost.earlier)
                known += self._display.match.tick / TICKS_PER_SECOND
                return f"The ghost has now watched {widgets.clock(known)} of play."
        return ""
