"""The replay with the controls in your hands: a count-in, and then as many tries as you like."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.bots.script import Script
from game.coach.attempt import DamageTotals, Retry
from game.coach.reenactment import Reenactment
from game.coach.tips import Tip
from game.fights import fresh_seed
from game.input.maps import actions_of
from game.input.players import Human
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, Key, keys_for, theme, widgets
from game.ui.fighter.fight import FIGHTER_KEYS, draw_health
from game.ui.fighter.render import RecordingPlayer, draw_frame_data, play_events
from game.ui.fighter.replay.overlay import draw_banner, remedy_with_keys

BEAT = 20  # ticks
BEATS = 3  # the count-in plays the ticks that lead up to the hand-over
GO_TICKS = 18  # "GO" comes this early, since a person takes that long to answer it


class TakeOverScene(Scene):
    """The screen on which a player tries a moment of a replay again."""

    def __init__(
        self,
        app: App,
        playback: RecordingPlayer,
        names: Sequence[str],
        take: Reenactment,
        tick: int,
        tip: Tip | None,
        hitboxes: bool,
    ) -> None:
        """`tick` is the moment of the `tip`, if one is being worked on."""
        super().__init__(app)
        self.retry = Retry(take, tick, fresh_seed())
        self._hitboxes = hitboxes
        self._playback = playback
        self._renderer = playback.renderer
        self._names = names
        self._tip = tip
        self._remedy = remedy_with_keys(app.players, tip, take.recording.view(tick)) if tip else ""
        self._human = Human(self.player)
        self._performer: Script | None = None  # while the advice is being shown
        self.try_again()

    def update(self) -> None:
        retry = self.retry
        if 0 < self.count_in <= GO_TICKS and self._is_pressing():
            self._hand_over()
        if self.count_in:
            self._count_down()
            return
        events = retry.step(self._performer or self._human)
        play_events(
            self.app.sound, self._renderer.show(retry.attempt.view, events), self._renderer.camera
        )
        self._renderer.animate()

    def try_again(self) -> None:
        self._performer = None
        self.count_in = BEAT * BEATS + GO_TICKS
        self.retry.begin(self.retry.start)
        earliest = self.retry.attempt.round.ticks.start
        self._playback.seek(max(earliest, self.retry.start - self.count_in))

    def demonstrate(self) -> None:
        """Play the advice from the very tick on which the coach tested it."""
        assert self._tip
        self._performer = self._tip.advice.answer.script()
        self.count_in = 0
        self.retry.begin(self.retry.start, counted=False)
        self._renderer.cut_to(self.retry.attempt.view)

    def interrupt(self) -> None:
        self.close()

    def leave(self) -> None:
        self._playback.seek(self.retry.start)

    def _is_pressing(self) -> bool:
        return any(map(self.player.pressed, actions_of(self.player.bindings, "fighter")))

    def _hand_over(self) -> None:
        self.count_in = 0
        self.retry.begin(self._playback.tick)

    def _count_down(self) -> None:
        if self.retry.start - self._playback.tick >= self.count_in:
            play_events(self.app.sound, self._playback.advance(), self._playback.renderer.camera)
        else:
            self._renderer.animate()
        self.count_in -= 1
        if self.count_in >= GO_TICKS and (self.count_in - GO_TICKS) % BEAT == 0:
            self.app.sound.play("go" if self.count_in == GO_TICKS else "ready")

    def keys(self) -> Sequence[Key]:
        opponent = "as recorded" if self.retry.against_ghost else "as a ghost"
        keys = [Key("retry.again", "retry", self.try_again)]
        if self._tip:
            keys.append(Key("retry.advice", "show the advice", self.demonstrate))
        return [
            *keys,
            Key("retry.opponent", opponent, self._swap_opponent),
            *FIGHTER_KEYS,
            Key("fight.pause", "replay", self.close),
        ]

    def _swap_opponent(self) -> None:
        self.retry.against_ghost = not self.retry.against_ghost
        self.try_again()

    def draw(self, canvas: Canvas) -> None:
        retry = self.retry
        attempt = self.retry.attempt
        self._renderer.draw(canvas)
        opponent = f"{self._names[1]} · {'ghost' if retry.ghost_plays else 'as recorded'}"
        draw_health(canvas, self._renderer, ("The advice" if self._performer else "You", opponent))
        then = f"Then: {_in_words(attempt.then)}"
        tally = f"better in {retry.better} of {retry.tries}" if retry.tries else ""
        second = self._remedy, theme.GREEN
        if not (attempt.exact or self._tip):
            second = "This moment is rebuilt from what was seen, so it is not exact.", theme.DIM
        banner = draw_banner(canvas, (self._verdict(), second), (then, tally), self._hitboxes)
        if self._hitboxes:
            draw_frame_data(canvas, self._renderer, attempt.frames)
        if call := self._call():
            size = 64 if len(call) < 4 else theme.HEADING
            box = FRect(0, 0, canvas.measure(call, size, "black") + 64, 1.2 * size)
            box.midtop = banner.centerx, banner.bottom + 10
            widgets.plate(canvas, box, theme.fade(theme.DEEP, 0.8), 12)
            canvas.text(call, box.center, size, theme.AMBER, "black", "center")

    def _verdict(self) -> tuple[str, theme.Color]:
        attempt = self.retry.attempt
        now = f"Now: {_in_words(attempt.score)}"
        if attempt.final_score is None:
            return now, theme.TEXT
        gain = attempt.score.net - attempt.then.net
        if gain > 0:
            return f"{now}  ✓ {gain} better", theme.GREEN
        if gain < 0:
            return f"{now}  · {-gain} worse", theme.RED
        return f"{now}  · the same", theme.TEXT

    def _call(self) -> str:
        attempt = self.retry.attempt
        if self.count_in:
            return str(math.ceil((self.count_in - GO_TICKS) / BEAT) or "GO")
        if attempt.match.round_over or (self._performer and attempt.final_score):
            turn = "Your turn" if self._performer else "Knock-out"
            return f"{turn}. Press {keys_for(self.app.players, 'retry.again')}"
        return ""


def _in_words(score: DamageTotals) -> str:
    return f"dealt {score.dealt}, took {score.taken}"
