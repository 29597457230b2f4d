"""A tip's advice with the keys for it, since a beginner does not know the moves by name."""

from game.coach.tips import Tip
from game.input.player import BUTTON_ACTIONS
from game.input.players import Players
from game.ui.core.kit.hints import keys_for


def remedy_with_keys(players: Players, tip: Tip) -> str:
    keys = []
    for aim, button in tip.advice.answer.presses:
        stick = "" if aim == "any" else keys_for(players, f"fighter.{aim}") + "+"
        keys.append(stick + keys_for(players, BUTTON_ACTIONS[button]))
    return tip.remedy + f"   ({', '.join(keys)})" * bool(keys)
