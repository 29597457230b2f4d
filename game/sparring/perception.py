"""What a scripted fighter knows: its own body now, and its opponent as it was 200 ms ago."""

from collections import deque

from game.fighter.feel import DT
from game.fighter.moves import shipped_moves
from game.fighter.view import FighterView, FightView

REACTION_TICKS = 12
HABIT_LENGTH = 6  # this many openings in a row with one button give a masher away


class Perception:
    me: FighterView
    opponent: FighterView

    def __init__(self, reaction_ticks: int = REACTION_TICKS) -> None:
        self._views: deque[FightView] = deque(maxlen=reaction_ticks + 1)
        self._lead = 0.7 * reaction_ticks * DT  # people guess where a runner has got to, roughly
        self._moves = shipped_moves().by_name
        self._buttons: deque[str] = deque(maxlen=HABIT_LENGTH)
        self._last_move: str | None = None
        self._shot_was_near = False

    def look(self, view: FightView) -> bool:
        """Take in a tick. True if a new danger has just been noticed."""
        if view.round_tick == 0:
            self._views.clear()
        self._views.append(view)
        late = self._views[0]
        self.me, self.opponent = view.me, late.opponent

        move = late.opponent.move
        new_attack = move != self._last_move and late.opponent.attacking
        self._last_move = move
        if new_attack and move in self._moves and not self._moves[move].follows:
            self._buttons.append(self._moves[move].button)
        shot_is_near = bool(late.shots) and self.shot_is_near
        new_shot = shot_is_near and not self._shot_was_near
        self._shot_was_near = shot_is_near
        return new_shot or (new_attack and self.gap < 2.6)

    @property
    def _offset(self) -> float:
        return self.opponent.x + self.opponent.vx * self._lead - self.me.x

    @property
    def toward(self) -> int:
        offset = self._offset
        return 1 if offset > 0 else -1 if offset < 0 else self.me.facing

    @property
    def gap(self) -> float:
        return abs(self._offset)

    @property
    def rise(self) -> float:
        """How far above us the opponent is."""
        return self.opponent.y - self.me.y

    @property
    def room_behind(self) -> float:
        return self._views[-1].stage.right + self.me.x * self.toward

    @property
    def shot_is_near(self) -> bool:
        """It will be here in a fifth of a second, going by where it was seen."""
        return any(
            not shot.mine and 0 < (self.me.x - shot.x) / shot.vx < 0.45
            for shot in self._views[0].shots
        )

    @property
    def mashed_button(self) -> str | None:
        mashing = len(self._buttons) == HABIT_LENGTH and len(set(self._buttons)) == 1
        return self._buttons[0] if mashing else None
