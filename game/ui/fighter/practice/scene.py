"""The fight screen as a practice room: free practice, and the trials."""

from functools import partial

from game.fighter import Stage, load_stage
from game.fights import Contestant, fresh_seed
from game.fights.practice.room import SAVED, Room
from game.fights.practice.scripts import RECORDING_TICKS, dummy_for
from game.fights.practice.trials import TRIALS, Trial, TrialRoom
from game.fights.progress.record import Record
from game.ghost.library import lookup
from game.ui.core import App, Dialog, ask
from game.ui.core.kit import Canvas, Item, Key, cycle, keys_for, theme, widgets
from game.ui.fighter.fight import FightScene, person
from game.ui.fighter.fight.prompt import draw_steps
from game.ui.fighter.fight.setup import opponents, stage_item
from game.ui.fighter.practice.conductor import RoomConductor
from game.ui.fighter.practice.display import draw_readings, draw_status, task_keys

DUMMIES = {"stand": "Stands", "jump": "Jumps", "parry": "Parries"}
RECORDING = "Repeats your recording"
PRAISE_TICKS = 110
INVITATION_TICKS = 420
TRIAL_FRAME_TOP = 170


class RoomScene(FightScene):
    """What free practice and a trial share."""

    conductor: RoomConductor
    leave_label = "Leave practice"

    def __init__(self, app: App, room: Room, free: Room | None) -> None:
        """`free` is free practice's room, which is handed on through the trials and back."""
        super().__init__(app, room, RoomConductor(app, room))
        self.room = room
        self.free = free

    def clock_keys(self) -> list[Key]:
        slower = "slower" if self.conductor.speed else "full speed"
        return [
            Key("practice.speed", slower, self.conductor.slow_down),
            Key("practice.step", "step", self.conductor.step, repeats=True),
            self.hitbox_key("practice.hitboxes"),
        ]

    def hitbox_item(self) -> Item:
        return Item("Hitboxes", self.toggle_hitboxes, "on" if self.hitboxes else "off")

    def offer_trials(self) -> None:
        passed = self.app.records.of(self.app.profile).read().trials
        items = [
            Item(
                f"{number}. {trial.title}",
                partial(self.open_trial, trial),
                "✓ passed" if trial.id in passed else "",
            )
            for number, trial in enumerate(TRIALS, 1)
        ]
        dialog = Dialog(self.app, "Trials", items=lambda: items)
        dialog.choices.index = next((i for i, item in enumerate(items) if not item.value), 0)
        self.app.push(dialog)

    def open_trial(self, trial: Trial) -> None:
        self.app.replace(self, TrialScene(self.app, trial, self.free))


class Practice(RoomScene):
    """Free practice against a dummy."""

    pause_words = "trials, dummy and more"

    def __init__(self, app: App, room: Room | None = None) -> None:
        room = room or Room(person(app.players), dummy_for("stand", 0, app.profile), load_stage())
        room.reset()
        super().__init__(app, room, free=room)
        self._shown = room.dummy
        self._newcomer = not app.records.of(app.profile).read().trials

    def update(self) -> None:
        if self._shown is not self.room.dummy:
            self._new_conductor()
        super().update()

    def tools(self) -> list[Key]:
        room = self.room
        if room.recorder:
            stop = Key("practice.reset", "stop recording", room.reset)
            return [stop, Key("practice.record", do=room.reset), *self.clock_keys()]
        return [
            Key("practice.reset", "load position" if room.start == SAVED else "reset", room.reset),
            Key("practice.save", "save position", self._save_position),
            Key("practice.record", "record the dummy", room.start_recording),
            *self.clock_keys(),
        ]

    def draw_more(self, canvas: Canvas) -> None:
        draw_readings(canvas, self.room.readings, self.conductor.renderer.looks)
        if recorder := self.room.recorder:
            words = "Recording" if recorder.holds else "You are the dummy. Move to start recording"
            y = 270 if self.hitboxes else 146
            widgets.pill(canvas, words, (640, y), theme.RED, edged=True)
            left = recorder.ticks_left / RECORDING_TICKS
            widgets.bar(canvas, (490, y + 28, 300, 8), left, theme.RED)
            return
        if self._newcomer and self.room.match.tick < INVITATION_TICKS and not self.hitboxes:
            menu = keys_for(self.app.players, "fight.pause")
            words = f"New here? Press {menu} for {len(TRIALS)} short trials"
            widgets.pill(canvas, words, (640, 146), theme.CYAN, edged=True)
        if self.conductor.speed == 1:
            draw_status(
                canvas, f"Dummy: {self._dummy_words}", self.conductor.renderer.looks[1].body
            )

    def pause_items(self, dialog: Dialog) -> list[Item]:
        room = self.room
        return [
            Item("Trials", self.offer_trials),
            Item("Dummy", self._offer_dummies, self._dummy_words),
            dialog.answer("Record the dummy", room.start_recording),
            dialog.answer("Save this position", self._save_position),
            Item("Reset to", value=room.start, adjust=self._step_start),
            stage_item(room.match.stage, self._set_stage),
            self.hitbox_item(),
        ]

    @property
    def _dummy_words(self) -> str:
        dummy = self.room.dummy
        recorded = self.room.recorded_dummy
        return RECORDING if dummy is recorded else DUMMIES.get(dummy.who, dummy.name)

    def _offer_dummies(self) -> None:
        def named(who: str) -> None:
            seat(dummy_for(who, fresh_seed(), self.app.profile))

        def seat(dummy: Contestant) -> None:
            self.room.set_dummy(dummy)
            self.app.close_above(self)

        playable = (e for e in lookup.entries() if not e.damage and (e.takes or e.imported))
        names = DUMMIES | opponents(playable)
        answers = [(words, partial(named, who)) for who, words in names.items()]
        if recorded := self.room.recorded_dummy:
            answers.insert(len(DUMMIES), (RECORDING, partial(seat, recorded)))
        ask(self.app, "The dummy", "Nothing that you do here teaches a ghost.", *answers)

    def _save_position(self) -> None:
        self.room.save_position()
        words = "Saved: a reset comes back here"  # not as a toast, which would hide the keys
        self.conductor.renderer.callouts.say(0, words, theme.CYAN, PRAISE_TICKS)

    def _step_start(self, step: int) -> None:
        self.room.start = cycle(list(self.room.positions), self.room.start, step)
        self.room.reset()
        self._new_conductor()

    def _set_stage(self, stage: Stage) -> None:
        self.room.set_stage(stage)
        self._new_conductor()

    def _new_conductor(self) -> None:
        """Replace the conductor, since each is made for one stage and one pair of fighters."""
        speed = self.conductor.speed
        self._shown = self.room.dummy
        self.conductor = RoomConductor(self.app, self.room)
        self.conductor.speed = speed


class TrialScene(RoomScene):
    """One trial, with its tasks and its demonstration."""

    room: TrialRoom
    pause_words = "demonstration, trials and more"

    def __init__(self, app: App, trial: Trial, free: Room | None = None) -> None:
        room = TrialRoom(person(app.players), trial)
        room.demonstrate()
        super().__init__(app, room, free)
        frame = self.conductor.renderer.camera.frame
        frame.update(frame.x, TRIAL_FRAME_TOP, frame.width, frame.bottom - TRIAL_FRAME_TOP)
        self._number = TRIALS.index(trial) + 1
        self._praised = 0

    def update(self) -> None:
        done = self.room.done
        super().update()
        self._praised = self._praised + 1 if self.room.passed else 0
        if self._praised == 1:
            self.app.sound.play("win")
            with self.app.saving():
                passed = partial(Record.pass_trial, trial_id=self.room.trial.id)
                self.app.records.of(self.app.profile).change(passed)
        elif self.room.done > done:
            self.app.sound.play("menu choose")
        elif self._praised > PRAISE_TICKS and self.app.scene is self:
            self._move_on()

    def _move_on(self) -> None:
        if self._number < len(TRIALS):
            self.open_trial(TRIALS[self._number])
        else:
            self.app.replace(self, practice := Practice(self.app, self.free))
            practice.offer_trials()

    def tools(self) -> list[Key]:
        room = self.room
        reset = Key("practice.reset", "try it" if room.demonstration else "reset", room.reset)
        return [reset, Key("practice.record", "show me", room.demonstrate), *self.clock_keys()]

    def draw_more(self, canvas: Canvas) -> None:
        room = self.room
        trial = self.room.trial
        inside = widgets.panel(canvas, (40, 12, 1200, 112 if self.hitboxes else 92))
        title = canvas.text(trial.title, (inside.x, 40), 32, weight="black")
        place = f"Trial {self._number} of {len(TRIALS)}"
        canvas.text(place, (title.right + 16, 44), color=theme.DIM)
        if not self.hitboxes:  # whose cards take the tasks' place
            canvas.text(trial.advice, (inside.x, 79), 24, width=inside.width)
        turn = "YOUR TURN"
        color = theme.AMBER
        if room.demonstration or room.passed:
            turn, color = ("PASSED", theme.GREEN) if room.passed else ("WATCH", theme.CYAN)
        canvas.text(turn, (inside.right, 40), 32, color, "black", "midright")
        players = self.app.players
        tasks = enumerate(trial.tasks)
        steps = [(task_keys(players, task), task.words, i < room.done) for i, task in tasks]
        draw_steps(canvas, steps, 90 if self.hitboxes else 140)

    def pause_items(self, dialog: Dialog) -> list[Item]:
        return [
            dialog.answer("Show me", self.room.demonstrate),
            Item("Trials", self.offer_trials),
            Item("Free practice", lambda: self.app.replace(self, Practice(self.app, self.free))),
            self.hitbox_item(),
        ]
