"""Two volunteers fight and are recorded. Then their ghosts fight in masks, and the room votes."""

import random
from collections.abc import Sequence

from game.fighter import TICKS_PER_SECOND, Length, load_stage
from game.fights import PEOPLE, Contestant, MatchRunner, fresh_seed, ghost_fighter
from game.ghost.library import Ghost, lookup
from game.ghost.recording import attended_ticks
from game.input.players import Human
from game.meetup.tournament import victor
from game.ui.core import App
from game.ui.core.kit import Canvas, Key, theme, widgets
from game.ui.fighter.colors import look_of, told_apart
from game.ui.fighter.fight.display import MatchDisplay
from game.ui.fighter.fight.people import KEYS_BAND, KEYS_HEIGHT, draw_keys
from game.ui.fighter.fight.scene import FightScene
from game.ui.fighter.guess.ballot import LETTERS, Ballot
from game.ui.fighter.guess.games import MaskedFight
from game.ui.fighter.studio import Recorded
from game.ui.meetup.alone import Card, Enter

DUEL_SECONDS = 45
MASKED_ROUND = Length(1, 20)


def two_people(app: App, names: Sequence[str]) -> MatchDisplay:
    """Each wears the colours that their ghost will have."""
    first, second = (
        Contestant(name, "person", Human(player), who)
        for name, player, who in zip(names, app.players.pair, PEOPLE, strict=True)
    )
    looks = told_apart(*(look_of(name, ghostly=False) for name in names))
    display = MatchDisplay(app, MatchRunner(first, second, load_stage()), looks=looks, endless=True)
    display.renderer.camera.frame.height -= KEYS_HEIGHT
    return display


class Duel(FightScene):
    def __init__(self, app: App, names: Sequence[str], enter: Enter) -> None:
        display = two_people(app, names)
        for side, name in enumerate(names):
            display.runner.record(side, lookup.path_for(name))
        super().__init__(app, display.runner, display)
        self._enter = enter
        app.sound.play("go")

    def update(self) -> None:
        super().update()
        left = DUEL_SECONDS - len(self.runner.take_writers[0].recorder) // TICKS_PER_SECOND
        self.display.hud.clock = widgets.clock(left)
        if left <= 0:
            self.finish()

    def draw_more(self, canvas: Canvas) -> None:
        if self.runner.match.tick < 3 * TICKS_PER_SECOND:
            canvas.text("Recording. Fight!", (640, 230), 64, theme.AMBER, "black", "center")
        canvas.rect(KEYS_BAND, theme.fade(theme.DEEP, 0.6))
        for side, who in enumerate(self.runner.contestants):
            color = self.display.renderer.looks[side].body
            draw_keys(canvas, self.app.players, who.who, side, who.name, color)

    def finish(self) -> None:
        """If only one of them played, the turn goes on as theirs alone."""
        played = [
            Recorded(writer.ghost.name, Ghost((writer.take(),)), writer, self.runner.match.stage)
            for writer in self.runner.take_writers
            if attended_ticks(writer.recorder.recording())
        ]
        self.app.close(self, resume=not played)
        if len(played) == 2:
            self.app.push(Masks(self.app, played, self._enter))
        elif played:
            self.app.push(Card(self.app, played[0], self._enter))


class Masks(MaskedFight):
    def __init__(self, app: App, pair: Sequence[Recorded], enter: Enter) -> None:
        super().__init__(app)
        self._pair, self._enter = pair, enter
        self.sides = sides = random.sample(pair, 2)
        self.question = f"Which is {pair[0].name}’s ghost?"
        a, b = (ghost_fighter(LETTERS[i], sides[i].ghost, fresh_seed()) for i in (0, 1))
        looks = told_apart(look_of(pair[0].name), look_of(pair[1].name))
        self.begin(
            MatchRunner(a, b, pair[0].stage, MASKED_ROUND),
            Ballot(app, "pairs", sides.index(pair[0]), scripted=False),
            [(f"{each.name}’s ghost", looks[pair.index(each)]) for each in sides],
        )

    def keys(self) -> Sequence[Key]:
        """Not `menu.back`, which on a pad is a button that the two were just hammering."""
        vote = self.ballot.keys(self._show_cards, "see your styles") if self.voting else ()
        return [*vote, Key("fight.pause", "skip", self._show_cards)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.display.phase != "over":
            text = f"Hands off, and watch. {self.question}"
            canvas.text(text, (640, 640), theme.HEADING, theme.AMBER, "black", "center", 1200)

    def leave(self) -> None:
        """If the fight was cut short, whoever had dealt more damage has won."""
        side = victor(self.display.runner)
        self._enter([self.sides[side].writer, self.sides[1 - side].writer])

    def _show_cards(self) -> None:
        self.app.replace(self, Card(self.app, self._pair[1]))
        self.app.push(Card(self.app, self._pair[0]))
