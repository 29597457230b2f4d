"""The title screen: the four uses, who is playing, and one way to the rest."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.fights import fresh_seed
from game.ui.core import App, Form, ask
from game.ui.core.kit import FORM_KEYS, MENU_KEYS, Canvas, Item, Key, cycle, theme
from game.ui.core.options import SettingsScene
from game.ui.fighter.fight.setup import FightSetup, own_fight_item
from game.ui.fighter.guess.setup import GuessSetup
from game.ui.fighter.ladder import LadderScene
from game.ui.fighter.library.scene import Library
from game.ui.fighter.practice.scene import Practice
from game.ui.fighter.studio import record_new
from game.ui.fighter.title_fight import TitleFight
from game.ui.fighter.welcome_back import WelcomeBack
from game.ui.fighter.who_is_playing import ask_who_is_playing
from game.ui.meetup.evening_page import write_evening_page
from game.ui.meetup.queue import Queue
from game.ui.meetup.show.scene import Show
from game.ui.meetup.tournament import open_tournament
from game.ui.tactics.menu import BOUTS, TacticsMenu, bout_screen


class Title(Form):
    """The first screen, with the main menu."""

    area = FRect(theme.MARGIN, 224, 440, 324)
    row_height = 54

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.bout = BOUTS[0]
        self._title_fight = TitleFight(app)
        self.resume()

    def update(self) -> None:
        self._title_fight.update()
        self.welcome.update()
        before = self.app.settings.ghost_mode, self.bout
        super().update()
        if before != (self.app.settings.ghost_mode, self.bout):
            self.rows = self._rows()

    def keys(self) -> Sequence[Key]:
        leave = partial(ask, self.app, "Quit?", "", ("Stay", None), ("Quit", self._quit))
        fullscreen = Key("window.fullscreen", "fullscreen")
        # This is the one key of the menus that is free here, on a pad as on a keyboard.
        go_on = Key("menu.undo", "go on with the ladder", self._climb)
        climb = [go_on] if self.welcome.climbing else []
        menu = FORM_KEYS if self.rows[self.choices.index].adjust else MENU_KEYS
        return [*menu, *climb, fullscreen, Key("menu.back", do=leave)]

    def draw(self, canvas: Canvas) -> None:
        self._title_fight.draw(canvas)
        canvas.text("MIRROR", (58, 66), 78, theme.AMBER, "black")
        canvas.text("MATCH", (58, 144), 78, theme.CYAN, "black")
        self.choices.draw(canvas)
        self.welcome.draw(canvas)
        detail = self.rows[self.choices.index].detail
        canvas.text(detail, (1240, 656), 24, anchor="midright", width=760)

    def resume(self) -> None:
        self.welcome = WelcomeBack(self.app)
        self.rows = self._rows()

    def _climb(self) -> None:
        ladder = LadderScene(self.app)
        self.app.push(ladder)
        ladder.fight()

    def _watch(self) -> None:
        self.app.push(bout_screen(self.app, self.bout, fresh_seed()))

    def _change_bout(self, step: int) -> None:
        self.bout = cycle(BOUTS, self.bout, step)

    def _rows(self) -> list[Item]:
        app = self.app
        name = app.profile.name
        blue, red = (squad.capitalize() for squad in self.bout)
        return [
            own_fight_item(app, name),
            Item(
                "Record a training session",
                partial(record_new, app),
                detail="Spar for a minute, and get a ghost to keep or share.",
            ),
            Item(
                "Watch bots fight",
                self._watch,
                f"tactics {BOUTS.index(self.bout) + 1}/{len(BOUTS)}",
                self._change_bout,
                f"The other game, squad tactics: "
                f"the {blue.lower()} squad meets the {red.lower()} squad.",
                value_width=150,
            ),
            Item(
                "Demo it at a meetup",
                self._offer_meetup,
                detail="The show, the guessing game, the queue and a tournament.",
            ),
            Item(
                f"Playing as {name}",
                partial(ask_who_is_playing, app),
                detail="Change who is playing, let a guest play, or take back the last match.",
                color=theme.CYAN,
            ),
            Item(
                "More",
                self._offer_the_rest,
                detail="Tactics, the ladder, practice, versus, your ghosts and settings.",
                color=theme.DIM,
            ),
        ]

    def _offer_the_rest(self) -> None:
        app = self.app
        ask(
            app,
            "More",
            "",
            ("Squad tactics", lambda: app.push(TacticsMenu(app))),
            ("Ladder and record", lambda: app.push(LadderScene(app))),
            ("Practice room", lambda: app.push(Practice(app))),
            ("Versus: friends, bots and ghosts", lambda: app.push(FightSetup(app))),
            ("Ghost library", lambda: app.push(Library(app))),
            ("Settings", lambda: app.push(SettingsScene(app))),
            ("Quit", self._quit),
        )

    def _offer_meetup(self) -> None:
        app = self.app
        ask(
            app,
            "The meetup",
            "",
            ("Run the show", lambda: app.push(Show(app, fresh_seed()))),
            ("Guess which one is me", lambda: app.push(GuessSetup(app))),
            ("The queue: everyone makes a ghost", lambda: app.push(Queue(app))),
            ("Tournament of the evening's ghosts", partial(open_tournament, app)),
            ("Write the evening's page", partial(write_evening_page, app)),
        )

    def _quit(self) -> None:
        self.app.running = False
