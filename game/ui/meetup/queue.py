"""Between turns: the standings, ghosts fighting, and the way in for the next volunteers."""

import random
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.fighter import TICKS_PER_SECOND, Length, load_stage, stage_names
from game.fights import MatchRunner, fresh_seed
from game.fights.contestants import studying_fighter
from game.ghost.library import Entry, TakeWriter
from game.ghost.library.file import reading_ghost
from game.meetup.standings import FORMAT, Standings, standings_path
from game.meetup.tournament import fight_on, victor
from game.spread import Job, Steps
from game.store import UserError
from game.store.formats import Change, Stored
from game.ui.core import App, Scene, confirmed, waiting
from game.ui.core.kit import Canvas, Column, Key, keys_for, theme, widgets
from game.ui.fighter.colors import look_of
from game.ui.fighter.fight import HandsOff, MatchConductor
from game.ui.fighter.render import SCREEN
from game.ui.fighter.title_fight import FRAME, TitleFight
from game.ui.meetup.evening_page import write_evening_page
from game.ui.meetup.sign_up import TURN, SignUp
from game.ui.meetup.turn import Masks

IDLE_TICKS = 30 * TICKS_PER_SECOND  # with no input, a turn is given up
VOTING_TICKS = 180 * TICKS_PER_SECOND  # but a room takes its time to vote
ONE_ROUND = Length(1, 20)
UNSEEN_TICKS_A_FRAME = 4
ROWS = 7
WORDS = FRect(50, 40, 410, 620)


class Queue(Scene):
    """A turn is played out in the scenes above it."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._stored = Stored(FORMAT, Standings(), standings_path)
        self._outdated = False  # the standings or the fight on show
        self._challenger = ""  # while its challenge is being fought
        self._waited = 0
        self._hands = HandsOff(app.players)
        self._sign_up = SignUp(app, self._enter)
        self.standings = Standings()
        self._table: dict[str, Entry] = {}
        self.fight: TitleFight | None = None  # until the first one is staged
        self._stage_fight()

    @property
    def _conductor(self) -> MatchConductor | None:
        return self.fight.conductor if self.fight else None

    def update(self) -> None:
        if self._staging.work(waiting.WORK_SECONDS) and self.fight:
            self.fight.update()
        self._waited = min(self._waited + 1, self.app.players.state.idle_ticks)
        self._hands.update()
        if self._staging.done and self._conductor and self._conductor.phase == "over":
            self._settle(self._conductor.runner)
            self._outdated = True
        if self._outdated:
            self._stage_fight()
        elif self.app.players.state.pointer.clicked:
            self.begin_turn()
        elif self._waited >= IDLE_TICKS and not (self._table or self._sign_up.waiting):
            self.close()

    def begin_turn(self) -> None:
        self._sign_up.begin()

    def wait(self) -> None:
        self._staging.work()
        conductor = self._conductor  # the next people did not wait for the challenge to end
        if self._challenger and conductor and fight_on(conductor.runner, UNSEEN_TICKS_A_FRAME):
            self._settle(conductor.runner)
        voting = any(isinstance(scene, Masks) for scene in self.app.scenes)
        if self.app.players.state.idle_ticks >= (VOTING_TICKS if voting else IDLE_TICKS):
            self.app.close_above(self)
            if not self._sign_up.waiting:
                self.app.notices.toast("Nobody pressed anything, so the turn has ended.")

    def resume(self) -> None:
        self._waited = 0
        self._hands = HandsOff(self.app.players)

    def recover(self) -> bool:
        self.fight = TitleFight(self.app)
        self._challenger = ""
        return True

    def keys(self) -> Sequence[Key]:
        keys = [Key("menu.confirm", "start", self.begin_turn)]
        if self._table:
            write = partial(write_evening_page, self.app)
            keys.append(Key("tournament.page", "write the evening's page", write))
        return self._hands.guard(*keys, self.back("leave", self._leave_question()))

    def _leave_question(self) -> Callable[[], None]:
        if not self._sign_up.waiting:
            return self.close
        text = f"{self._sign_up.waiting}, and would have to sign up again."
        return confirmed(self.app, "Leave the queue?", text, "Leave", self.close)

    def draw(self, canvas: Canvas) -> None:
        if not self.fight:
            canvas.backdrop()
            return
        self.fight.draw(canvas)
        if (conductor := self._conductor) and len(self._table) > 1:
            conductor.hud.draw(canvas)
            conductor.draw_call(canvas)
            if self._challenger:
                widgets.pill(canvas, "For the crown", (FRAME.centerx, 644), theme.AMBER, True)
        column = Column(canvas, WORDS)
        for words, color in ("Make your", theme.TEXT), ("own ghost", theme.CYAN):
            canvas.text(words, column.room(66).midleft, 64, color, "black")
        column.room(16)
        if self._table:
            self._draw_standings(column)
        elif self.app.scene is self:  # the dialog over it says the same
            column.words(TURN, size=30)
        start = f"Press {keys_for(self.app.players, 'menu.confirm')} to start"
        canvas.text(start, (WORDS.x, 604), theme.HEADING, theme.AMBER, "black")
        if self._sign_up.waiting:
            text = f"{self._sign_up.waiting}."
            canvas.text(text, (WORDS.x, 648), theme.LARGE, theme.GREEN, "bold", width=WORDS.width)

    def _draw_standings(self, column: Column) -> None:
        canvas = column.canvas
        standings = self.standings
        column.pair(f"TONIGHT'S GHOSTS: {len(self._table)}", "WINS", theme.MUTED)
        for each, entry in list(self._table.items())[:ROWS]:
            row = column.room(50)
            look = look_of(entry.name)
            canvas.circle((row.x + 14, row.centery), 14, look.scarf)
            canvas.circle((row.x + 14, row.centery), 9, look.body)
            at = (row.x + 40, row.centery)
            reigns = each == standings.reigning
            name = canvas.text(entry.name, at, 36, look.body, "black", width=240 if reigns else 320)
            if reigns:
                widgets.chip(canvas, "reigns", (name.right + 12, row.centery), theme.AMBER, True)
            wins = str(standings.wins[each])
            canvas.text(wins, row.midright, 36, weight="black", anchor="midright")

    def _stage_fight(self) -> None:
        self._outdated = False
        self._challenger = ""
        self._staging = Job(self._staging_fight())
        self._staging.work(waiting.WORK_SECONDS)

    def _staging_fight(self) -> Steps[None]:
        """Stage the challenge, if one is waiting, or else any two of tonight's ghosts."""
        standings = self._stored.read()
        table = standings.table()
        pair = [standings.reigning, standings.challenger]
        challenger = pair[1] if set(pair) <= table.keys() else ""
        conductor = None
        if len(table) > 1:
            entries = [table[i] for i in (pair if challenger else random.sample([*table], 2))]
            try:
                runner = yield from _matching(entries)
                conductor = MatchConductor(self.app, runner, SCREEN, FRAME, silent=not challenger)
            except UserError as error:  # the queue goes on, with the starters fighting
                self.app.notices.toast(str(error))
                table = {}
                challenger = ""
        fight = TitleFight(self.app, conductor)
        yield
        if self.fight and self.app.scene is self:
            self.app.fade()
        self.standings = standings
        self._table = table
        self.fight = fight
        self._challenger = challenger

    def _enter(self, writers: list[TakeWriter]) -> None:
        ids = [writer.ghost.id for writer in writers]
        if all(ids):  # one that could not be saved has none
            self._change(lambda standings: standings.enter(*ids))

    def _settle(self, runner: MatchRunner) -> None:
        challenger = self._challenger
        self._challenger = ""
        side = victor(runner)
        if challenger:
            self._change(lambda standings: standings.settle(challenger, won=side == 1))
            deed = "takes" if side else "keeps"
            self.app.notices.toast(f"{runner.contestants[side].title} {deed} the crown.")

    def _change(self, change: Change[Standings]) -> None:
        with self.app.saving():
            self._stored.change(change)
        self._outdated = True


def _matching(entries: Sequence[Entry]) -> Steps[MatchRunner]:
    """Return one round between two ghosts, on any stage."""
    fighters = []
    for entry in entries:
        ghost = yield from reading_ghost(entry.path)
        fighters.append((yield from studying_fighter(entry.name, ghost, fresh_seed())))
    yield
    first, second = fighters
    return MatchRunner(first, second, load_stage(random.choice(stage_names())), ONE_ROUND)
