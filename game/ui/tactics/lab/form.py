"""The settings of the next run, as rows of a menu. Each row's `detail` says what it means."""

from collections.abc import Sequence

from game.squad import LEARNERS, OPPONENTS, REWARDS, LearnerName
from game.squad.lab import Recipe, Runs
from game.tactics import Mode
from game.ui.core.kit import Item, cycle
from game.ui.tactics.style import MODE_MEANINGS

ALL_LEARNERS: tuple[LearnerName, ...] = "tactician", *LEARNERS
NUMBERS = {
    "alpha": ("Step α", (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1)),
    "gamma": ("Patience γ", (0, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99, 1)),
    "lam": ("Trace λ", (0, 0.2, 0.4, 0.5, 0.6, 0.8, 0.9, 1)),
    "epsilon": ("Explore ε", (0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1)),
}
MEANINGS = {
    "alpha": "How much of each error it corrects.",
    "gamma": "What a reward is worth when it comes one decision later.",
    "lam": "How much of the credit flows back to earlier decisions.",
    "epsilon": "How readily it tries something other than its best while it trains.",
    "tactician": "It chooses whole turns: the target, the tile and the ending.",
    "additive": "Four actions. What it learns reaches every similar situation.",
    "classic": "The article's table: each situation learns alone.",
    "team": "A unit earns its team's damage dealt, less damage taken, and a bonus for a win.",
    "damage": "A unit earns damage dealt, less damage taken. Its own counts most.",
    "result": "It earns nothing until the battle is won or lost.",
    "mix": "It trains against the scripted squads and itself.",
    "wide": "It trains against squads that charge, and squads that lie in wait.",
    "sentry": "It trains against a squad that lies in wait.",
    "self": "It trains against itself.",
    "rusher": "It trains against a squad that always charges.",
    "veteran": "It trains against the best scripted squad.",
    "random": "It trains against a squad that picks at random.",
    **{str(mode): meaning for mode, meaning in MODE_MEANINGS.items()},
}


def settings_rows(runs: Runs) -> list[Item]:
    settings, state = runs.recipe

    def change_state(step: int) -> None:
        runs.recipe = Recipe(settings, cycle(list(runs.abstractions), state, step))

    seen = runs.abstractions[state]
    sees = f"What it sees: {len(seen.values)} values, {seen.size:,} situations."
    states = Item("State", None, state.capitalize(), change_state, sees)
    learner = _choice(runs, "learner", ALL_LEARNERS)
    learner.adjust = lambda step: runs.use_learner(cycle(ALL_LEARNERS, settings.learner, step))
    return [
        learner,
        *([states] if settings.learner in LEARNERS else []),
        *(_number(runs, field) for field in NUMBERS),
        _choice(runs, "reward", REWARDS),
        _choice(runs, "opponent", OPPONENTS),
        _choice(runs, "mode", list(Mode)),
    ]


def _choice(runs: Runs, field: str, options: Sequence[str]) -> Item:
    now = getattr(runs.recipe.settings, field)
    return Item(
        field.title(),
        value=now.capitalize(),
        adjust=lambda step: runs.change(**{field: cycle(options, now, step)}),
        detail=MEANINGS[now],
    )


def _number(runs: Runs, field: str) -> Item:
    label, usual = NUMBERS[field]
    now = getattr(runs.recipe.settings, field)
    options = sorted({float(option) for option in (*usual, now)})

    def adjust(step: int) -> None:
        index = max(0, min(len(options) - 1, options.index(now) + step))
        runs.change(**{field: options[index]})

    return Item(label, value=f"{now:g}", adjust=adjust, detail=MEANINGS[field])
