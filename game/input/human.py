"""A person as a fighter's controller. The rules get the same frames as from a ghost or a bot."""

from game.fighter.inputs import NO_BUTTONS, Button, InputFrame
from game.fighter.view import FightView
from game.input.player import Player

BUTTON_ACTIONS = {button: f"fighter.{str(button.name).lower()}" for button in Button}


class Human:
    def __init__(self, player: Player) -> None:
        self.player = player
        self._held = self._owed = NO_BUTTONS

    def decide(self, view: FightView) -> InputFrame:
        held, self._owed = self._owed, NO_BUTTONS
        for button, action in BUTTON_ACTIONS.items():
            if self.player.pressed(action) and button in self._held:
                self._owed |= button  # up and down again within a tick: show the release first
            elif self.player.held(action):
                held |= button
        self._held = held
        x = self.player.axis("fighter.left", "fighter.right")
        y = self.player.axis("fighter.down", "fighter.up")
        return InputFrame(x, y, held)
