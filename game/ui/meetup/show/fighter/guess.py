"""Two clips, of which one is a ghost: the presenter's, if they have played for long enough."""

import random

from game.meetup.guessing import CLIP_SECONDS, line_up
from game.store import UserError
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas
from game.ui.fighter.guess.ballot import LETTERS
from game.ui.fighter.guess.games import Clips, GuessByClips
from game.ui.meetup.show.chapter import PICTURE, Chapter, Kept, Slide
from game.ui.meetup.show.fighter.fights import scripted_ghost


class GuessWhichOne(Chapter):
    title = "Guess which one is me"
    slides = (
        Slide("One amber fighter is {who}, and the other a ghost. Which?", 2 * CLIP_SECONDS),
        Slide("{letter} was {who}. The ghost had never seen that clip.", 7),
    )

    def __init__(self, app: App, seed: int, kept: Kept) -> None:
        super().__init__(app, seed, kept)
        rng = random.Random(seed)
        try:
            self._who, self._ghost = "the presenter", kept.presenter
            lineup = line_up(self._ghost, "recall", rng)
        except UserError:  # too little of their play
            style = rng.choice(("rushdown", "jumper", "counter"))
            self._who, self._ghost = "a script", scripted_ghost(style, seed)
            lineup = line_up(self._ghost, "recall", rng)
        self.clips = Clips(lineup, app.settings, PICTURE.inflate(-32, -28))

    @property
    def caption(self) -> str:
        return super().caption.format(who=self._who, letter=LETTERS[self.clips.lineup.real])

    def turn_to(self, slide: int) -> None:
        super().turn_to(slide)
        self.clips.revealed = slide > 0

    def update(self) -> None:
        self.clips.update()

    def draw(self, canvas: Canvas) -> None:
        self.clips.draw(canvas)

    def take_over(self) -> Scene:
        """The room votes on the pair that it has been watching."""
        pair = self.clips.lineup
        self._vote = GuessByClips(self.app, self._who, self._ghost, "recall", self.seed + 1, pair)
        return self._vote

    def resume(self) -> None:
        if self._vote.clips.revealed or self._vote.clips.lineup is not self.clips.lineup:
            self.turn_to(1)
