"""The usual fight: it is coached, goes into the player's record, and offers a rematch."""

from functools import partial

from game.fighter import Stage
from game.fights import Contestant, MatchRunner, fresh_seed, ghost_fighter
from game.fights.debrief import MatchDebriefs
from game.fights.lessons.lesson import Student
from game.fights.lessons.topics import least_known
from game.fights.primer import Primer
from game.fights.progress.entry import MatchEntry, own_opponent
from game.fights.progress.record import Record
from game.fights.progress.taking_back import PlayedMatch
from game.ghost.library import manage, read_ghost
from game.ghost.live import LiveGhost
from game.ghost.player import RivalGhost
from game.ghost.rating.dial import TOP_LEVEL
from game.store.formats import Change
from game.ui.core import App, Dialog
from game.ui.core.kit import Canvas, Item, Key, theme
from game.ui.fighter.fight.brain_panel import GhostSwitches
from game.ui.fighter.fight.lesson import Classroom, Teaching
from game.ui.fighter.fight.people import person
from game.ui.fighter.fight.prompt import Prompt
from game.ui.fighter.fight.results import TIPS, Results
from game.ui.fighter.fight.scene import FightScene
from game.ui.fighter.fight.thats_me import ThatsMe
from game.ui.fighter.replay.scene import COACH_SECONDS
from game.ui.fighter.who_is_playing import take_back

NEWCOMER_MATCHES = 3  # in which each sign is explained, the first time that it is about them
SIGNS = {
    "stale": "Stale: misses and repeats weaken your attacks. Pause, or vary them.",
    "charge": "Charged: your next attack hits harder.",
    "punish": "Punished: you were hit while recovering from a move, which hurts more.",
    "stall warning": "Stalling: running away with the lead will cost you health.",
    "slip": "No grip: land before you jump off a wall again.",
    "break free": "Free: a long combo ends by itself.",
    "tech": "Tech: a jump just before landing kept you on your feet.",
    "parry": "Parry: they stagger, so hit back now.",
}


class MatchScene(FightScene):
    """A whole match, which ends in results and coaching.

    It `teaches` the player's ghost if they play as themselves, unlike a volunteer.
    """

    def __init__(self, app: App, runner: MatchRunner, teaches: bool = False) -> None:
        if teaches:
            with app.saving():
                runner.teach(app.profile)
        super().__init__(app, runner)
        self._teaches = teaches
        self._switches = GhostSwitches(app, runner, lambda: self.brain)
        self._truce = next((who.truce for who in runner.contestants if who.truce), None)
        self.prompt = Prompt(app, Primer(self._truce.used)) if self._truce else None
        self.coaching = MatchDebriefs(runner)
        self._record = app.records.of(app.profile)
        self._match = self._new_match()
        self._unsaved: list[PlayedMatch] = []  # earlier matches, until their takes are saved
        self._explains = self._record.read().matches < NEWCOMER_MATCHES
        self._offers_lesson = self._record.read().matches == 0
        self._opponent = own_opponent(runner, app.profile)
        self.counts = bool(self._opponent)  # toward the player's record
        self.entry: MatchEntry | None = None
        own = (side for side, who in enumerate(runner.contestants) if who.own and who.ghost)
        self.thats_me = next((ThatsMe(self.conductor, side) for side in own), None)

    def update(self) -> None:
        super().update()
        if self.thats_me:
            self.thats_me.update()
            if self.brain and self.brain.who.own and (marked := self.thats_me.marked):
                self.brain.show(marked)
        for sign in self.conductor.shown:
            if self._explains and sign.kind in SIGNS and self.runner.contestants[sign.side].you:
                self.app.notices.explain(SIGNS[sign.kind])
        if self.runner.match.round_over and self.app.notices.toast_text in SIGNS.values():
            self.app.notices.toast("")  # the end of a round has the screen to itself
        if self.prompt and self.conductor.phase == "fight":
            self.prompt.update()
        if self.runner.match.over:  # the coach thinks while the loser falls
            if self.counts and not self.entry:
                self._enter_result()  # first, since it tells the coach of earlier cures
            self.coaching.work(COACH_SECONDS)

    def tools(self) -> list[Key]:
        tools = [*self._switches.keys(), self.hitbox_key()]
        if self._truce:  # they work in a first fight too, but a newcomer has enough to read
            tools = [key._replace(words="") for key in tools]
        return [*super().tools(), self.brain_key(), *tools]

    def draw_more(self, canvas: Canvas) -> None:
        if not (self._truce and self.prompt and self.conductor.phase == "fight"):
            return
        frame = self.conductor.renderer.camera.frame
        if self._truce.used.moved_and_struck or self.hitboxes:
            if not self.app.notices.toast_text:  # which stands in the same place
                self.prompt.draw_small(canvas, frame)
        elif not self.conductor.calling:
            self.prompt.draw_large(canvas, frame, "Your ghost copies you. It attacks once you do.")

    # Pausing and ending

    def pause_items(self, dialog: Dialog) -> list[Item]:
        return self._switches.items()

    def finish(self) -> None:
        items = self.result_items()
        if self.entry or any(writer.saved for writer in self.runner.take_writers):
            items.insert(-1, Item("Take this match back", self._take_back))
        debriefs = self.coaching.debriefs()
        saved = next((writer.path for writer in self.runner.take_writers if writer.saved), None)
        copied = self.thats_me.panel(self.app.settings, TIPS, saved) if self.thats_me else None
        self.app.push(Results(self.app, self.conductor, items, debriefs, self.entry, copied))

    def result_items(self) -> list[Item]:
        own = (who.live for who in self.runner.contestants if who.own and who.live)
        rival = [Item("Fight your rival", partial(self._fight_rival, live)) for live in own]
        harder = [
            Item(f"Next: level {who.rival.level + 1}", partial(self._next_level, who.rival))
            for who in self.runner.contestants
            if who.rival and who.rival.level < TOP_LEVEL and self.entry and self.entry.won
        ]
        lesson = [
            Item("Teach it a trick", partial(self._teach, who, who.live), color=theme.CYAN)
            for who in self.runner.contestants
            if self._offers_lesson and who.own and who.live and not who.live.ghost.frozen
        ]
        rematch = Item("Rematch", self.rematch)
        return [*harder, rematch, *lesson, *rival, Item("Leave", self.close)]

    def _teach(self, who: Contestant, live: LiveGhost) -> None:
        """Begin the lesson that the ghost knows least. A guest's ghost stays in memory."""
        path = who.saves_to
        ghost = read_ghost(path) if path and path.exists() else live.seen_so_far()
        student = Student(self.app.profile.name, ghost, path)
        room = Classroom(student, self.runner.match.stage, fight_student)
        topic = least_known(live.recall.memory.reactions)
        self.app.replace(self, Teaching(self.app, room, topic))

    def _next_level(self, rival: RivalGhost) -> None:
        rival.turn_to(rival.level + 1)
        self.rematch()

    def _fight_rival(self, live: LiveGhost) -> None:
        """Fight a rival made from what the live ghost has seen, so that a guest has one too."""
        level = self._record.read().rival_level
        rival = self.app.profile.own_rival(fresh_seed(), level, live.seen_so_far())
        runner = MatchRunner(person(self.app.players), rival, self.runner.match.stage)
        self.app.replace(self, MatchScene(self.app, runner, teaches=True))

    def _take_back(self) -> None:
        """Take the match back.

        The fight ends too, since the ghost in it has already learned from the match.
        """
        self.close()
        for writer in self._match.writers:
            if writer.saved and writer is not self._match.own:  # as `fight --record` makes
                manage.drop_take(writer.path, writer.saved.id)
        take_back(self.app, self._record, self._match.id)

    def rematch(self) -> None:
        self.app.close(self.app.scene)
        self._enter_tips()
        self.entry = None
        self._match.end()
        self._unsaved.append(self._match)
        if self._teaches and not self._match.own:  # a damaged file may have been mended by now
            with self.app.saving():
                self.runner.teach(self.app.profile)
        self._match = self._new_match()
        self.save()
        self.coaching.start_over()
        if self.thats_me:
            self.thats_me.start_over()
        self.conductor.rematch()

    def leave(self) -> None:
        super().leave()
        self._enter_tips()

    def save(self) -> None:
        for match in (*self._unsaved, self._match):
            for writer in match.writers:
                with self.app.saving():
                    writer.save()
            with self.app.saving():
                match.note_take()
        self._unsaved = [match for match in self._unsaved if not match.is_saved]

    def _new_match(self) -> PlayedMatch:
        ghost = self._record.ghost
        own = self.runner.own_writer(ghost.path) if ghost else None
        return PlayedMatch(self._record, self.runner.take_writers, own)

    # The player's record

    def changes(self, entry: MatchEntry) -> list[Change[Record]]:
        """Return whatever else this match changes in the record."""
        return []

    def wait(self) -> None:
        if self.entry and self.entry.tips_ready:
            self._enter_tips()

    def _enter_result(self) -> None:
        app = self.app
        coach = self.coaching.debriefs()[0].coach
        self.entry = MatchEntry(self._record, self._opponent, self.runner, coach, self._match.id)
        with app.saving():
            self.entry.save(*self.changes(self.entry))

    def _enter_tips(self) -> None:
        if self.entry and self.entry.lacks_tips:
            with self.app.saving():
                self.entry.add_tips()


def fight_student(app: App, student: Student, stage: Stage) -> MatchScene:
    """Return a fight against a ghost that has had a lesson. Only the player's own learns on."""
    path = student.path
    is_own = path is not None and path == app.profile.path and path.exists()
    if is_own:
        opponent = app.profile.own_ghost(fresh_seed())
    else:
        opponent = ghost_fighter(student.name, student.ghost, fresh_seed())
    return MatchScene(app, MatchRunner(person(app.players), opponent, stage), teaches=is_own)
