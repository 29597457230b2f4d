"""The tactician retrains on the edited game, while the old squad and the new play side by side."""

from collections.abc import Sequence

from pygame import FRect

from game.battles.matchup import Matchup
from game.battles.what_if import Retraining, WhatIf
from game.squad import NamedSquad
from game.tactics import Team
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, Key, theme, widgets
from game.ui.tactics.battle.commentary import deed, draw_sentence
from game.ui.tactics.board import LEARNED, BattleSeries
from game.ui.tactics.style import TEAM_COLORS, margin

BOARDS = FRect(24, 116, 604, 412), FRect(652, 116, 604, 412)
RESULT = FRect(24, 596, 1232, 70)
HOLD = 240  # ticks in which to compare the first decisions, before the battles go on


class RetrainScreen(Scene):
    """Both play the edited position for the active unit's team, against the old squad."""

    def __init__(self, app: App, what_if: WhatIf, may_save: bool = True) -> None:
        super().__init__(app)
        self.what_if = what_if
        self.retraining = Retraining(what_if.now)
        self.paused = False
        self._may_save = may_save
        self.restart()

    def restart(self) -> None:
        self.sides = [self._series(squad) for squad in (self.retraining.old, self.retraining.new)]
        self._ticks = 0

    def _series(self, squad: NamedSquad) -> BattleSeries:
        """Stopped at its first decision."""
        matchup = Matchup(self.retraining.old, self.retraining.old, self.retraining.conditions)
        series = BattleSeries(matchup.with_squad(self.retraining.team, squad))
        series.carry_on_from(self.what_if.view)
        series.update(0)
        series.show_map(LEARNED)
        return series

    def keys(self) -> Sequence[Key]:
        keys = []
        if self.retraining.trained:  # or a second press of T would take an untrained copy
            if (seat := self.retraining.seat) is not None:
                keys.append(Key("editing.retrain", "take the new squad", lambda: self._take(seat)))
            keys.append(Key("menu.confirm", "play" if self.paused else "pause", self._toggle_pause))
            if self._may_save:
                keys.append(Key("editing.save", "save it", self._save))
        return [*keys, self.back()]

    def update(self) -> None:
        """While it trains, the one decision is made again and again, as the ratings move."""
        self.retraining.poll()
        if self.retraining.brain is not self.sides[1].matchup.squad(self.retraining.team).brain:
            self.sides[1] = self._series(self.retraining.new)
            self.app.sound.play("reveal" if self.retraining.trained else "step")
        if self.retraining.trained and not self.paused:
            self._play()

    def _take(self, seat: Team) -> None:
        self.what_if.replace_squad(seat, self.retraining.new)
        self.close()

    def _toggle_pause(self) -> None:
        self.paused = not self.paused

    def _play(self) -> None:
        self._ticks += 1
        if all(series.finished for series in self.sides):
            self.app.fade()
            self.restart()
        elif self._ticks > HOLD:
            for series in self.sides:
                series.update(1.5)
                series.show_map(LEARNED)

    def _save(self) -> None:
        with self.app.saving():
            name = self.retraining.save("retrained")
            self.app.notices.toast(f"Saved as {name}, among the squads to watch or fight.")

    def leave(self) -> None:
        self.retraining.stop()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        changes = ", ".join(self.what_if.changes()) or "No wall or class has been changed"
        widgets.title(canvas, "Retraining", changes)
        fights, team = self.retraining.more_fights, self.retraining.team
        titles = "Old squad", f"New squad, after {fights} more fights"
        for series, area, title in zip(self.sides, BOARDS, titles, strict=True):
            canvas.text(title, (area.centerx, 94), 28, TEAM_COLORS[team], "black", "center")
            series.draw(canvas, area, self.app.settings)
            if decision := series.decisions.get(team):
                draw_sentence(canvas, FRect(area.x, area.bottom + 4, area.w, 60), *deed(decision))
        self._draw_result(canvas)

    def _draw_result(self, canvas: Canvas) -> None:
        run, inside = self.retraining, widgets.panel(canvas, RESULT)
        if run.error:
            canvas.text(f"Training failed: {run.error}", inside.midleft, width=inside.width)
        elif (score := run.score) is None:
            words = "Testing it against the old…" if run.trained else "It fights itself…"
            canvas.text(words, inside.midleft, 28, weight="bold")
            bar = inside.x + 420, inside.centery - 10, inside.width - 420, 20
            widgets.bar(canvas, bar, self.retraining.more_fights / Retraining.FIGHTS, theme.GREEN)
        else:
            canvas.text(f"{score.win_rate:.0%}", inside.midleft, 48, theme.GREEN, "black")
            tally = f"{score.wins} of {score.fights} fresh starts"
            words = f"{margin(score)}   The new squad has beaten the old in {tally}."
            canvas.text(words, (inside.x + 128, inside.centery), 28, width=inside.width - 128)
