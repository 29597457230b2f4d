"""Learning from reward at its smallest: a walk to a star, one update, and what traces add."""

from collections.abc import Sequence
from random import Random

from pygame import FRect, Vector2

from game.meetup.star_walk import HEIGHT, STAR, START, WAYS, WIDTH, Tile, Walker, lucky_walk
from game.ui.core import Scene
from game.ui.core.kit import Canvas, Key, Point, theme
from game.ui.meetup.show.slide import HALVES, MAIN, WORDS, Slide, side_panel

WALKING_TICKS, RACING_TICKS = 12, 2  # for a step
RACE_STEPS = 240
ARROW = (0.42, 0), (0, 0.38), (0, 0.15), (-0.38, 0.15), (-0.38, -0.15), (0, -0.15), (0, -0.38)
DIRECTIONS = "menu.up menu.right menu.down menu.left"  # as WAYS


class Walk(Slide):
    """The walkers are led along one lucky way, or along whichever the room calls out."""

    invitation = "lead the walk"
    lambdas: tuple[float, ...] = (0,)

    def begin(self) -> None:
        self.walkers = [Walker(lam, self.seed) for lam in self.lambdas]
        self.way = lucky_walk(Random(self.seed))

    def lead(self, *actions: int) -> None:
        for action in actions:
            for walker in self.walkers:
                walker.step(action)

    def update(self) -> None:
        super().update()
        if self.way and self.age % WALKING_TICKS == 0 and not self.taken_over:
            self.lead(self.way.pop(0))

    def take_over(self) -> Scene:
        for walker in self.walkers:
            walker.start_again()
        return super().take_over()

    def keys(self, give_back: Key) -> Sequence[Key]:
        return [Key(DIRECTIONS, "walk", pick=self.lead, repeats=True), give_back]


class FirstWalk(Walk):
    """The slide that shows a learner's first walk to the star."""

    caption = "Now there is nobody to copy. It wanders until it finds a reward."

    def draw(self, canvas: Canvas) -> None:
        _draw_ratings(canvas, self.walkers[0])
        column = side_panel(canvas)
        for term, meaning, color in (
            ("State", "the tile that it is on", theme.TEXT),
            ("Action", "one step", theme.TEXT),
            ("Reward", "1 at the star, or else 0", theme.AMBER),
            ("Rating", "the reward it expects to follow", theme.GREEN),
        ):
            column.title(term, color)
            column.label(meaning)
            column.room(44)


class OneUpdate(Walk):
    """The slide that works through one SARSA update."""

    caption = "SARSA moves a step's rating toward its reward plus the next rating."
    seconds = 20

    def begin(self) -> None:
        """Lead the same walk a second time, up to the one step that the first has rated."""
        super().begin()
        self.lead(*self.way, *self.way[:-1])
        (walker,) = self.walkers
        last = self.way[-1]
        self.way = []
        walker.decide((walker.path[-1], last))

    def draw(self, canvas: Canvas) -> None:
        (walker,) = self.walkers
        column = side_panel(canvas)
        update = walker.update
        sarsa = walker.sarsa
        grid = _draw_ratings(canvas, walker)
        canvas.rect(grid.square(update.tile), theme.PINK, 10, border=6)
        column.title("The step from this tile", theme.PINK)
        column.pair("Reward", f"{update.reward:.2f}", theme.AMBER)
        ahead = f"+ γ {sarsa.gamma} × next rating {update.next_rating:.2f}"
        column.pair(ahead, f"{sarsa.gamma * update.next_rating:.2f}", theme.GREEN)
        column.pair("− Its old rating", f"{update.rating:.2f}")
        canvas.rect(column.room(4), theme.MUTED)
        column.pair("= Surprise", f"{update.error:.2f}", height=76)
        column.room(24)
        column.label(f"It moves by α {sarsa.alpha} × surprise")
        change = f"{update.rating:.2f} → {update.rating + sarsa.alpha * update.error:.2f}"
        column.line(change, 72, theme.PINK, "black")


class Traces(Walk):
    """The slide that compares learning with and without eligibility traces."""

    caption = "λ passes each surprise back along the path, so one walk teaches it all."
    lambdas = 0, 0.9

    def draw(self, canvas: Canvas) -> None:
        for walker, half in zip(self.walkers, HALVES, strict=True):
            board = _draw_world(canvas, walker, half.inflate(-24, -128)).box
            lam = walker.sarsa.lam
            name = f"With traces, λ = {lam}" if lam else "Plain SARSA, λ = 0"
            canvas.text(name, (board.x, half.y + 28), WORDS + 4, weight="black")
            tiles = len(walker.learned())
            y = board.bottom + 36
            learned = "1 tile learned" if tiles == 1 else f"{tiles} tiles learned"
            canvas.text(learned, (board.x, y), WORDS, theme.GREEN, "black")
            at = board.right, y
            count = canvas.text(str(walker.stars), at, 56, theme.AMBER, "black", "midright")
            _draw_star(canvas, (count.x - 34, y), 26)


class Race(Traces):
    """The slide on which those two learners each walk by themselves."""

    caption = "Now each walks by itself. With traces, it already knows the way."

    def begin(self) -> None:
        super().begin()
        self.lead(*self.way)
        self.way = []

    def update(self) -> None:
        super().update()
        racing = self.age <= RACE_STEPS * RACING_TICKS and not self.taken_over
        for walker in self.walkers if racing and self.age % RACING_TICKS == 0 else ():
            walker.step()


class Tiles:
    """The places of the walk's tiles on the screen."""

    def __init__(self, area: FRect) -> None:
        self.box = FRect(0, 0, WIDTH, HEIGHT).fit(area)
        self.side = self.box.width / WIDTH

    def square(self, tile: Tile) -> FRect:
        return FRect(Vector2(tile) * self.side + self.box.topleft, (self.side, self.side))


def _draw_world(canvas: Canvas, walker: Walker, area: FRect) -> Tiles:
    grid = Tiles(area)
    side = grid.side
    square = grid.square
    for x in range(WIDTH):
        for y in range(HEIGHT):
            canvas.rect(square((x, y)).inflate(-3, -3), theme.TRACK)
    canvas.rails([square(tile).center for tile in walker.path[-24:]], theme.MUTED, 8)
    canvas.circle(square(START).center, side * 0.44, theme.TEXT, border=4)
    canvas.glow(square(STAR).center, side, theme.AMBER, 0.6)
    _draw_star(canvas, square(STAR).center, side * 0.52)
    for tile, (action, rating) in walker.learned().items():
        _draw_arrow(canvas, square(tile), WAYS[action], rating)
    canvas.circle(square(walker.path[-1]).center, side * 0.17, theme.WHITE)
    return grid


def _draw_ratings(canvas: Canvas, walker: Walker) -> Tiles:
    """Draw one large world, with a number beside each of its first few arrows."""
    grid = _draw_world(canvas, walker, MAIN)
    for tile, (action, rating) in list(walker.learned().items())[:3]:
        beside = grid.square(tile).move((0, grid.side) if WAYS[action][0] else (-grid.side, 0))
        canvas.text(f"{rating:.2f}", beside.center, WORDS, theme.GREEN, "black", "center")
    return grid


def _draw_arrow(canvas: Canvas, square: FRect, way: Tile, rating: float) -> None:
    """Draw an arrow, the larger and brighter for a higher rating."""
    strength = rating**0.2
    along = Vector2(way) * square.width * (0.4 + 0.7 * strength)
    corners = (along * x + along.rotate(90) * y + square.center for x, y in ARROW)
    color = theme.mix(theme.TRACK, theme.GREEN, 0.45 + 0.7 * strength)
    canvas.shape([(x, y) for x, y in corners], color)


def _draw_star(canvas: Canvas, at: Point, radius: float) -> None:
    corners = (Vector2(0, -radius * (0.45 if n % 2 else 1)).rotate(36 * n) + at for n in range(10))
    canvas.polygon([(x, y) for x, y in corners], theme.AMBER)
