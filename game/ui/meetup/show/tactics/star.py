"""Why traces help: the same walk to a star, learned without them and with them."""

from collections.abc import Sequence
from random import Random

from pygame import FRect, Vector2

from game.meetup.star_walk import HEIGHT, STAR, START, WAYS, WIDTH, Tile, Walker, lucky_walk
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, Key, Point, theme
from game.ui.meetup.show.chapter import HALVES, WORDS, Chapter, Kept, Slide
from game.ui.tactics.board import FLOOR

LAMBDAS = 0, 0.9
SIDE = 74  # of a tile
WALKING_TICKS, RACING_TICKS = 10, 2  # for a step
RACE_STEPS = 240
ARROW = (0.42, 0), (0, 0.38), (0, 0.15), (-0.38, 0.15), (-0.38, -0.15), (0, -0.15), (0, -0.38)
DIRECTIONS = "menu.up menu.right menu.down menu.left"  # as WAYS


class PathToStar(Chapter):
    title = "A path to a star"
    slides = (
        Slide("One lucky walk to the only reward. Arrows are what each has learned.", 8),
        Slide("Now each walks by itself. With traces, it already knows the way.", 11),
    )

    def __init__(self, app: App, seed: int, kept: Kept) -> None:
        super().__init__(app, seed, kept)
        self._forget()

    def _forget(self) -> None:
        self.walkers = [Walker(lam, self.seed) for lam in LAMBDAS]
        self._to_lead = lucky_walk(Random(self.seed))

    def turn_to(self, slide: int) -> None:
        super().turn_to(slide)
        if slide == 0:
            self._forget()
        while slide and self._to_lead:
            self._lead()

    def _lead(self) -> None:
        action = self._to_lead.pop(0)
        for walker in self.walkers:
            walker.step(action)

    def update(self) -> None:
        if self._to_lead and self.age % WALKING_TICKS == WALKING_TICKS - 1:
            self._lead()
        elif self.slide and self.age % RACING_TICKS == 0 and self.age < RACE_STEPS * RACING_TICKS:
            for walker in self.walkers:
                walker.step()

    def draw(self, canvas: Canvas) -> None:
        draw_walkers(canvas, self.walkers)

    def take_over(self) -> Scene:
        """The same two, with all that they have learned."""
        while self._to_lead:
            self._lead()
        return LeadTheWalk(self.app, self.walkers)

    def resume(self) -> None:
        self.turn_to(1)


class LeadTheWalk(Scene):
    """The presenter takes both walkers along a way that the room calls out."""

    def __init__(self, app: App, walkers: Sequence[Walker]) -> None:
        super().__init__(app)
        self.walkers = walkers
        for walker in walkers:
            walker.start_again()

    def keys(self) -> Sequence[Key]:
        return [Key(DIRECTIONS, "walk", pick=self._walk, repeats=True), self.back("show")]

    def _walk(self, action: int) -> None:
        for walker in self.walkers:
            walker.step(action)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        draw_walkers(canvas, self.walkers)
        canvas.text("Lead them to the star.", (640, 634), 36, weight="bold", anchor="center")


def draw_walkers(canvas: Canvas, walkers: Sequence[Walker]) -> None:
    for walker, half in zip(walkers, HALVES, strict=True):
        lam, board = walker.sarsa.lam, FRect(0, half.y + 66, WIDTH * SIDE, HEIGHT * SIDE)
        board.centerx = half.centerx
        name = f"With traces, λ = {lam}" if lam else "Plain SARSA, λ = 0"
        canvas.text(name, (board.x, half.y + 28), WORDS + 4, weight="black")
        _draw_world(canvas, walker, board)
        tiles, y = len(walker.learned()), board.bottom + 36
        learned = f"{tiles} tile{'s' * (tiles != 1)} learned"
        canvas.text(learned, (board.x, y), WORDS, theme.GREEN, "black")
        count = canvas.text(
            str(walker.stars), (board.right, y), 56, theme.AMBER, "black", "midright"
        )
        _draw_star(canvas, (count.x - 34, y), 26)


def _draw_world(canvas: Canvas, walker: Walker, board: FRect) -> None:
    def center(tile: Tile) -> Point:
        return board.x + (tile[0] + 0.5) * SIDE, board.y + (tile[1] + 0.5) * SIDE

    canvas.rect(board.inflate(4, 4), FLOOR)
    for x in range(WIDTH + 1):
        canvas.rect((board.x + x * SIDE - 1, board.y, 2, board.height), theme.LINE)
    for y in range(HEIGHT + 1):
        canvas.rect((board.x, board.y + y * SIDE - 1, board.width, 2), theme.LINE)
    canvas.rails([center(tile) for tile in walker.path[-24:]], theme.MUTED, 8)
    canvas.circle(center(START), SIDE * 0.44, theme.TEXT, border=4)
    for tile, (action, rating) in walker.learned().items():
        _draw_arrow(canvas, center(tile), WAYS[action], rating)
    canvas.glow(center(STAR), SIDE, theme.AMBER, 0.6)
    _draw_star(canvas, center(STAR), SIDE * 0.52)
    canvas.circle(center(walker.path[-1]), SIDE * 0.2, theme.WHITE)


def _draw_arrow(canvas: Canvas, at: Point, way: Tile, rating: float) -> None:
    """The higher the rating, the larger and the brighter."""
    strength = rating**0.25
    along = Vector2(way) * SIDE * (0.45 + 0.65 * strength)
    corners = (along * x + along.rotate(90) * y + at for x, y in ARROW)
    canvas.shape([(x, y) for x, y in corners], theme.mix(FLOOR, theme.GREEN, 0.45 + 0.7 * strength))


def _draw_star(canvas: Canvas, at: Point, radius: float) -> None:
    corners = (Vector2(0, -radius * (0.45 if n % 2 else 1)).rotate(36 * n) + at for n in range(10))
    canvas.polygon([(x, y) for x, y in corners], theme.AMBER)
