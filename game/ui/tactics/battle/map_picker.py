"""Which map is shown, and whose."""

from game.squad import MapKind
from game.tactics import BattleView, Team, Unit
from game.ui.core import Sound
from game.ui.core.kit import Key, cycle
from game.ui.tactics.board.heat_map import BALANCE, DANGER, LEARNED, Layer, Subject

CHOICES = (*MapKind, LEARNED, None, DANGER)
WITH_OWNER = [kind for kind in MapKind if kind != BALANCE]
WHOSE = None, Team.BLUE, Team.RED  # None: whichever unit's turn it is


class MapPicker:
    def __init__(self, sound: Sound, layer: Layer | None) -> None:
        self.layer = layer
        self.whose: Team | None = None
        self._sound = sound

    def keys(self) -> list[Key]:
        numbers = " ".join(f"tactics.map_{number + 1}" for number in range(len(CHOICES)))
        return [
            Key("tactics.previous_map tactics.next_map", "map", step=self._turn, repeats=True),
            Key("tactics.whose", "whose" * (self.layer in WITH_OWNER), self._change_whose),
            Key(numbers, pick=self._pick),
        ]

    def _turn(self, step: int) -> None:
        self._pick(CHOICES.index(self.layer) + step)

    def _pick(self, number: int) -> None:
        self.layer = CHOICES[number % len(CHOICES)]
        self._sound.play("menu move")

    def _change_whose(self) -> None:
        self.whose = cycle(WHOSE, self.whose, 1)
        if self.layer not in WITH_OWNER:
            self.layer = MapKind.INFLUENCE
        self._sound.play("menu move")

    def subject(self, view: BattleView, pointed: Unit | None) -> Subject:
        if self.layer in (LEARNED, DANGER):
            return view.me
        return pointed or (view.me if self.whose is None else self.whose)
