"""The title screen: the four uses, large, and the rest in small groups beneath them."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.fights import fresh_seed
from game.ui.core import App, Scene, ask
from game.ui.core.kit import MENU_KEYS, Canvas, Item, Key, Menu, theme, widgets
from game.ui.core.options import SettingsScene
from game.ui.fighter.fight.setup import FightSetup, own_fight_item
from game.ui.fighter.guess.setup import GuessSetup
from game.ui.fighter.ladder import LadderScene
from game.ui.fighter.library.scene import Library
from game.ui.fighter.practice.scene import Practice
from game.ui.fighter.studio import record_new
from game.ui.fighter.title_fight import TitleFight
from game.ui.fighter.who_is_playing import ask_who_is_playing
from game.ui.meetup.queue import Queue
from game.ui.meetup.show.scene import Show
from game.ui.meetup.tournament import open_tournament
from game.ui.tactics.menu import TacticsMenu

USES, USE_HEIGHT = 4, 50
AREA = FRect(theme.MARGIN, 204, 440, 450)
SMALL_HEIGHT = 36
# Each holds two items: its heading, and its left, top and width.
GROUPS = (
    ("Get better", AREA.left, 452, 245),
    ("More to play", AREA.left + 250, 452, 190),
    ("Your ghosts", AREA.left, 572, 245),
    ("", AREA.left + 250, 572, 190),
)
ROWS = [
    *(FRect(AREA.x, AREA.y + i * USE_HEIGHT, AREA.width, USE_HEIGHT - 4) for i in range(USES)),
    *(
        FRect(left, top + i * SMALL_HEIGHT, width, SMALL_HEIGHT - 2)
        for _, left, top, width in GROUPS
        for i in range(2)
    ),
]


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._title_fight = TitleFight(app)
        self._items = self._list()
        self._menu = TitleMenu(app, lambda: self._items)

    def resume(self) -> None:
        self._items = self._list()

    def update(self) -> None:
        self._title_fight.update()
        mode = self.app.settings.ghost_mode
        self._menu.update()
        if mode != self.app.settings.ghost_mode:
            self._items = self._list()

    def keys(self) -> Sequence[Key]:
        def point_at_quit() -> None:
            self._menu.index = len(self._items) - 1

        fullscreen = Key("window.fullscreen", "fullscreen")
        return [*MENU_KEYS, fullscreen, Key("menu.back", do=point_at_quit)]

    def draw(self, canvas: Canvas) -> None:
        self._title_fight.draw(canvas)
        canvas.text("MIRROR", (58, 66), 78, theme.AMBER, "black")
        canvas.text("MATCH", (58, 144), 78, theme.CYAN, "black")
        self._menu.draw(canvas)
        detail = self._items[self._menu.index].detail
        canvas.text(detail, (1240, 656), 24, anchor="midright", width=760)

    def _list(self) -> list[Item]:
        app = self.app

        def opens(scene: Callable[[App], Scene]) -> Callable[[], None]:
            return lambda: app.push(scene(app))

        bots = partial(FightSetup, title="Watch bots fight", p1="bot:rushdown", p2="bot:sparring")
        friends = partial(FightSetup, title="Versus", p1="human", p2="human2")
        name = app.profile.name
        return [
            own_fight_item(app, name),
            Item(
                "Record a training session",
                partial(record_new, app),
                detail="Spar for a minute, and get a ghost to keep or share.",
            ),
            Item(
                "Watch bots fight",
                opens(bots),
                detail="Any two bots or ghosts, with their thoughts on show.",
            ),
            Item(
                "Demo it at a meetup",
                self._offer_meetup,
                detail="The show, the guessing game, the queue and a tournament.",
            ),
            Item(
                "Practice room",
                opens(Practice),
                detail="Trials that teach the combos, and a dummy that does as it is told.",
            ),
            Item(
                "Ladder and record",
                opens(LadderScene),
                detail="Climb from the novice to your own rival, and see how you have improved.",
            ),
            Item(
                "Squad tactics",
                opens(TacticsMenu),
                detail="Watch squads learn, or play against one.",
            ),
            Item(
                "Versus", opens(friends), detail="Fight a friend, a bot or any ghost, on any stage."
            ),
            Item(
                f"Playing as {name}",
                partial(ask_who_is_playing, app),
                detail="Change who is playing, let a guest play, or take back the last match.",
                color=theme.CYAN,
            ),
            Item("Ghost library", opens(Library), detail="Style cards, replays and sharing."),
            Item(
                "Settings",
                opens(SettingsScene),
                detail="Sound, fullscreen, comfort and controls.",
                color=theme.DIM,
            ),
            Item("Quit", self._quit, color=theme.DIM),
        ]

    def _offer_meetup(self) -> None:
        app = self.app
        ask(
            app,
            "The meetup",
            "",
            ("Run the show", lambda: app.push(Show(app, fresh_seed()))),
            ("Guess which one is me", lambda: app.push(GuessSetup(app))),
            ("The queue: everyone makes a ghost", lambda: app.push(Queue(app, Show))),
            ("Tournament of the evening's ghosts", partial(open_tournament, app)),
        )

    def _quit(self) -> None:
        self.app.running = False


class TitleMenu(Menu):
    """Up and down pass through every item in turn. Left and right cross between the groups."""

    def __init__(self, app: App, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__(app.players, app.sound, AREA, items, USE_HEIGHT)

    def update(self) -> None:
        if self.index >= USES and self._players.anyone.step("menu.left", "menu.right"):
            here = ROWS[self.index]
            self.index = next(i for i, row in enumerate(ROWS) if row.y == here.y and row != here)
            self._sound.play("menu move")
        super().update()

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        for heading, left, top, _ in GROUPS:
            widgets.heading(canvas, heading, (left + 20, top - 16))
        for i, (item, row) in enumerate(zip(self.items(), ROWS, strict=True)):
            self._draw_row(canvas, item, row, i == self.index, active)

    def _row_at(self, point: tuple[float, float], count: int) -> int | None:
        return next((i for i, row in enumerate(ROWS) if row.collidepoint(point)), None)
