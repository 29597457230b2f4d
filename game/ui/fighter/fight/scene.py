"""The fight screen."""

from collections.abc import Sequence
from functools import partial

from game.ai.controller import Explainer
from game.fights.contestants import PEOPLE
from game.fights.debrief import MatchDebriefs
from game.fights.fight import MatchRunner, fresh_seed
from game.fights.lesson import Lesson
from game.fights.progress.entry import MatchEntry, own_opponent
from game.fights.progress.record import Record
from game.ghost.live import LiveGhost
from game.ghost.player import GhostPlayer
from game.store.formats import Change
from game.store.writing import check_writable
from game.ui.core.app import App, Scene
from game.ui.core.dialog import Dialog
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import Hint
from game.ui.core.kit.menu import Item
from game.ui.core.options.scene import SettingsScene
from game.ui.core.options.seats import Seats, seat_summary
from game.ui.fighter.fight.brain_panel import BrainPanel
from game.ui.fighter.fight.display import MatchDisplay
from game.ui.fighter.fight.move_list import MoveList
from game.ui.fighter.fight.people import FIGHTER_HINTS, KEYS_BAND, KEYS_HEIGHT, draw_keys, person
from game.ui.fighter.fight.prompt import Prompt
from game.ui.fighter.fight.results import Results
from game.ui.fighter.fight.switches import SWITCHES, Switch
from game.ui.fighter.render.frame_data import draw_frame_data
from game.ui.fighter.replay.scene import COACH_SECONDS
from game.ui.fighter.rival.studying import Studying
from game.ui.fighter.who_is_playing import take_back


class FightScene(Scene):
    """A match with a rematch after it. Subclasses change how it ends, and what its pause offers."""

    leave_label = "Leave the fight"

    def __init__(self, app: App, runner: MatchRunner, display: MatchDisplay | None = None) -> None:
        super().__init__(app)
        self.runner = runner
        self.display = display or MatchDisplay(app, runner)
        self.display.on_round_end = self.save
        self.hitboxes = False
        self.brain: BrainPanel | None = None
        self._people = [who.who for who in runner.contestants if who.who in PEOPLE]
        self._explainers = [w for w in runner.contestants if isinstance(w.controller, Explainer)]
        self._ghosts = [who.ghost for who in reversed(runner.contestants) if who.ghost]
        self._truce = next((who.truce for who in runner.contestants if who.truce), None)
        self.prompt = Prompt(app, Lesson(self._truce.used)) if self._truce else None
        self.coaching = MatchDebriefs(runner)
        self._record = app.records.of(app.profile)
        self._opponent = own_opponent(runner, app.profile)
        self.counts = bool(self._opponent)  # toward the player's record
        self.entry: MatchEntry | None = None
        if self.shares_keyboard:  # the floor rises, so that nobody stands on the keys
            self.display.renderer.camera.frame.height -= KEYS_HEIGHT
        self._check_saving()
        for ghost in self._ghosts:
            ghost.prepare_to_switch()

    def _check_saving(self) -> None:
        """Say now, not after a round, if nothing can be saved."""
        for writer in self.runner.take_writers:
            with self.app.saving():
                check_writable(writer.path)
        for who in self.runner.contestants:
            if who.trouble:
                self.app.notices.not_saving = who.trouble

    # Each tick

    def update(self) -> None:
        if self._show_study():
            return
        if self.player.pressed("fight.pause"):
            self.pause()
            return
        self.read_tools()
        self.display.update()
        if self.prompt and self.display.phase == "fight":
            self.prompt.update()
        if self.brain:
            self.brain.update()
        self._make_room()
        if self.runner.match.over:  # the coach thinks while the loser falls
            self.coaching.work(COACH_SECONDS)
            if self.counts and not self.entry:
                self._enter_result()
        if self.display.phase == "over":
            self.finish()

    def _show_study(self) -> bool:
        """A rival that has yet to study does so on screen, before the fight."""
        for who in self.runner.contestants:
            if who.rival and not who.rival.study.done:
                name = "" if who.own else who.who.removeprefix("rival:")
                leave, waits = partial(self.app.close, self), bool(self._people)
                self.app.push(Studying(self.app, who.rival, back=leave, player=name, waits=waits))
                return True
        return False

    def read_tools(self) -> None:
        self.hitboxes ^= self.player.pressed("fight.hitboxes")
        if self.player.pressed("fight.brain"):
            self.next_brain()
        if self._ghosts and self.player.pressed("fight.model"):
            self._swap_model()
        for switch in SWITCHES:
            if self._ghosts and self.player.pressed(f"fight.{switch.field}"):
                self._flip(switch)

    def draw(self, canvas: Canvas) -> None:
        self.display.draw(canvas)
        if self.hitboxes:
            draw_frame_data(canvas, self.display.renderer, self.runner.frames)
        self._draw_prompt(canvas)
        if self.shares_keyboard:
            canvas.rect(KEYS_BAND, theme.fade(theme.DEEP, 0.6))
            self.draw_each_ones_keys(canvas)
        if self.brain:
            self.brain.draw(canvas)

    def draw_each_ones_keys(self, canvas: Canvas) -> None:
        for side, who in enumerate(self.runner.contestants):
            if who.who in PEOPLE:
                players, color = self.app.players, self.display.renderer.looks[side].body
                player = players.pair[PEOPLE.index(who.who)]
                draw_keys(canvas, players, player, side, who.name, color)

    def _draw_prompt(self, canvas: Canvas) -> None:
        if not (self._truce and self.prompt and self.display.phase == "fight"):
            return
        frame = self.display.renderer.camera.frame
        if self._truce.used.moved_and_struck or self.hitboxes:
            self.prompt.draw_small(canvas, frame)
        elif not self.display.calling:
            self.prompt.draw_large(canvas, frame, "Your ghost copies you. It attacks once you do.")

    def hints(self) -> Sequence[Hint]:
        hints = self.fighter_hints() + [("fight.brain", "brain")] * bool(self._explainers)
        if self._ghosts:
            other = "classic" if self._ghost.model_name == "recall" else "recall"
            hints += [("fight.model", other)] * self._ghost.has_recall
        return [*hints, ("fight.hitboxes", "hitboxes"), ("fight.pause", "pause")]

    def fighter_hints(self) -> list[Hint]:
        return list(FIGHTER_HINTS) if self._people and not self.shares_keyboard else []

    @property
    def panel_open(self) -> bool:
        return self.brain is not None

    @property
    def shares_keyboard(self) -> bool:
        return "human2" in self._people

    def _make_room(self) -> None:
        """A panel never hides the fight."""
        frame = self.display.renderer.camera.frame
        width = widgets.SIDE_PANEL.left if self.panel_open else theme.WIDTH
        frame.width = min(width, frame.width + 30)

    # The ghost

    def next_brain(self) -> None:
        """The panel of each that can explain itself, from the right, and then none."""
        turns = [*reversed(self._explainers), None]
        who = turns[turns.index(self.brain.who) + 1 if self.brain else 0]
        yours = who and (who.own or (who.who == "live" and self._people))
        self.brain = BrainPanel(who, bool(yours)) if who else None

    @property
    def _ghost(self) -> GhostPlayer:
        return (self.brain and self.brain.who.ghost) or self._ghosts[0]

    def _swap_model(self) -> None:
        self._ghost.use("classic" if self._ghost.model_name == "recall" else "recall")
        if not self._ghost.has_recall:
            self.app.notices.toast(
                "An imported ghost has no recordings to recall: it is always classic."
            )
        if self.brain:
            self.brain.ask()

    def _flip(self, switch: Switch) -> None:
        self.app.notices.toast(switch.flip(self._ghost))
        if self.brain:
            self.brain.ask()

    # Pausing and ending

    def interrupt(self) -> None:
        if self._people:
            self.pause()

    def pause(self) -> None:
        self.app.push(Pause(self))

    def pause_items(self, dialog: Dialog) -> list[Item]:
        """Between the move list and the settings."""
        if not self._ghosts:
            return []
        items = [
            Item("Ghost model", value=self._ghost.model_name, adjust=lambda _: self._swap_model())
        ]
        for live in (who.live for who in self.runner.contestants if who.live):
            if live.model_name == "recall":
                mode = "Even" if live.even else "Mirror"
                items.append(Item("Ghost plays", value=mode, adjust=partial(_swap_mode, live)))
        for switch in SWITCHES if self._ghost.model_name == "classic" else ():
            value = "on" if getattr(self._ghost.tweaks, switch.field) else "off"
            items.append(Item(switch.name, partial(self._flip, switch), value))
        return items

    def finish(self) -> None:
        items = self.result_items()
        if any(writer.saved for writer in self.runner.take_writers):
            items.insert(1, Item("Take this match back", self._take_back))
        debriefs = self.coaching.debriefs()
        self.app.push(Results(self.app, self.display, lambda: items, debriefs, self.entry))

    def result_items(self) -> list[Item]:
        own = (who.live for who in self.runner.contestants if who.own and who.live)
        rival = [Item("Fight your rival", partial(self._fight_rival, live)) for live in own]
        return [Item("Rematch", self.rematch), *rival, Item("Leave", lambda: self.app.close(self))]

    def _fight_rival(self, live: LiveGhost) -> None:
        """From what the live ghost has seen, so that a guest has a rival too."""
        rival = self.app.profile.own_rival(fresh_seed(), live.seen_so_far())
        runner = MatchRunner(person(self.app.players), rival, self.runner.match.stage)
        self.app.replace(self, FightScene(self.app, runner))

    def _take_back(self) -> None:
        """The fight ends too, since the ghost in it has already learned from the match."""
        if self.entry:
            with self.app.saving():
                self.entry.take_back()
        self.app.close(self)
        for writer in self.runner.take_writers:
            if writer.saved:
                take_back(self.app, writer.path, writer.saved)

    def rematch(self) -> None:
        self.app.close(self.app.scene)
        self._enter_tips()
        self.entry = None
        for writer in self.runner.take_writers:
            with self.app.saving():
                writer.next_take()
        self.coaching.start_over()
        self.display.rematch()

    def save(self) -> None:
        for writer in self.runner.take_writers:
            with self.app.saving():
                writer.save()

    def leave(self) -> None:
        self.save()
        self._enter_tips()

    # The player's record

    def changes(self, entry: MatchEntry) -> list[Change[Record]]:
        """Whatever else this match changes in the record."""
        return []

    def wait(self) -> None:
        if self.entry and self.entry.tips_ready:
            self._enter_tips()

    def _enter_result(self) -> None:
        app, coach = self.app, self.coaching.debriefs()[0].coach
        self.entry = MatchEntry(self._record, self._opponent, self.runner, coach)
        with app.saving():
            self.entry.save(*self.changes(self.entry))

    def _enter_tips(self) -> None:
        if self.entry and self.entry.lacks_tips:
            with self.app.saving():
                self.entry.add_tips()


def _swap_mode(live: LiveGhost, _step: int) -> None:
    live.even = not live.even


class Pause(Dialog):
    def __init__(self, fight: FightScene) -> None:
        self._fight = fight
        super().__init__(fight.app, "Paused", items=self._items)
        self.middle = (widgets.SIDE_PANEL.left if fight.panel_open else theme.WIDTH) / 2

    def update(self) -> None:
        if self.player.pressed("fight.pause"):
            self.app.close(self)
        else:
            super().update()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._fight.brain:  # a speaker pauses in order to read it out
            self._fight.brain.draw(canvas)

    def _items(self) -> list[Item]:
        app, shared = self.app, self._fight.shares_keyboard
        keys = self._fight.draw_each_ones_keys if shared else None
        pads = Item("Pads", lambda: app.push(Seats(app)), seat_summary(app.players))
        return [
            self.answer("Resume"),
            Item("Moves", lambda: app.push(MoveList(app, keys))),
            *[pads] * shared,
            *self._fight.pause_items(self),
            Item("Settings", lambda: app.push(SettingsScene(app))),
            Item(self._fight.leave_label, lambda: app.close(self._fight)),
        ]
