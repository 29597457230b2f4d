"""The things that a player could do instead, made from the moves' data, and how to play each."""

from typing import NamedTuple

from game.bots.perception import Perception
from game.bots.plans import AIMS
from game.bots.script import AWAY, TOWARD, Hold, Script, Steps
from game.fighter.inputs import NO_BUTTONS, Button
from game.fighter.moves import Combo, FighterMove, shipped_moves

MOVEMENT_TICKS = 24
BEAT = 12  # ticks from one press to the next, at a person's quickest
LONGEST_COMBO = 3  # moves: what a person can keep in mind


class Answer(NamedTuple):
    """Something to do instead. It is keys pressed blind, so what is tested is what is shown."""

    words: str
    action: str = ""  # how it begins, as a choice is named
    combo: Combo = ()
    way: int = 0  # for a combo, a step that comes first
    button: Button = NO_BUTTONS

    @property
    def presses(self) -> list[Hold]:
        """Return the presses in order, each with the ticks until the next."""
        if not self.combo:
            return [Hold(MOVEMENT_TICKS, self.way, 0, self.button)]
        presses = [Hold(BEAT, self.way)] if self.way else []
        for last, move in zip((None, *self.combo), self.combo, strict=False):
            if last and last.jumps_into(move):
                presses.append(Hold(2 * BEAT, TOWARD, buttons=Button.JUMP))
            ticks = max(BEAT, move.startup + BEAT // 2)
            presses.append(Hold(ticks, 0, AIMS[move.aim], Button[move.button.upper()]))
        return presses

    def script(self, late: int = 0) -> Script:
        """Return a controller that plays this once, so many ticks late, and then stands still."""

        def plan(senses: Perception) -> Steps:
            if late:
                yield Hold(late)
            for press in self.presses:
                yield press._replace(ticks=press.ticks - 2)
                yield Hold(2, press.x)

        return Script(plan, once=True)


MOVEMENTS = (
    Answer("Wait, and see what they do"),
    Answer("Back away", way=AWAY),
    Answer("Dash away", "dash away", way=AWAY, button=Button.DASH),
    Answer("Dash past them", "dash in", way=TOWARD, button=Button.DASH),
    Answer("Jump away", "jump", way=AWAY, button=Button.JUMP),
    Answer("Jump over them", "jump", way=TOWARD, button=Button.JUMP),
)


def openings(grounded: bool) -> list[Answer]:
    """Return every move that can begin here, with its most damaging combo."""
    places = ("any", "ground" if grounded else "air")
    moves = [m for m in shipped_moves().by_name.values() if m.where in places and not m.follows]
    at_once = [opening(move) for move in moves]
    # A step would spoil the timing of a jump after them.
    blows = (a for a in at_once if a.combo[0].is_attack and not a.combo[0].shot)
    blows = (a for a in blows if all(press.buttons != Button.JUMP for press in a.presses))
    return at_once + [
        answer._replace(words=f"Step in, then {_in_words(answer.combo)}", way=TOWARD)
        for answer in blows
    ]


def opening(move: FighterMove) -> Answer:
    combo = max(
        shipped_moves().combos(move, LONGEST_COMBO),
        key=lambda combo: sum(move.damage for move in combo),
    )
    if not move.is_attack:
        return Answer(move.name.capitalize(), move.name, combo)
    words = f"Use the {_in_words(combo)}"
    return Answer(words, move.name, combo)


def follow_ups(move: FighterMove) -> list[Answer]:
    """Return every combo that goes on from this move, which is pressed again as its first."""
    combos = shipped_moves().combos(move, LONGEST_COMBO)
    return [Answer(f"Go on at once: {_in_words(each)}", combo=each) for each in combos if each[1:]]


def _in_words(combo: Combo) -> str:
    return " → ".join(move.name for move in combo)
