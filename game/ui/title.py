from game.ui.kit.canvas import Canvas
from game.ui.scene import Scene


class Title(Scene):
    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
