"""After the recording: a volunteer's card, and for someone alone, a fight with their ghost."""

from collections.abc import Callable

from game.fighter import TICKS_PER_SECOND, Length
from game.fights import MatchRunner
from game.ghost.library import TakeWriter
from game.ui.core import App, Dialog
from game.ui.core.kit import Item, Key
from game.ui.fighter.fight.brain_panel import GhostSwitches
from game.ui.fighter.fight.people import FIGHTER_KEYS
from game.ui.fighter.fight.results import Results
from game.ui.fighter.fight.scene import FightScene
from game.ui.fighter.library.share import Share
from game.ui.fighter.studio import Recorded, Review

RESULT_TICKS = 8 * TICKS_PER_SECOND
ONE_ROUND = Length(1, 40)

Enter = Callable[[list[TakeWriter]], None]  # puts ghosts in the standings, the winner first


class Card(Review):
    def __init__(self, app: App, recorded: Recorded, enter: Enter | None = None) -> None:
        """The ghost of one of a pair has fought already, and has been entered."""
        self._enter = enter
        super().__init__(app, recorded)

    def items(self) -> list[Item]:
        share, done = _share(self.app, self.recorded.writer), Item("I'm done", self.close)
        return (
            [Item("Fight your ghost", self.fight), *share, done] if self._enter else [done, *share]
        )

    def leave(self) -> None:
        if self._enter:
            self._enter([self.recorded.writer])

    def fight(self) -> None:
        last = LastFight(self.app, self.runner(ONE_ROUND), self.recorded.writer)
        self.app.replace(self, last)


class LastFight(FightScene):
    def __init__(self, app: App, runner: MatchRunner, writer: TakeWriter) -> None:
        super().__init__(app, runner)
        self._writer = writer
        self._switches = GhostSwitches(app, runner, lambda: self.brain)
        self._result: Results | None = None
        self._shown = 0  # ticks of the result, which goes by itself unless they look further

    def tools(self) -> list[Key]:
        return [*FIGHTER_KEYS, self.brain_key(), *self._switches.keys(), self.hitbox_key()]

    def pause_items(self, dialog: Dialog) -> list[Item]:
        return self._switches.items()

    def finish(self) -> None:
        done = Item("Next person, please", self.close)
        items = [*_share(self.app, self._writer), done]
        self._result = Results(self.app, self.display, lambda: items)
        self.app.push(self._result)

    def wait(self) -> None:
        self._shown = self._shown + 1 if self.app.scene is self._result else 0
        if self._shown > RESULT_TICKS:
            self.close()


def _share(app: App, writer: TakeWriter) -> list[Item]:
    share = Item("Share: take it home", lambda: app.push(Share(app, writer.path)))
    return [share] if writer.saved else []
