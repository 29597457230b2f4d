"""Choose two fighters and a stage."""

from functools import partial

from game.bots.roster import BOTS
from game.fighter.stage import DEFAULT_STAGE, load_stage, next_stage
from game.fights.contestants import PEOPLE, bot_name
from game.fights.fight import MatchRunner, fresh_seed
from game.ghost.library import lookup
from game.ui.core.app import App
from game.ui.core.dialog import ask
from game.ui.core.form import Form
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.menu import Item, cycle
from game.ui.core.options.seats import Seats, seat_summary
from game.ui.fighter.fight.match import MatchScene
from game.ui.fighter.fight.people import draw_keys, people_for
from game.ui.fighter.fight.stage_preview import draw_stage_preview


def start_fight(app: App, p1: str = "human", p2: str = "live", stage: str = DEFAULT_STAGE) -> None:
    people = people_for(app.players, p1, p2)
    runner = MatchRunner.between(p1, p2, load_stage(stage), fresh_seed(), people, app.profile)
    app.push(MatchScene(app, runner))


class FightSetup(Form):
    def __init__(self, app: App, title: str, p1: str, p2: str) -> None:
        super().__init__(app)
        self.title = title
        self._whos = [p1, p2]
        self._stage = load_stage()
        self._player = app.profile.name
        ghosts = [entry for entry in lookup.entries() if not entry.damage]
        self._names = {
            "human": "Player 1",
            "human2": "Player 2",
            "live": "A live ghost",
            **{f"bot:{style}": bot_name(style) for style in BOTS},
            **{f"ghost:{entry.path}": f"Ghost: {entry.name}" for entry in ghosts},
            **{f"rival:{e.path}": f"Rival: {e.name}" for e in ghosts if e.seconds},
        }

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        bots = (who.removeprefix("bot:") for who in self._whos if who.startswith("bot:"))
        caption = " ".join(
            f"{name.capitalize()}: {BOTS[name].summary.lower()}." for name in dict.fromkeys(bots)
        )
        if "live" in self._whos and set(self._whos) & set(PEOPLE) and not self.app.profile.guest:
            caption = f"The live ghost is “{self._player}”, and this fight is added to it."
        draw_stage_preview(canvas, self._stage, caption)
        if "human2" in self._whos:  # to find before the fight, and not during it
            for side, who in enumerate(self._whos):
                draw_keys(canvas, self.app.players, who, side, self._names[who], theme.TEXT)

    def items(self) -> list[Item]:
        sides = [
            Item(
                label,
                partial(self._pick, side),
                self._names[self._whos[side]],
                partial(self._step, side),
            )
            for side, label in enumerate(("Left", "Right"))
        ]
        pads = Item("Pads", lambda: self.app.push(Seats(self.app)), seat_summary(self.app.players))
        return [
            Item(
                "Start",
                lambda: start_fight(self.app, self._whos[0], self._whos[1], self._stage.name),
            ),
            *sides,
            Item("Stage", value=self._stage.name.capitalize(), adjust=self._step_stage),
            *[pads] * (set(self._whos) == set(PEOPLE)),
        ]

    def _options(self, side: int) -> list[str]:
        other = self._whos[1 - side]
        return [who for who in self._names if who != other or who not in PEOPLE]

    def _step(self, side: int, step: int) -> None:
        self._whos[side] = cycle(self._options(side), self._whos[side], step)

    def _pick(self, side: int) -> None:
        answers = (
            (self._names[who], partial(self._whos.__setitem__, side, who))
            for who in self._options(side)
        )
        ask(self.app, "Who fights?", "", *answers)

    def _step_stage(self, step: int) -> None:
        self._stage = next_stage(self._stage, step)
