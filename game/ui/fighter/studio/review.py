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
from game.ui.core.app import App
from game.ui.core.dialog import ask
from game.ui.core.form import Form
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import MENU_KEYS, Key
from game.ui.core.kit.menu import Item
from game.ui.fighter.fight.match import MatchScene
from game.ui.fighter.fight.people import HandsOff, person
from game.ui.fighter.library.card import BESIDE_CARD, draw_card
from game.ui.fighter.replay.scene import Replay
from game.ui.fighter.who_is_playing import play_as


class Recorded(NamedTuple):
    name: str
    ghost: Ghost  # with the new take last, whether or not that could be saved
    writer: TakeWriter
    stage: Stage


class Review(Form):
    title = "Meet your ghost"
    area = BESIDE_CARD

    def __init__(self, app: App, recorded: Recorded) -> None:
        super().__init__(app)
        self.recorded = recorded
        self._hands = HandsOff(app.players)
        self._card = style_card(recorded.ghost)
        self._is_another = recorded.writer.path != app.profile.path
        app.sound.play("reveal")

    def items(self) -> list[Item]:
        return [
            Item("Keep it, and fight it now", self.fight),
            Item("Keep it", self.close),
            *[Item(f"Keep it, and play as {self.recorded.name}", self._play_as)] * self._is_another,
            Item("Watch the take", self._watch),
            Item("Discard it", self._confirm_discard),
        ]

    def update(self) -> None:
        self._hands.update()
        if not self._hands.fighting:
            super().update()

    def keys(self) -> Sequence[Key]:
        return self._hands.guard(*MENU_KEYS, self.back("keep and leave"))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_card(canvas, self.recorded.name, self._card, [])

    def fight(self) -> None:
        self.app.replace(self, MatchScene(self.app, self.runner()))

    def runner(self, length: Length = BEST_OF_THREE) -> MatchRunner:
        name, ghost, _, stage = self.recorded
        return MatchRunner(
            person(self.app.players), ghost_fighter(name, ghost, fresh_seed()), stage, length
        )

    def _play_as(self) -> None:
        play_as(self.app, self.recorded.writer.path)
        self.close()

    def _watch(self) -> None:
        self.app.push(
            Replay(self.app, Debrief.of(self.recorded.name, self.recorded.ghost.takes[-1:]))
        )

    def _confirm_discard(self) -> None:
        text = "The ghost goes back to how it was before this session."
        ask(self.app, "Discard this take?", text, ("Cancel", None), ("Discard", self._discard))

    def _discard(self) -> None:
        self.recorded.writer.discard()
        self.close()
