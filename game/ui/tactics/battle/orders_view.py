"""What a person sees on their turn: what an order would do, on the board and in words."""

from game.tactics import Attack, Unit, try_out
from game.ui.core.kit import Canvas, theme
from game.ui.tactics.battle.commander import Commander
from game.ui.tactics.battle.commentary import Words
from game.ui.tactics.board import Animation, Grid, marks, picture
from game.ui.tactics.style import TEAM_COLORS, told_of

MOST_NAMED = 4


def draw_plans(canvas: Canvas, grid: Grid, commander: Commander) -> None:
    """Under the units: whom it can attack, the hint, the order, and who could hit it afterwards."""
    view = commander.view
    for tile in commander.targets:
        marks.outline(canvas, grid, tile, theme.AMBER)
    if commander.hint:
        picture.draw_plan(canvas, grid, view, try_out(view, *commander.hint.commands), theme.GREEN)
    if commander.plan:
        picture.draw_plan(canvas, grid, view, commander.plan, theme.TEXT)
    for enemy in commander.threats:
        marks.dotted(canvas, grid, enemy.tile, commander.stand, TEAM_COLORS[enemy.team])


def draw_outcome(canvas: Canvas, grid: Grid, animation: Animation, commander: Commander) -> None:
    """Draw over the units whose turn it is, the order's damage, and who could answer."""
    for enemy in commander.threats:
        bar = picture.bar_under(grid, animation.place(enemy))
        marks.warning(canvas, bar.move(-grid.tall * 0.14, 0).midleft, grid.tall * 0.2, enemy.team)
    x, y = grid.center(animation.place(commander.view.me), 1.35)
    numbered = commander.threats and not commander.plan  # the danger's number stands there
    marks.outlined(canvas, "▼", (x, y - 22 if numbered else y), 26, theme.WHITE)
    if commander.plan:
        picture.draw_losses(canvas, grid, animation, commander.plan)


def outlook(commander: Commander) -> Words:
    """About the tile under the cursor. A hint gives way to the preview of another tile."""
    view = commander.view
    me = commander.view.me
    plan = commander.plan
    pointed = view.unit_at(commander.tile) if commander.tile else None
    if commander.hint and (commander.tile == commander.hinted_on or not plan):
        return told_of("The tactician", commander.hint.sentence), theme.GREEN
    if plan is None:
        goal = [f"Defeat their {e.kind.name}, and keep yours." for e in view.enemies if e.is_ward]
        return " ".join([f"Your turn, {me.name}.", *goal, _danger(commander)]), theme.TEXT
    if pointed and pointed.team is me.team:
        return about(pointed), theme.DIM
    if plan.refusal:
        more = _danger(commander) if commander.stand == commander.tile else ""
        return f"{commander.refusal(plan)} {about(pointed) if pointed else more}", theme.DIM
    after = plan.after.units[me.id]
    lines = []
    if pointed and isinstance(plan.commands[-1], Attack):
        struck = view.bodyguard(pointed) or pointed
        if struck is not pointed:
            lines.append(f"Its guard, the {struck.kind.name}, takes the blow.")
        left = plan.after.units[struck.id]
        fate = f"leaving {left.health} health" if left.alive else "and it falls"
        lines.append(f"Deals {plan.loss(struck)} damage, {fate}.")
    if shot := plan.loss(me):
        lines.append(f"Overwatch hits you for {shot}" + ("." if after.alive else ": you fall."))
    if after.alive and not plan.after.over:
        lines += [f"Points left: {after.points}.", _danger(commander)]
    return " ".join(lines), theme.TEXT


def about(unit: Unit) -> str:
    kind = unit.kind
    life = f"health {unit.health}, barrier {unit.barrier}"
    if kind.defence:
        life += f", defence {kind.defence}%"
    attack = f"attack {kind.damage} at range {kind.range}, for {kind.cost} points"
    return f"{kind.name}: {life}; {attack}."


def _danger(commander: Commander) -> str:
    dangers = commander.threats
    names = " and ".join(", ".join(enemy.kind.name for enemy in dangers).rsplit(", ", 1))
    who = f"Their {names}" if len(dangers) <= MOST_NAMED else f"The {len(dangers)} marked enemies"
    words = f"{who} can deal up to {sum(dangers.values())} here."
    burns = "" if commander.stand in commander.view.arena else " Outside the arena, it burns."
    return (words if dangers else "No enemy can reach you here.") + burns
