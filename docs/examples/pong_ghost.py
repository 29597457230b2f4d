"""Two ghosts learn a Pong player, in a game that they know nothing about.

The player is a script with a habit: it waits near the top of the court until the ball comes.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.ai.classic_ghost import ClassicGhost
from game.ai.recall_ghost import RecallGhost

PADDLE_SPEED, PADDLE_REACH = 0.03, 0.12


class Court(NamedTuple):
    """From 0 to 1 each way. The paddle is at x = 0, and the other three sides are walls."""

    x: float
    y: float
    vx: float
    vy: float
    paddle: float


def play(decide: Callable[[Court], int | None], balls: int, seed: int) -> tuple[float, float]:
    """The share of balls returned, and the paddle's mean height as the ball leaves the far wall."""
    rng, paddle, returned, waited_at = Random(seed), 0.5, 0, 0.0
    for _ in range(balls):
        x, y, vx, vy = 0.0, paddle, 0.02, rng.uniform(-0.015, 0.015)
        while x >= 0:
            move = decide(Court(x, y, vx, vy, paddle)) or 0  # up is 1 and down is -1
            paddle = min(1, max(0, paddle + move * PADDLE_SPEED))
            x, y = x + vx, y + vy
            if not 0 <= y <= 1:
                vy = -vy
            if x > 1:
                vx, waited_at = -vx, waited_at + paddle
        returned += abs(y - paddle) < PADDLE_REACH
    return returned / balls, waited_at / balls


def player(court: Court) -> int:
    gap = (court.y if court.vx < 0 else 0.8) - court.paddle
    return (gap > 0.04) - (gap < -0.04)


def snapshot(court: Court) -> tuple[bool, int]:
    """For the classic ghost: a few coarse facts, so that the same snapshot comes up again."""
    coming = court.vx < 0
    return coming, round(10 * (court.y - court.paddle if coming else court.paddle))


def features(court: Court) -> list[float]:
    """For the recall ghost: each number is weighted by how much a difference in it matters."""
    coming = court.vx < 0
    return [5 * coming, 20 * coming * (court.y - court.paddle), 8 * court.paddle, 100 * court.vy]


def main() -> dict[str, tuple[float, float]]:
    classic = ClassicGhost[Court, tuple[bool, int], int](snapshot)
    recall = RecallGhost[Court, int](features)

    def watched(court: Court) -> int:
        move = player(court)
        classic.learn(court, move)
        recall.learn(court, move)
        return move

    scores = {"a blank ghost": play(recall.decide, 100, seed=2)}
    play(watched, 40, seed=1)
    scores["the player"] = play(player, 100, seed=2)
    scores["the classic ghost"] = play(classic.decide, 100, seed=2)
    scores["the recall ghost"] = play(recall.decide, 100, seed=2)
    return scores


if __name__ == "__main__":
    for name, (returned, height) in main().items():
        print(f"{name:>17} returns {returned:4.0%} of the balls, and waits at {height:.2f}")
