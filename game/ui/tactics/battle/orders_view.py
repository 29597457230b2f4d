"""What a person sees on their turn: reach and previews on the board, and their own panel."""

from pygame import FRect

from game.input.players import Players
from game.squad import Maps
from game.tactics import CARRY_OVER, Attack, BattleView, Plan, Tile, Unit, try_out
from game.ui.core.kit import Canvas, keys_for, theme, widgets
from game.ui.tactics.battle.commander import BUTTONS, ENDINGS, HINT, UNDO, Commander
from game.ui.tactics.battle.commentary import PANEL
from game.ui.tactics.board import Grid, marks, tokens
from game.ui.tactics.style import TEAM_COLORS, sentence


def draw_reach(canvas: Canvas, grid: Grid, view: BattleView) -> None:
    """Tiles to walk to, bold where an attack is still affordable; an eye where one is shot at."""
    me, side = view.me, grid.side
    color = theme.mix(TEAM_COLORS[me.team], theme.WHITE, 0.25)
    watched = 0
    for enemy in view.enemies:
        watched |= view.board.sight[enemy.kind.range][enemy.tile] if enemy.watching else 0
    bold, faint = theme.fade(color, 1), theme.fade(color, 0.55)
    for tile, steps in view.reachable().items():
        box = grid.square(tile).inflate(-side * 0.1, -side * 0.1)
        if me.points - steps >= me.kind.cost:
            canvas.rect(box, (*color, 60), radius=side * 0.1)
            canvas.rect(box, bold, side * 0.1, border=2)
        else:
            canvas.rect(box, faint, side * 0.1, border=1.5)
        if view.board.bit[tile] & watched:
            tokens.draw_eye(canvas, (box.right - side * 0.12, box.top + side * 0.12), side * 0.13)
    maps = Maps(view)
    for enemy in view.enemies:
        if maps.damage(me, enemy.tile):
            marks.ring(canvas, grid.center(enemy.tile), side * 0.6, theme.AMBER, side * 0.04)


def draw_losses(canvas: Canvas, grid: Grid, view: BattleView, plan: Plan) -> None:
    """The damage to each unit that would be hurt: on its bar, and on a free tile beside it."""
    taken = {*plan.route, *(unit.tile for unit in view.units if unit.alive)}
    for unit in view.units:
        if loss := plan.loss(unit):
            after = plan.after.units[unit.id]
            tokens.draw_health(canvas, after, grid.center(unit.tile), grid.side, recent=loss)
            taken.add(spot := free_spot(grid, after.tile, taken))
            color = TEAM_COLORS[unit.team] if unit.team is view.me.team else theme.AMBER
            size = max(theme.SMALL, min(32, round(grid.side * 0.6)))
            marks.outlined(canvas, f"−{loss}", grid.center(spot), size, color)


def free_spot(grid: Grid, tile: Tile, taken: set[Tile]) -> Tile:
    steps = (0, -1), (1, 0), (-1, 0), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1), (0, -2), (0, 2)
    near = ((tile[0] + dx, tile[1] + dy) for dx, dy in steps)
    return next((t for t in near if t not in taken and grid.tile_at(grid.center(t))), tile)


def draw_orders(canvas: Canvas, players: Players, view: BattleView, commander: Commander) -> None:
    inside = widgets.panel(canvas, PANEL, TEAM_COLORS[view.me.team])
    _draw_card(canvas, view.me, inside)
    y = inside.y + 122
    canvas.rect((inside.x, y, inside.width, 1), theme.TRACK)
    pointed = view.unit_at(commander.tile) if commander.tile else None
    title, lines = _outlook(view, commander.plan, pointed)
    color, size = theme.AMBER, theme.SMALL
    if commander.hint_words:
        title, lines, color, size = (
            "The tactician's choice",
            [commander.hint_words],
            theme.GREEN,
            21,
        )
    canvas.text(title, (inside.x, y + 22), theme.BODY, color, "bold", width=inside.width)
    y += 38
    for line in lines:
        if (room := BUTTONS["orders.overwatch"].top - y) > size * 1.3:
            y = canvas.paragraph(line, (inside.x, y, inside.width, room), size) + 3

    for action, (label, command) in ENDINGS.items():
        usable = not try_out(view, command).refusal
        _draw_button(canvas, players, action, label, _promise(view, action, usable), usable)
    _draw_button(canvas, players, UNDO, "Undo", "", commander.can_undo)
    _draw_button(canvas, players, HINT, "Do that" if commander.hint else "Hint", "", True)


def hovered(players: Players) -> str | None:
    """The action whose button is under the mouse."""
    position = players.state.pointer.position
    return next((action for action, box in BUTTONS.items() if box.collidepoint(position)), None)


def _draw_card(canvas: Canvas, unit: Unit, area: FRect) -> None:
    kind, color, x = unit.kind, TEAM_COLORS[unit.team], area.x
    tokens.draw_piece(canvas, unit.team, tokens.sign_of(unit), (x + 18, area.y + 14), 19)
    title = f"Your turn: {kind.name}"
    canvas.text(title, (x + 46, area.y + 14), 26, color, "black", width=area.width - 46)
    defence = f", defence {kind.defence}%" if kind.defence else ""
    rows = {
        "Health": f"{unit.health}, barrier {unit.barrier}{defence}",
        "Attack": f"{kind.damage} at range {kind.range}, for {kind.cost} points",
        "Points": str(unit.points),
    }
    for row, (label, value) in enumerate(rows.items()):
        y = area.y + 52 + row * 24
        canvas.text(label, (x, y), theme.SMALL, theme.DIM)
        canvas.text(value, (x + 66, y), theme.SMALL, width=area.width - 60)
    pitch = min(20, 190 / max(1, unit.points))
    for point in range(unit.points):
        canvas.circle((x + 102 + point * pitch, y), pitch * 0.38, color)


def _outlook(view: BattleView, plan: Plan | None, pointed: Unit | None) -> tuple[str, list[str]]:
    """A heading and a few sentences about the tile under the cursor."""
    me = view.me
    if plan is None:
        advice = "Pick a tile, or a ringed enemy. From a bold tile you can still attack."
        return _goal(view), [advice, *_dangers(view, me)]
    if plan.refusal:
        about = [_about(pointed)] if pointed else []
        return pointed.name if pointed else "Not there", [sentence(plan.refusal), *about]
    after, lines = plan.after.units[me.id], []
    attacks = pointed if isinstance(plan.commands[-1], Attack) else None
    if attacks:
        struck = view.bodyguard(attacks) or attacks
        if struck is not attacks:
            lines.append(f"Its guard, the {struck.kind.name}, takes the blow.")
        left = plan.after.units[struck.id]
        fate = f"leaving {left.health} health" if left.alive else "and it falls"
        lines.append(f"Deals {plan.loss(struck)} damage, {fate}.")
    if shot := plan.loss(me):
        lines.append(f"Overwatch hits you for {shot}" + ("." if after.alive else ": you fall."))
    if after.alive and not plan.after.over:
        lines += [f"Points left: {after.points}.", *_dangers(plan.after, after)]
    return f"Attack {attacks.name}" if attacks else "Move here", lines


def _goal(view: BattleView) -> str:
    wards = [enemy for enemy in view.enemies if enemy.is_ward]
    return f"Defeat their {wards[0].kind.name}, keep yours" if wards else "Defeat every enemy"


def _dangers(view: BattleView, me: Unit) -> list[str]:
    maps = Maps(view)
    threat = sum(maps.damage(enemy, me.tile) for enemy in view.living(me.team.other))
    lines = [f"Enemies can deal up to {threat} here." if threat else "No enemy can reach you here."]
    return lines if me.tile in view.arena else [*lines, "Outside the arena: it burns."]


def _about(unit: Unit) -> str:
    kind = unit.kind
    return (
        f"Health {unit.health}, barrier {unit.barrier}. Attack {kind.damage}, range {kind.range}."
    )


def _promise(view: BattleView, action: str, usable: bool) -> str:
    me = view.me
    if not usable:
        return "Not after an attack" if view.attacked else "Only beside an ally"
    beside = view.board.around(view.board.bit[me.tile])
    wards = [ally for ally in view.allies if ally.is_ward and view.board.bit[ally.tile] & beside]
    shields = f"; shield the {wards[0].kind.name}" if wards else ""
    return {
        "orders.overwatch": f"{me.kind.reaction} damage to the first in range",
        "orders.guard": f"Barrier back to {me.kind.barrier}{shields}",
        "orders.end_turn": f"Points kept for later: {min(me.points, CARRY_OVER)}",
    }[action]


def _draw_button(
    canvas: Canvas, players: Players, action: str, label: str, detail: str, usable: bool
) -> None:
    box = BUTTONS[action]
    lit = usable and hovered(players) == action
    canvas.rect(box, theme.LINE if lit else theme.TRACK if usable else theme.NIGHT, radius=10)
    canvas.text(label, (box.x + 12, box.y + 17), 20, theme.TEXT if usable else theme.MUTED, "bold")
    ink = theme.DIM if usable else theme.MUTED
    canvas.text(detail, (box.x + 12, box.y + 41), theme.SMALL, ink, width=box.width - 20)
    if key := keys_for(players, action):
        widgets.keycap(canvas, key, (box.right - 6 - widgets.keycap_width(canvas, key), box.y + 18))
