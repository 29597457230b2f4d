"""Who won, what the coach makes of it, and what next."""

from collections.abc import Sequence

from pygame import FRect

from game.fighter import TICKS_PER_SECOND
from game.fights.debrief import Debrief
from game.fights.progress.entry import MatchEntry
from game.ui.core import App, Scene
from game.ui.core.kit import MENU_KEYS, Canvas, Item, Key, theme, widgets
from game.ui.fighter.fight.display import MatchDisplay
from game.ui.fighter.fight.people import HandsOff
from game.ui.fighter.fight.thats_me import CopyPanel
from game.ui.fighter.record_panel import draw_entry
from game.ui.fighter.replay.coach_panel import CoachPanel
from game.ui.fighter.replay.scene import Replay

BOX = FRect(340, 130, 600, 0)
BESIDE_TIPS, TIPS = FRect(40, 130, 460, 490), FRect(516, 130, 724, 490)


class Results(Scene):
    overlay, dimming = True, 0.35

    def __init__(
        self,
        app: App,
        display: MatchDisplay,
        items: Sequence[Item],
        debriefs: Sequence[Debrief] = (),
        entry: MatchEntry | None = None,
        copied: CopyPanel | None = None,
    ) -> None:
        """Backing out takes the last item. What the ghost `copied` comes before the coach."""
        super().__init__(app)
        self._display = display
        self._entry, self._copied = entry, copied
        people = [who.source == "person" for who in display.runner.contestants]
        self._hands = HandsOff(app.players, two_people=all(people))
        self._given_items = items
        solo_keys = all(who.who != "human2" for who in display.runner.contestants)
        self._panels = [
            CoachPanel(app, TIPS, each, _title(each, debriefs), solo_keys) for each in debriefs
        ]
        self._box = box = FRect(BOX.topleft, (BOX.width, 226 + 48 * len(items)))
        box.centerx = display.renderer.camera.frame.centerx
        if debriefs:
            box.update(BESIDE_TIPS)
        rows = box.x + 24, box.y + 206, box.width - 48, box.height - 226
        self._menu = self.menu(rows, self._items, 44 if debriefs else 48)
        winner = display.match.winner
        app.sound.play("lose" if any(people) and (winner is None or not people[winner]) else "win")

    @property
    def coach(self) -> CoachPanel | None:
        return self._panels[0] if self._panels and not self._copied else None

    def update(self) -> None:
        if self._panels:
            self._panels[0].think()
        if self._copied:
            self._copied.clips.update()
        self._hands.update()
        if self._hands.fighting:
            return
        if self.coach:
            self.coach.update(self._menu)
        else:
            self._menu.update()

    def keys(self) -> Sequence[Key]:
        way_out = Key("menu.back", "back", self._given_items[-1].choose)
        return self._hands.guard(*MENU_KEYS, *(self.coach.keys() if self.coach else ()), way_out)

    def draw(self, canvas: Canvas) -> None:
        match, contestants = self._display.match, self._display.runner.contestants
        inside, looks = widgets.panel(canvas, self._box), self._display.renderer.looks
        x, top = inside.midtop
        verdict = "A draw"
        color: theme.Color = theme.TEXT
        if match.winner is not None:
            winner, color = contestants[match.winner], looks[match.winner].body
            verdict = "You win!" if winner.you else f"{winner.title} wins"
        size = 52 if canvas.measure(verdict, 52, "black") <= inside.width else 32
        canvas.text(verdict, (x, top + 34), size, color, "black", "center", inside.width)
        for y, label, numbers in ((96, "rounds", match.wins), (128, "damage", match.damage_dealt)):
            canvas.text(label, (x, top + y), color=theme.DIM, anchor="center")
            for number, look, dx in zip(numbers, looks, (-110, 110), strict=True):
                at = x + dx, top + y
                canvas.text(str(number), at, theme.LARGE, look.body, "black", "center")
        canvas.text(self._watched(), (x, top + 164), 20, theme.DIM, anchor="center")
        self._menu.draw(canvas, active=not (self.coach and self.coach.has_cursor))
        if panel := self._copied or self.coach:
            panel.draw(canvas)
        if self._entry:
            draw_entry(canvas, self._entry)

    def _items(self) -> list[Item]:
        first, *rest = self._given_items
        if self._copied:
            return [first, Item("What to work on", self._turn_to_the_coach), *rest]
        if not (panel := self.coach):
            return [first, *rest]
        replay = Item("Watch the replay", lambda: self.app.push(Replay(self.app, panel.debrief)))
        swap = [Item(f"Coach {p.debrief.name}", self._panels.reverse) for p in self._panels[1:]]
        return [first, replay, *swap, *rest]

    def _turn_to_the_coach(self) -> None:
        self._copied = None
        if self.coach:
            self.coach.wanted = True

    def _watched(self) -> str:
        for who in self._display.runner.contestants:
            if who.who == "live" and who.ghost and not who.ghost.ghost.frozen:
                ghost = who.ghost.ghost
                known = ghost.seconds + sum(archive.seconds for archive in ghost.earlier)
                known += self._display.match.tick / TICKS_PER_SECOND
                return f"The ghost has now watched {widgets.clock(known)} of play."
        return ""


def _title(debrief: Debrief, among: Sequence[Debrief]) -> str:
    return "What to work on" + f", {debrief.name}" * (len(among) > 1)
