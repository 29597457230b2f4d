"""The ladder beside the player's record, and a fight on one of its rungs."""

from pygame import FRect

from game.fights import fresh_seed
from game.fights.progress.entry import MatchEntry
from game.fights.progress.ladder import RIVAL, Ladder, Rung
from game.fights.progress.record import Record
from game.store.formats import Change
from game.ui.core import App, Form, confirmed
from game.ui.core.kit import Canvas, Item, Still, theme, widgets
from game.ui.fighter.colors import look_of
from game.ui.fighter.fight import person
from game.ui.fighter.fight.match import MatchScene
from game.ui.fighter.record_panel import draw_record
from game.ui.fighter.render import RIVAL as BOT_LOOK
from game.ui.fighter.render import RIVAL_GHOST, SCREEN, Look
from game.ui.fighter.render.statue import draw_statue
from game.ui.fighter.summit import draw_confetti, draw_summit

RUNGS = FRect(40, 100, 226, 440)
NEXT = FRect(278, 104, 234, 432)
RECORD = FRect(524, 100, 716, 548)


class LadderScene(Form):
    """The screen that shows the rungs and the record, and starts the next fight."""

    area = FRect(40, 556, 460, 96)
    row_height = 48

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resume()

    def resume(self) -> None:
        app = self.app
        self.ladder = Ladder(app.records, app.profile)
        self._record = self.ladder.stored.read()
        trouble = self.ladder.stored.trouble
        self._subtitle = f"Playing as {app.profile.name}"
        if app.profile.guest:
            self._subtitle += ": this lasts until the game closes"
        elif trouble:
            self._subtitle = f"Not saved: {trouble.path.name} {trouble.cause}"
        self._picture = Still()

    def draw(self, canvas: Canvas) -> None:
        self._picture.draw(canvas, SCREEN, (), lambda: self._paint(canvas))
        if RIVAL.id in self.ladder.climb.beaten:
            draw_confetti(canvas, self.app.players.state.tick)
        self.choices.draw(canvas)

    def items(self) -> list[Item]:
        climb = self.ladder.climb
        if RIVAL.id in climb.beaten:
            return [Item("Back to the title", self.close), Item("Climb again", self.resume)]
        name = "your rival" if self.ladder.next is RIVAL else self.ladder.next.name
        items = [Item(f"Fight {name}", self.fight)]
        if climb.beaten or climb.losses:
            text = "You go back to the first rung. The rest of your record stays."
            again = confirmed(self.app, "Start the ladder over?", text, "Start over", self._reset)
            items.append(Item("Start over", again, color=theme.DIM))
        return items

    def fight(self) -> None:
        self.app.push(LadderFight(self))

    def _reset(self) -> None:
        with self.app.saving():
            self.ladder.start_over()
        self.resume()

    def _paint(self, canvas: Canvas) -> None:
        canvas.backdrop()
        ladder = self.ladder
        climb = self.ladder.climb
        if RIVAL.id in climb.beaten:
            losses = "1 loss" if climb.losses == 1 else f"{climb.losses} losses"
            fighting = f"{widgets.clock(climb.seconds)} of fighting, and {losses}"
            widgets.title(canvas, "You have climbed the ladder!", fighting, 960)
            beaten = [(rung.name, _look_of(rung)) for rung in ladder.rungs]
            draw_summit(canvas, beaten, self.app.profile.name)
            return
        widgets.title(canvas, "Ladder and record", self._subtitle)
        self._paint_next(canvas, ladder.next)
        height = RUNGS.height / len(ladder.rungs)
        for x in (RUNGS.left + 8, RUNGS.right - 14):
            canvas.rect((x, RUNGS.top, 6, RUNGS.height), theme.LINE, radius=3)
        for i, rung in enumerate(ladder.rungs):
            box = FRect(RUNGS.x, RUNGS.bottom - (i + 1) * height, RUNGS.width, height)
            self._paint_rung(canvas, box.inflate(0, -height / 6), rung, i + 1)
        draw_record(canvas, RECORD, self._record)

    def _paint_next(self, canvas: Canvas, rung: Rung) -> None:
        look = _look_of(rung)
        rungs = self.ladder.rungs
        inside = widgets.panel(canvas, NEXT, look.body)
        x = inside.centerx
        floor = inside.bottom - 100
        room = NEXT.width - 20
        place = f"NEXT: {rungs.index(rung) + 1} OF {len(rungs)}"
        canvas.text(place, (x, inside.y + 14), theme.BODY, theme.AMBER, "black", "center")
        canvas.rect((inside.x, floor, inside.width, 6), look.body, radius=3)
        with canvas.clipped(NEXT.inflate(-4, -4)):
            draw_statue(canvas, look, (x - 10, floor), 150)
        canvas.text(rung.name, (x, floor + 42), 32, look.body, "black", "center", room)
        canvas.text(rung.kind, (x, floor + 78), theme.BODY, theme.DIM, anchor="center", width=room)

    def _paint_rung(self, canvas: Canvas, box: FRect, rung: Rung, number: int) -> None:
        beaten = rung.id in self.ladder.climb.beaten
        current = rung == self.ladder.next and not beaten
        color = theme.GREEN if beaten else theme.AMBER if current else theme.DIM
        tint = 0.2 if beaten or current else 0.0
        canvas.rect(box, theme.mix(theme.PANEL, color, tint), radius=10)
        canvas.rect(box, color if current else theme.LINE, radius=10, border=2)
        mark = "✓" if beaten else str(number)
        canvas.text(mark, (box.x + 28, box.centery), 24, color, "black", "center")
        ink = theme.PINK if rung is RIVAL else color if current else theme.TEXT
        canvas.text(rung.name, (box.x + 52, box.centery), 24, ink, "bold", width=box.width - 62)


def _look_of(rung: Rung) -> Look:
    if rung is RIVAL:
        return RIVAL_GHOST
    return look_of(rung.name) if rung.ghost else BOT_LOOK


class LadderFight(MatchScene):
    """A match on one rung, whose result counts toward the climb."""

    def __init__(self, screen: LadderScene) -> None:
        app = screen.app
        self._screen = screen
        self._ladder = screen.ladder
        self._rung = self._ladder.next
        super().__init__(app, self._ladder.runner(person(app.players), fresh_seed()), teaches=True)
        self.counts = True
        self._began = 0  # the tick: it counts on through a rematch

    def changes(self, entry: MatchEntry) -> list[Change[Record]]:
        ticks = self.runner.match.tick - self._began
        self._began = self.runner.match.tick
        if not any(writer.saved for writer in self.runner.take_writers):
            recording = self.coaching.debriefs()[0].coach.takes[0].recording
            self._ladder.stored.keep_unsaved(entry.match_id, recording)
        return [self._ladder.result(entry.won, ticks)]

    def result_items(self) -> list[Item]:
        back = Item("Leave", self.close)
        if not (self.entry and self.entry.won):
            return [Item("Try again", self.rematch), back]
        if self._rung is RIVAL:
            return [Item("To the top", self._reach_the_top), back]
        return [Item(f"Next: {self._ladder.next.name}", self._climb_on), back]

    def _climb_on(self) -> None:
        self.close()
        self._screen.fight()

    def _reach_the_top(self) -> None:
        self.close()
        self._screen.ladder = self._ladder
        self.app.sound.play("reveal")
