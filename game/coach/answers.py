"""The things that a player could do instead, made from the moves' data, and how to play each."""

from typing import NamedTuple

from game.bots.combos import perform
from game.bots.perception import Perception
from game.bots.script import AWAY, TOWARD, Hold, Script, Steps
from game.fighter.inputs import NO_BUTTONS, Button
from game.fighter.moves import Combo, FighterMove, shipped_moves

MOVEMENT_TICKS = 24
LONGEST_COMBO = 3  # moves: what a person can keep in mind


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
            presses += [("any", Button.JUMP)] * bool(last and last.jumps_into(move))
            presses.append((move.aim, Button[move.button.upper()]))
        return presses

    def script(self) -> Script:
        """A controller that plays it once, and then stands still."""
        return Script(self._plan, once=True)

    def _plan(self, senses: Perception) -> Steps:
        if self.combo:
            yield from perform(senses, self.combo)
        else:
            yield Hold(MOVEMENT_TICKS, self.way, 0, self.button)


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
    combo = max(
        shipped_moves().combos(move, LONGEST_COMBO),
        key=lambda combo: sum(move.damage for move in combo),
    )
    if not move.is_attack:
        return Answer(move.name.capitalize(), move.name, combo)
    words = f"Use the {move.name}" if move.shot else f"Get in reach, then {_in_words(combo)}"
    return Answer(words, move.name, combo)


def follow_ups(move: FighterMove) -> list[Answer]:
    """Every way to go on from a hit with this move."""
    answers = []
    for combo in shipped_moves().combos(move, LONGEST_COMBO):
        if rest := combo[1:]:
            lead = "Jump after them with" if move.jumps_into(rest[0]) else "Go on with"
            answers.append(Answer(f"{lead} {_in_words(rest)}", combo=rest))
    return answers


def _in_words(combo: Combo) -> str:
    return " → ".join(move.name for move in combo)
