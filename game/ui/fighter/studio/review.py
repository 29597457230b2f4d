"""After a training session: the style card, and whether to keep the take."""

from collections.abc import Sequence
from typing import NamedTuple

from game.fighter.match import BEST_OF_THREE, Length
from game.fighter.stage import Stage
from game.fights.contestants import ghost_fighter
from game.fights.debrief import Debrief
from game.fights.fight import MatchRunner, fresh_seed
from game.ghost.library.file import Ghost
from game.ghost.library.take_writer import TakeWriter
from game.ghost.style.card import style_card
from game.ui.core.app import App, Scene
from game.ui.core.dialog import ask
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import MENU_HINTS, Hint
from game.ui.core.kit.menu import Item
from game.ui.fighter.fight.hands_off import HandsOff
from game.ui.fighter.fight.people import person
from game.ui.fighter.fight.scene import FightScene
from game.ui.fighter.library.card import CARD, draw_card
from game.ui.fighter.replay.scene import Replay
from game.ui.fighter.who_is_playing import play_as


class Recorded(NamedTuple):
    name: str
    ghost: Ghost  # with the new take last, whether or not that could be saved
    writer: TakeWriter
    stage: Stage


class Review(Scene):
    def __init__(self, app: App, recorded: Recorded) -> None:
        super().__init__(app)
        self.recorded = recorded
        self._hands = HandsOff(app.players)
        self._card = style_card(recorded.ghost)
        self._is_another = recorded.writer.path != app.profile.path
        self._menu = self.menu((theme.MARGIN, CARD.y, CARD.x - 70, CARD.height), self.items, 56)
        app.sound.play("reveal")

    def items(self) -> list[Item]:
        return [
            Item("Keep it, and fight it now", self.fight),
            Item("Keep it", lambda: self.app.close(self)),
            *[Item(f"Keep it, and play as {self.recorded.name}", self._play_as)] * self._is_another,
            Item("Watch the take", self._watch),
            Item("Discard it", self._confirm_discard),
        ]

    def update(self) -> None:
        if not self._hands.still_fighting() and not self.backed_out():
            self._menu.update()

    def hints(self) -> Sequence[Hint]:
        return [*MENU_HINTS[:-1], ("menu.back", "keep and leave")]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        widgets.title(canvas, "Meet your ghost")
        self._menu.draw(canvas)
        draw_card(canvas, self.recorded.name, self._card, [])

    def fight(self) -> None:
        self.app.replace(self, FightScene(self.app, self.runner()))

    def runner(self, length: Length = BEST_OF_THREE) -> MatchRunner:
        name, ghost, _, stage = self.recorded
        return MatchRunner(
            person(self.app.players), ghost_fighter(name, ghost, fresh_seed()), stage, length
        )

    def _play_as(self) -> None:
        play_as(self.app, self.recorded.writer.path)
        self.app.close(self)

    def _watch(self) -> None:
        self.app.push(
            Replay(self.app, Debrief.of(self.recorded.name, self.recorded.ghost.takes[-1:]))
        )

    def _confirm_discard(self) -> None:
        text = "The ghost goes back to how it was before this session."
        ask(self.app, "Discard this take?", text, ("Cancel", None), ("Discard", self._discard))

    def _discard(self) -> None:
        self.recorded.writer.discard()
        self.app.close(self)
