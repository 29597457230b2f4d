"""Who won, what the coach makes of it, and what next."""

from collections.abc import Sequence

from pygame import FRect

from game.fighter import TICKS_PER_SECOND
from game.fights.debrief import Debrief
from game.fights.progress.entry import MatchEntry
from game.ui.core import App, Scene
from game.ui.core.kit import MENU_KEYS, Canvas, Item, Key, theme, widgets
from game.ui.fighter.fight.conductor import MatchConductor
from game.ui.fighter.fight.people import HandsOff
from game.ui.fighter.fight.thats_me import CopyPanel
from game.ui.fighter.record_panel import draw_entry
from game.ui.fighter.render import FRAME
from game.ui.fighter.replay.coach_panel import CoachPanel
from game.ui.fighter.replay.scene import Replay

VERDICT = FRect(516, 12, 724, 110)
TIPS = FRect(516, 130, 724, 490)
UNDER_THE_WINNER = FRect(40, 338, 460, 282)
ROOMY_ROWS = 6  # any more are set closer


class Results(Scene):
    """The screen that lies over a finished match, with the winner, the tips and a menu."""

    overlay = True
    dimming = 0.0

    def __init__(
        self,
        app: App,
        conductor: MatchConductor,
        items: Sequence[Item],
        debriefs: Sequence[Debrief] = (),
        entry: MatchEntry | None = None,
        copied: CopyPanel | None = None,
    ) -> None:
        """Backing out takes the last item. What the ghost `copied` comes before the coach."""
        super().__init__(app)
        self._conductor = conductor
        self._entry = entry
        self._copied = copied
        people = [who.source == "person" for who in conductor.runner.contestants]
        self._hands = HandsOff(app.players, two_people=all(people))
        self._given_items = items
        solo_keys = all(who.who != "human2" for who in conductor.runner.contestants)
        self._panels = [
            CoachPanel(app, TIPS, each, _title(each, debriefs), solo_keys) for each in debriefs
        ]
        if debriefs or copied:
            self._box = UNDER_THE_WINNER
            conductor.present_winner((self._box.centerx, self._box.top - 20), zoom=150)
        else:
            self._box = FRect(TIPS.topleft, (TIPS.width, 16 + 44 * len(items)))
            conductor.present_winner((TIPS.left / 2 + 20, FRAME.bottom), zoom=250)
        crowded = len(self._items()) > ROOMY_ROWS
        self._menu = self.menu(self._box.inflate(-32, -16), self._items, 38 if crowded else 44)
        winner = conductor.match.winner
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
        self._draw_verdict(canvas)
        widgets.panel(canvas, self._box)
        self._menu.draw(canvas, active=not (self.coach and self.coach.has_cursor))
        if panel := self._copied or self.coach:
            panel.draw(canvas)
        if self._entry:
            draw_entry(canvas, self._entry)

    def _draw_verdict(self, canvas: Canvas) -> None:
        match = self._conductor.match
        looks = self._conductor.renderer.looks
        verdict = "A draw"
        color: theme.Color = theme.TEXT
        if match.winner is not None:
            winner = self._conductor.runner.contestants[match.winner]
            color = looks[match.winner].body
            verdict = "You win!" if winner.you else f"{winner.title} wins"
        inside = widgets.panel(canvas, VERDICT, color)
        room = inside.width - 210
        watched = self._watched()
        size = 52 if canvas.measure(verdict, 52, "black") <= room else 32
        y = inside.y + 24 if watched else inside.centery
        canvas.text(verdict, (inside.x, y), size, color, "black", width=room)
        canvas.text(watched, (inside.x, inside.y + 68), 20, theme.DIM, width=room)
        x = inside.right - 92
        for dy, label, numbers in ((-18, "rounds", match.wins), (18, "damage", match.damage_dealt)):
            y = inside.centery + dy
            canvas.text(label, (x, y), theme.SMALL, theme.DIM, anchor="center")
            for number, look, dx in zip(numbers, looks, (-68, 68), strict=True):
                canvas.text(str(number), (x + dx, y), theme.LARGE, look.body, "black", "center")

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
        for who in self._conductor.runner.contestants:
            if who.who == "live" and who.ghost and not who.ghost.ghost.frozen:
                ghost = who.ghost.ghost
                known = ghost.seconds + sum(archive.seconds for archive in ghost.earlier)
                known += self._conductor.match.tick / TICKS_PER_SECOND
                return f"The ghost has now watched {widgets.clock(known)} of play."
        return ""


def _title(debrief: Debrief, among: Sequence[Debrief]) -> str:
    return f"What to work on, {debrief.name}" if len(among) > 1 else "What to work on"
