"""The things that a player could do instead, made from the moves' data, and how to play each."""

from collections.abc import Iterator
from typing import NamedTuple

from game.coach.estimate import AIMS
from game.fighter import feel
from game.fighter.inputs import NEUTRAL, NO_BUTTONS, Button, InputFrame
from game.fighter.moves import JUMP_CANCEL, THRUST_LEAD, FighterMove, shipped_moves
from game.fighter.view import FightView
from game.ghost.recording.recording import frame_of

TOWARD, AWAY = 1, -1
MOVEMENT_TICKS = 24
PATIENCE = 24  # ticks spent getting within reach, after which the attack is left out
LONGEST_COMBO = 3  # moves: what a person can keep in mind

Combo = tuple[FighterMove, ...]


class Answer(NamedTuple):
    words: str
    action: str = ""  # how it begins, as a choice is named
    combo: Combo = ()  # each move is pressed only if the one before it has hit
    way: int = 0
    button: Button = NO_BUTTONS

    @property
    def presses(self) -> list[tuple[str, Button]]:
        """What the hands do, in order: each press with its aim."""
        presses = [("any", self.button)] if self.button else []
        for last, move in zip((None, *self.combo), self.combo, strict=False):
            presses += [("any", Button.JUMP)] * bool(last and _needs_jump(last, move))
            presses.append((move.aim, Button[move.button.upper()]))
        return presses


MOVEMENTS = (
    Answer("Wait, and see what they do"),
    Answer("Back away", way=AWAY),
    Answer("Dash away", "dash away", way=AWAY, button=Button.DASH),
    Answer("Dash past them", "dash in", way=TOWARD, button=Button.DASH),
    Answer("Jump away", "jump", way=AWAY, button=Button.JUMP),
    Answer("Jump over them", "jump", way=TOWARD, button=Button.JUMP),
)


def openings(grounded: bool) -> list[Answer]:
    """Every move that can begin here, with its most damaging combo."""
    places = ("any", "ground" if grounded else "air")
    moves = [m for m in shipped_moves().by_name.values() if m.where in places and not m.follows]
    return [opening(move) for move in moves]


def opening(move: FighterMove) -> Answer:
    combo = max(_combos(move), key=lambda combo: sum(move.damage for move in combo))
    if not move.is_attack:
        return Answer(move.name.capitalize(), move.name, combo)
    words = f"Use the {move.name}" if move.shot else f"Get in reach, then {_in_words(combo)}"
    return Answer(words, move.name, combo)


def follow_ups(move: FighterMove) -> list[Answer]:
    """Every way to go on from a hit with this move."""
    answers = []
    for combo in _combos(move):
        if rest := combo[1:]:
            lead = "Jump after them with" if _needs_jump(move, rest[0]) else "Go on with"
            answers.append(Answer(f"{lead} {_in_words(rest)}", combo=rest))
    return answers


def reach(move: FighterMove) -> float:
    """The widest gap between two fighters at which this move lands."""
    if move.shot or not move.hitbox:
        return float("inf")
    lunge = move.thrust[0] * THRUST_LEAD * feel.DT if move.thrust else 0
    return move.hitbox.x + move.hitbox.width / 2 + feel.HALF_WIDTH + lunge


class Performer:
    """A controller that plays one answer and then stands still."""

    def __init__(self, answer: Answer) -> None:
        self.done = False
        self._frames = self._combo(answer.combo) if answer.combo else self._movement(answer)

    def decide(self, view: FightView) -> InputFrame:
        self._view = view
        frame = next(self._frames, None)
        self.done = frame is None
        return frame or NEUTRAL

    def _movement(self, answer: Answer) -> Iterator[InputFrame]:
        yield from [frame_of(answer.way * self._view.toward, 0, answer.button)] * MOVEMENT_TICKS

    def _combo(self, combo: Combo) -> Iterator[InputFrame]:
        for move in combo:
            during = shipped_moves().by_name.get(self._view.me.move or "")
            if during is None or _needs_jump(during, move):
                yield from self._close_in(move, Button.JUMP if during else NO_BUTTONS)
                if not self._reaches(move):
                    return
            yield frame_of(0, AIMS[move.aim], Button[move.button.upper()])
            yield from self._until_it_hits(move)
            if self._view.me.move != move.name:
                return
        while self._view.me.move:
            yield NEUTRAL

    def _close_in(self, move: FighterMove, held: Button) -> Iterator[InputFrame]:
        for _ in range(PATIENCE * (2 if held else 1)):
            if self._reaches(move) and not (held and self._view.me.grounded):
                return
            too_far = abs(self._view.opponent.x - self._view.me.x) > reach(move) / 2
            yield frame_of(self._view.toward * too_far, 0, held)

    def _until_it_hits(self, move: FighterMove) -> Iterator[InputFrame]:
        for _ in range(feel.INPUT_BUFFER + feel.hitstop(feel.HEALTH // 4)):
            if self._view.me.move == move.name:
                break
            yield NEUTRAL
        while self._view.me.move == move.name and self._view.me.since_hit:
            yield NEUTRAL

    def _reaches(self, move: FighterMove) -> bool:
        me, opponent = self._view.me, self._view.opponent
        if move.shot or not move.hitbox:
            return True
        rise = max(0, opponent.y + opponent.vy * move.startup * feel.DT) - me.y
        level = (
            abs(rise + feel.HEIGHT / 2 - move.hitbox.y) <= (feel.HEIGHT + move.hitbox.height) / 2
        )
        return level and abs(opponent.x - me.x) <= reach(move)


def _combos(move: FighterMove, most: int = LONGEST_COMBO) -> Iterator[Combo]:
    """The move alone, and with everything that the data lets follow it."""
    yield (move,)
    for other in shipped_moves().by_name.values() if most > 1 else ():
        chased = _needs_jump(move, other) and other.aim == "any" and other.button == "light"
        if other.follows == move.name or other.name in move.on_hit or chased:
            yield from ((move, *rest) for rest in _combos(other, most - 1))


def _needs_jump(move: FighterMove, then: FighterMove) -> bool:
    return JUMP_CANCEL in move.on_hit and move.where == "ground" and then.where == "air"


def _in_words(combo: Combo) -> str:
    return " → ".join(move.name for move in combo)
