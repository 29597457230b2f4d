"""The tournament's screens: the entrants, the bracket, each match and the champion."""

import copy
from collections.abc import Callable, Sequence
from functools import partial

from game.fighter import HEALTH
from game.fights import MatchRunner, fresh_seed
from game.ghost.library import lookup
from game.meetup.evening import keep_tournament
from game.meetup.standings import tonights_ghosts
from game.meetup.tournament import FEWEST, MOST, EntrantError, Pairing, Tournament, fight_on
from game.store import FileError
from game.store.formats import Change
from game.ui.core import MIDDLE, App, Form, Scene, ask, confirmed
from game.ui.core.kit import Canvas, Item, Key, Still, theme, widgets
from game.ui.fighter.colors import look_of
from game.ui.fighter.fight import FightScene
from game.ui.fighter.fight.results import Results
from game.ui.fighter.library.card import Portrait
from game.ui.meetup.bracket import PICTURE, draw_bracket, draw_champion
from game.ui.meetup.evening_page import write_evening_page

SKIPPED_TICKS_A_FRAME = 10  # few enough to keep the window smooth


class Entrants(Form):
    """The evening's ghosts are ticked already."""

    title = "New tournament"
    subtitle = f"Tick {FEWEST} to {MOST} ghosts. The newest come first."
    area = MIDDLE
    row_height = 42
    boxed = True

    def __init__(self, app: App, then: Callable[[Tournament], object]) -> None:
        super().__init__(app)
        self._then = then
        usable = [entry for entry in lookup.entries() if not entry.damage]
        self._entries = sorted(usable, key=lambda entry: (entry.starter, -entry.changed))
        tonight = [entry.name for entry in tonights_ghosts()]
        starters = [e.name for e in self._entries if e.starter] if len(tonight) < FEWEST else []
        self.chosen = set((tonight + starters)[:MOST])
        self._list()

    def _list(self) -> None:
        ghosts = [
            Item(
                entry.name,
                partial(self._toggle, entry.name),
                "✓ in" if entry.name in self.chosen else "",
                color=look_of(entry.name).body if entry.name in self.chosen else theme.MUTED,
            )
            for entry in self._entries
        ]
        self.rows = [Item(f"Start with {len(self.chosen)}", self._start, color=theme.CYAN), *ghosts]

    def _toggle(self, name: str) -> None:
        self.chosen ^= {name}
        self._list()

    def _start(self) -> None:
        self._then(Tournament.draw(sorted(self.chosen), fresh_seed()))
        self.app.remove(self)


def open_tournament(app: App) -> None:
    """Carry on with the saved one, or draw a new one."""
    try:
        saved = Tournament.saved()
    except FileError as error:
        saved = None
        app.notices.toast(f"{error.path.name} {error.cause}")
    if saved:
        app.push(Bracket(app, saved))
    else:
        app.push(Entrants(app, lambda drawn: app.push(Bracket(app, drawn, new=True))))


class Bracket(Scene):
    """The screen that shows the bracket, and starts each match."""

    def __init__(self, app: App, tournament: Tournament, new: bool = False) -> None:
        super().__init__(app)
        self._stored = tournament.stored()
        self.unseen: MatchRunner | None = None  # a match that is being finished off screen
        self.skip_all = False
        self._still = Still()
        self._champion = Portrait()
        self._read()
        if new:
            self._start_over(tournament)

    def update(self) -> None:
        if not self._next:
            self._champion.figure.animate(1)
        elif self.unseen:
            if fight_on(runner := self.unseen, SKIPPED_TICKS_A_FRAME):
                self.settle(runner)
        elif self.skip_all:
            self._skip(self._next)

    def keys(self) -> Sequence[Key]:
        app = self.app
        play = []
        if not self._next:
            play.append(Key("menu.confirm", "write the evening's page", self._write_page))
        elif not self.skip_all:
            if not self.unseen:
                watch = partial(self._watch, self._next)
                skip = partial(self._skip, self._next)
                play.append(Key("menu.confirm", "watch", watch))
                play.append(Key("tournament.skip", "skip this match", skip))
            play.append(Key("tournament.skip_all", "skip to the champion", self._skip_to_the_end))
        draw = "Draw a new one", lambda: app.push(Entrants(app, self._start_over))
        new = confirmed(app, "A new tournament?", "It takes the place of this bracket.", *draw)
        play.append(Key("tournament.new", "new tournament", None if self.unseen else new))
        return [*play, self.back()]

    def _watch(self, pairing: Pairing) -> None:
        if runner := self._runner(pairing):
            self.app.push(TournamentMatch(self.app, runner, self))

    def _skip(self, pairing: Pairing) -> None:
        self.unseen = self._runner(pairing)

    def _skip_to_the_end(self) -> None:
        self.skip_all = True

    def _write_page(self) -> None:
        write_evening_page(self.app)

    def settle(self, runner: MatchRunner) -> None:
        self.unseen = None
        self._change(self.tournament.result(runner))

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        played = len(self.tournament.results)
        matches = len(self.tournament.entrants) - 1
        widgets.title(canvas, "Tournament", f"{played} of {matches} matches played")
        if self._next or not self.app.link:  # a QR code needs the room of the bracket
            shows = self._columns, self._next
            self._still.draw(canvas, PICTURE, shows, lambda: draw_bracket(canvas, *shows))
        if self._next:
            self._draw_next_match(canvas, self._next)
        else:
            draw_champion(canvas, self._champion, str(self._columns[-1][0]), self.app.link)

    def _draw_next_match(self, canvas: Canvas, pairing: Pairing) -> None:
        canvas.text("against", (640, 636), color=theme.DIM, anchor="center")
        for side, (x, anchor) in enumerate(((580, "midright"), (700, "midleft"))):
            color = look_of(pairing.names[side]).body
            canvas.text(pairing.names[side], (x, 634), 34, color, "black", anchor, 540)
            if self.unseen:
                health = self.unseen.match.fighters[side].health / HEALTH
                widgets.bar(canvas, (x if side else x - 300, 658, 300, 10), health, color, not side)

    def _runner(self, pairing: Pairing) -> MatchRunner | None:
        """Return a pairing's match, or None if a ghost is gone or damaged.

        No fault decides a match: only the host can.
        """
        skip_all, self.skip_all = self.skip_all, False  # or a fault would return on every tick
        try:
            runner = self.tournament.runner(pairing)
        except EntrantError as error:
            absent = pairing.names[error.side]
            other = pairing.names[1 - error.side]
            forfeit = f"Let {other} go through", partial(self._forfeit, error.side)
            text = f"{error} Bring it back and try again, or let it forfeit."
            ask(self.app, f"{absent} cannot play", text, ("Not now", None), forfeit)
            return None
        self.skip_all = skip_all
        return runner

    def _forfeit(self, side: int) -> None:
        self._change(self.tournament.forfeit(side))

    def _start_over(self, tournament: Tournament) -> None:
        self.skip_all = False
        if self.tournament.results:
            with self.app.saving():
                keep_tournament(self.tournament)
        tournament.follow_renames()
        self._change(lambda _: copy.deepcopy(tournament))

    def _change(self, change: Change[Tournament]) -> None:
        with self.app.saving():
            self._stored.change(change)
        self._read()
        self.app.sound.play("menu choose" if self._next else "win")

    def _read(self) -> None:
        self.tournament = self._stored.read()
        self.tournament.follow_renames()
        self._columns, self._next = self.tournament.bracket()


class TournamentMatch(FightScene):
    """A watched match. Nothing here may change a ghost, or watching would change the result."""

    def __init__(self, app: App, runner: MatchRunner, bracket: Bracket) -> None:
        super().__init__(app, runner)
        self._bracket = bracket

    def tools(self) -> list[Key]:
        return [Key("tournament.skip", "skip to the result", self._skip), self.brain_key()]

    def _skip(self) -> None:
        self._bracket.unseen = self.runner
        self.close()

    def finish(self) -> None:
        self._bracket.settle(self.runner)
        self.app.push(Results(self.app, self.conductor, [Item("Back to the bracket", self.close)]))
