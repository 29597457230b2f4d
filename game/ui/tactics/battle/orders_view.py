"""What a person sees on their turn: what an order would do, on the board and in words."""

from game.tactics import Attack, BattleView, Plan, Unit, try_out
from game.tactics.preview import threats
from game.ui.core.kit import Canvas, theme
from game.ui.tactics.battle.commander import Commander
from game.ui.tactics.battle.commentary import Words
from game.ui.tactics.board import Animation, Grid, marks, picture
from game.ui.tactics.style import TEAM_COLORS, sentence, told_of

MOST_NAMED = 4


def draw_plans(canvas: Canvas, grid: Grid, view: BattleView, commander: Commander) -> None:
    """Under the units: whom it can attack, the hint, the order, and who could hit it afterwards."""
    for tile in commander.targets:
        marks.outline(canvas, grid, tile, theme.AMBER)
    if commander.hint:
        picture.draw_plan(canvas, grid, view, try_out(view, *commander.hint.commands), theme.GREEN)
    if commander.plan:
        picture.draw_plan(canvas, grid, view, commander.plan, theme.TEXT)
    me, dangers = _afterwards(view, commander.plan)
    for enemy in dangers:
        marks.dotted(canvas, grid, enemy.tile, me.tile, TEAM_COLORS[enemy.team])


def draw_outcome(canvas: Canvas, grid: Grid, animation: Animation, plan: Plan | None) -> None:
    """Over the units: the damage that the order deals, and a sign on whoever could answer."""
    for enemy in _afterwards(animation.view, plan)[1]:
        bar = picture.bar_under(grid, animation.place(enemy))
        marks.warning(canvas, bar.move(-grid.tall * 0.14, 0).midleft, grid.tall * 0.2, enemy.team)
    if plan:
        picture.draw_losses(canvas, grid, animation, plan)


def outlook(view: BattleView, commander: Commander) -> Words:
    """About the tile under the cursor."""
    me, plan = view.me, commander.plan
    pointed = view.unit_at(commander.tile) if commander.tile else None
    if commander.hint_words:
        return told_of("The tactician", commander.hint_words), theme.GREEN
    if plan is None:
        wards = [enemy.kind.name for enemy in view.enemies if enemy.is_ward]
        goal = f"Defeat their {wards[0]}, and keep yours." if wards else ""
        return f"Your turn, {me.name}. {goal} {_danger(view, plan)}".replace("  ", " "), theme.TEXT
    if plan.refusal:
        return sentence(plan.refusal) + (f" {about(pointed)}" if pointed else ""), theme.DIM
    after, lines = plan.after.units[me.id], []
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
        lines += [f"Points left: {after.points}.", _danger(view, plan)]
    return " ".join(lines), theme.TEXT


def about(unit: Unit) -> str:
    kind = unit.kind
    life = f"health {unit.health}, barrier {unit.barrier}"
    life += f", defence {kind.defence}%" * bool(kind.defence)
    attack = f"attack {kind.damage} at range {kind.range}, for {kind.cost} points"
    return f"{kind.name}: {life}; {attack}."


def _afterwards(view: BattleView, plan: Plan | None) -> tuple[Unit, dict[Unit, int]]:
    """The active unit after the plan, and what each enemy could then take from it."""
    after = plan.after if plan else view
    me = after.units[view.active]
    dangers = {} if plan and plan.refusal else threats(after, me.tile, me)
    return me, {after.units[enemy]: damage for enemy, damage in dangers.items()}


def _danger(view: BattleView, plan: Plan | None) -> str:
    me, dangers = _afterwards(view, plan)
    names = " and ".join(", ".join(enemy.kind.name for enemy in dangers).rsplit(", ", 1))
    who = f"Their {names}" if len(dangers) <= MOST_NAMED else f"The {len(dangers)} marked enemies"
    words = f"{who} can deal up to {sum(dangers.values())} here."
    burns = " Outside the arena, it burns." * (me.tile not in view.arena)
    return (words if dangers else "No enemy can reach you here.") + burns
