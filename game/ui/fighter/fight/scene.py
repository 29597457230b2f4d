"""What every fight on screen has: its picture, a pause and an end."""

from collections.abc import Sequence

from game.ai.controller import Explainer
from game.fights import PEOPLE, MatchRunner
from game.store import check_writable
from game.ui.core import App, Dialog, Scene
from game.ui.core.kit import Canvas, Item, Key, theme, widgets
from game.ui.core.options import SettingsScene, seats_item
from game.ui.core.sound import Tune
from game.ui.fighter.fight.brain_panel import BrainPanel
from game.ui.fighter.fight.conductor import MatchConductor
from game.ui.fighter.fight.move_list import MoveList
from game.ui.fighter.fight.people import FIGHTER_KEYS, KEYS_BAND, KEYS_HEIGHT, draw_keys
from game.ui.fighter.render import draw_frame_data


class FightScene(Scene):
    """The base of every screen with a fight. Each kind adds the tools that suit it."""

    pause_words = "pause"
    leave_label = "Leave the fight"

    def __init__(
        self, app: App, runner: MatchRunner, conductor: MatchConductor | None = None
    ) -> None:
        super().__init__(app)
        self.runner = runner
        self.conductor = conductor or MatchConductor(app, runner)
        self.conductor.on_round_end = self.save
        self.hitboxes = False
        self.brain: BrainPanel | None = None
        self.people = [who.who for who in runner.contestants if who.who in PEOPLE]
        self._explainers = [w for w in runner.contestants if isinstance(w.controller, Explainer)]
        self.two_people = "human2" in self.people
        if self.two_people:  # the floor rises, so that nobody stands on their keys
            self.conductor.renderer.camera.frame.height -= KEYS_HEIGHT
        self._check_saving()

    def update(self) -> None:
        self.conductor.update()
        if self.brain:
            self.brain.update()
        frame = self.conductor.renderer.camera.frame
        frame.width = min(self.free_width, frame.width + 30)
        if self.conductor.phase == "over":
            self.finish()

    def draw(self, canvas: Canvas) -> None:
        self.conductor.draw(canvas)
        if self.hitboxes:
            draw_frame_data(canvas, self.conductor.renderer, self.runner.frames)
        self.draw_more(canvas)
        if self.two_people:
            canvas.rect(KEYS_BAND, theme.fade(theme.DEEP, 0.6))
            self.draw_each_ones_keys(canvas)
        if self.brain and self.conductor.phase != "over":
            self.brain.draw(canvas)

    def draw_more(self, canvas: Canvas) -> None:
        """Draw whatever lies over the fight and under the brain panel."""

    def draw_each_ones_keys(self, canvas: Canvas) -> None:
        for side, who in enumerate(self.runner.contestants):
            color = self.conductor.renderer.looks[side].body
            draw_keys(canvas, self.app.players, who.who, side, who.name, color)

    @property
    def free_width(self) -> float:
        """A panel never hides the fight."""
        return widgets.SIDE_PANEL.left if self.brain else theme.WIDTH

    @property
    def tune(self) -> Tune:
        return "title" if self.conductor.phase == "over" else self.conductor.tune

    # Tools

    def keys(self) -> Sequence[Key]:
        return [*self.tools(), Key("fight.pause", self.pause_words, self.pause)]

    def tools(self) -> list[Key]:
        return list(FIGHTER_KEYS) if self.people and not self.two_people else []

    def brain_key(self) -> Key:
        return Key("fight.brain", "brain" if self._explainers else "", self.next_brain)

    def hitbox_key(self, action: str = "fight.hitboxes") -> Key:
        return Key(action, "hitboxes", self.toggle_hitboxes)

    def toggle_hitboxes(self) -> None:
        self.hitboxes = not self.hitboxes

    def next_brain(self) -> None:
        """Step through the panel of each that can explain itself, from the right, and then none."""
        turns = [*reversed(self._explainers), None]
        who = turns[turns.index(self.brain.who) + 1 if self.brain else 0]
        yours = who and (who.own or (who.who == "live" and self.people))
        self.brain = BrainPanel(who, bool(yours)) if who else None

    # Pausing and ending

    def interrupt(self) -> None:
        if self.people:
            self.pause()

    def pause(self) -> None:
        self.app.push(Pause(self))

    def pause_items(self, dialog: Dialog) -> list[Item]:
        """Return the pause menu's rows between the moves and the settings."""
        return []

    def finish(self) -> None:
        """Move on, now that the match is over and the loser has come to rest."""
        self.close()

    def leave(self) -> None:
        self.save()

    def save(self) -> None:
        for writer in self.runner.take_writers:
            with self.app.saving():
                writer.save()

    def _check_saving(self) -> None:
        """Say now, not after a round, if nothing can be saved."""
        for writer in self.runner.take_writers:
            with self.app.saving():
                check_writable(writer.path)
        for who in self.runner.contestants:
            if who.trouble:
                self.app.notices.warn(who.trouble)


class Pause(Dialog):
    """The menu that lies over a paused fight."""

    def __init__(self, fight: FightScene) -> None:
        self._fight = fight
        super().__init__(fight.app, "Paused", items=self._items)
        self.middle = fight.free_width / 2

    def keys(self) -> Sequence[Key]:
        """Return the menu's keys.

        The pause control resumes, unless the hints give it a job in this menu.
        """
        keys = super().keys()
        hinted = {self.player.control_for(each) for key in keys for each in key.actions.split()}
        if any(control in hinted for _, control in self.app.players.state.tapped):
            return keys
        return [Key("fight.pause", do=self.close), *keys]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._fight.brain:  # a speaker pauses in order to read it out
            self._fight.brain.draw(canvas)

    def _items(self) -> list[Item]:
        app = self.app
        fight = self._fight
        keys = fight.draw_each_ones_keys if fight.two_people else None
        items = [self.answer("Resume"), Item("Moves", lambda: app.push(MoveList(app, keys)))]
        if fight.two_people:
            items.append(seats_item(app))
        items += fight.pause_items(self)
        items.append(Item("Settings", lambda: app.push(SettingsScene(app))))
        items.append(Item(fight.leave_label, fight.close))
        return items
