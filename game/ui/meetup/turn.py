"""A turn in the queue. Two volunteers fight, and then their ghosts do, in masks. Someone alone
fights their own ghost. Each sees their card, where one of a pair may ask for that fight too."""

import random
from collections.abc import Callable, Sequence
from functools import partial

from game.fighter import TICKS_PER_SECOND, Length, load_stage
from game.fights import PEOPLE, Contestant, MatchRunner, fresh_seed, ghost_fighter
from game.ghost.library import Ghost, TakeWriter, lookup
from game.ghost.recording import attended_ticks
from game.input.players import Human
from game.meetup.evening import note_yes
from game.meetup.tournament import victor
from game.ui.core import App
from game.ui.core.kit import Canvas, Item, Key, theme, widgets
from game.ui.fighter.colors import look_of, told_apart
from game.ui.fighter.fight import MatchConductor
from game.ui.fighter.fight.match import MatchScene
from game.ui.fighter.fight.results import Results
from game.ui.fighter.guess.ballot import LETTERS, Ballot
from game.ui.fighter.guess.games import MaskedFight
from game.ui.fighter.library.share import open_share
from game.ui.fighter.studio import Recorded, Review, Session, Training

DUEL_SECONDS = 45
MASKED_ROUND = Length(1, 20)
LAST_ROUND = Length(1, 40)
PAIR_ROUND = Length(1, 20)  # shorter, since each of the two may ask for it
RESULT_TICKS = 8 * TICKS_PER_SECOND

Enter = Callable[[list[TakeWriter]], None]  # puts ghosts in the standings, the winner first


def two_people(app: App, names: Sequence[str]) -> MatchConductor:
    """Set up a fight of two people, each in the colours that their ghost will have."""
    first, second = (
        Contestant(name, "person", Human(player), who)
        for name, player, who in zip(names, app.players.pair, PEOPLE, strict=True)
    )
    looks = told_apart(*(look_of(name, ghostly=False) for name in names))
    return MatchConductor(app, MatchRunner(first, second, load_stage()), looks=looks, endless=True)


def _note_answers(session: Session) -> None:
    """Put those who said yes on the evening's page, as soon as each has a ghost."""
    for writer in session.runner.take_writers:
        if writer.saved and not writer.private:
            with session.app.saving():
                note_yes(writer.ghost.id)


class Solo(Training):
    """Records a volunteer who has come alone, against the sparring bot."""

    def __init__(self, app: App, name: str, enter: Enter) -> None:
        card = partial(Card, enter=enter)
        super().__init__(app, lookup.path_for(name), "sparring", load_stage(), then=card)

    def save(self) -> None:
        super().save()
        _note_answers(self)


class Duel(Session):
    """Records two volunteers as they fight each other."""

    def __init__(self, app: App, names: Sequence[str], enter: Enter) -> None:
        conductor = two_people(app, names)
        for side, name in enumerate(names):
            conductor.runner.record(side, lookup.path_for(name))
        super().__init__(app, conductor, DUEL_SECONDS)
        self._enter = enter

    def save(self) -> None:
        super().save()
        _note_answers(self)

    def finish(self) -> None:
        """End the duel. If only one of them played, the turn goes on as theirs alone."""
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
    """The masked fight between two volunteers' new ghosts."""

    def __init__(self, app: App, pair: Sequence[Recorded], enter: Enter) -> None:
        super().__init__(app)
        self._pair = pair
        self._enter = enter
        self.sides = sides = random.sample(pair, 2)
        question = f"Which is {pair[0].name}’s ghost?"
        a, b = (ghost_fighter(LETTERS[i], sides[i].ghost, fresh_seed()) for i in (0, 1))
        looks = told_apart(look_of(pair[0].name), look_of(pair[1].name))
        about = [lookup.entry(each.writer.path).id for each in pair]
        self.begin(
            MatchRunner(a, b, pair[0].stage, MASKED_ROUND),
            Ballot(app, question, "pairs", sides.index(pair[0]), scripted=False, ghosts=about),
            [(f"{each.name}’s ghost", looks[pair.index(each)]) for each in sides],
        )

    def keys(self) -> Sequence[Key]:
        """Return the keys, without `menu.back`: on a pad, the two were just hammering it."""
        vote = self.ballot.keys(self._show_cards, "see your styles") if self.voting else ()
        return [*vote, Key("fight.pause", "skip", self._show_cards)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.ballot.votes is not None:
            side = victor(self.conductor.runner)
            text = f"{self.sides[side].name}’s ghost won the fight"
            widgets.pill(canvas, text, (640, 264), self.conductor.renderer.looks[side].body, True)
        elif self.conductor.phase != "over":
            text = f"Hands off, and watch. {self.ballot.question}"
            canvas.text(text, (640, 640), theme.HEADING, theme.AMBER, "black", "center", 1200)

    def leave(self) -> None:
        """Enter both ghosts. If the fight was cut short, whoever dealt more damage has won."""
        side = victor(self.conductor.runner)
        self._enter([self.sides[side].writer, self.sides[1 - side].writer])

    def _show_cards(self) -> None:
        self.app.replace(self, Card(self.app, self._pair[1]))
        self.app.push(Card(self.app, self._pair[0]))


class Card(Review):
    """The screen that shows a volunteer their ghost's style card."""

    def __init__(self, app: App, recorded: Recorded, enter: Enter | None = None) -> None:
        """The ghost of one of a pair has fought already, and has been entered."""
        self._enter = enter
        super().__init__(app, recorded)

    def items(self) -> list[Item]:
        share = _share(self.app, self.recorded.writer)
        done = Item("I'm done", self.close)
        fight = Item("Fight your ghost", self.fight)
        return [fight, *share, done] if self._enter else [done, *share, fight]

    def leave(self) -> None:
        if self._enter:
            self._enter([self.recorded.writer])

    def fight(self) -> None:
        length = LAST_ROUND if self._enter else PAIR_ROUND
        last = LastFight(self.app, self.runner(length), self.recorded.writer)
        self.app.replace(self, last)


class LastFight(MatchScene):
    """The fight that ends a volunteer's turn."""

    def __init__(self, app: App, runner: MatchRunner, writer: TakeWriter) -> None:
        super().__init__(app, runner)
        self._writer = writer
        self._result: Results | None = None
        self._shown = 0  # ticks of the result, which goes by itself unless they look further

    def finish(self) -> None:
        items = [*_share(self.app, self._writer), Item("Next person, please", self.close)]
        self._result = Results(self.app, self.conductor, items)
        self.app.push(self._result)

    def wait(self) -> None:
        self._shown = self._shown + 1 if self.app.scene is self._result else 0
        if self._shown > RESULT_TICKS:
            self.close()


def _share(app: App, writer: TakeWriter) -> list[Item]:
    share = Item("Share: take it home", lambda: open_share(app, writer.path))
    return [share] if writer.saved else []
