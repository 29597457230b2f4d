"""The settings of the next run, as rows of a menu. Each row's `detail` says what it means."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.squad import LEARNERS, OPPONENTS, REWARDS, USUAL, LearnerName
from game.squad.four_actions.learners import MAX_TABLE_STATES
from game.squad.lab import Recipe, Runs, usual_state
from game.tactics import Mode
from game.ui.core.kit import Item, cycle
from game.ui.tactics.style import MODE_MEANINGS

ALL_LEARNERS: tuple[LearnerName, ...] = "tactician", *LEARNERS
NUMBERS = {
    "alpha": (
        "Step α",
        (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1),
        "How much of each error it corrects.",
    ),
    "gamma": (
        "Patience γ",
        (0, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99, 1),
        "What a reward is worth when it comes one decision later.",
    ),
    "lam": (
        "Trace λ",
        (0, 0.2, 0.4, 0.5, 0.6, 0.8, 0.9, 1),
        "How much of the credit flows back to earlier decisions.",
    ),
    "epsilon": (
        "Explore ε",
        (0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1),
        "How readily it tries something other than its best while it trains.",
    ),
}
MEANINGS = {
    "tactician": "It chooses whole turns: the target, the tile and the ending.",
    "additive": "Four actions. What it learns reaches every similar situation.",
    "classic": "The article's table: each situation learns alone.",
    "team": "A unit earns its team's damage dealt, less damage taken, and a bonus for a win.",
    "damage": "A unit earns damage dealt, less damage taken. Its own counts most.",
    "result": "It earns nothing until the battle is won or lost.",
    "mix": "It trains against the scripted squads and itself.",
    "self": "It trains against itself.",
    "rusher": "It trains against a squad that always charges.",
    "veteran": "It trains against the best scripted squad.",
    "random": "It trains against a squad that picks at random.",
    **{str(mode): meaning for mode, meaning in MODE_MEANINGS.items()},
}


def settings_rows(runs: Runs) -> list[Item]:
    abstraction = runs.abstractions[runs.recipe.abstraction]
    state = Item(
        "State",
        value=runs.recipe.abstraction.capitalize(),
        adjust=lambda step: _change_state(runs, step),
        detail=f"What it sees: {len(abstraction.values)} values, {abstraction.size:,} situations.",
    )
    learner = _choice(runs, "Learner", "learner", ALL_LEARNERS)
    learner.adjust = lambda step: _change_learner(runs, step)
    return [
        learner,
        *([] if runs.recipe.is_tactician else [state]),
        *(_number(runs, field) for field in NUMBERS),
        _choice(runs, "Reward", "reward", REWARDS),
        _choice(runs, "Opponent", "opponent", OPPONENTS),
        _choice(runs, "Mode", "mode", list(Mode)),
    ]


def _choice(runs: Runs, label: str, field: str, options: Sequence[str]) -> Item:
    now = getattr(runs.recipe.settings, field)
    return Item(
        label,
        value=now.capitalize(),
        adjust=lambda step: runs.change(**{field: cycle(options, now, step)}),
        detail=MEANINGS.get(now, f"{label}: {now}."),
    )


def _number(runs: Runs, field: str) -> Item:
    label, usual, meaning = NUMBERS[field]
    now = getattr(runs.recipe.settings, field)
    options = sorted({float(option) for option in (*usual, now)})

    def adjust(step: int) -> None:
        index = max(0, min(len(options) - 1, options.index(now) + step))
        runs.change(**{field: options[index]})

    return Item(label, value=f"{now:g}", adjust=adjust, detail=meaning)


def _change_state(runs: Runs, step: int) -> None:
    name = cycle(list(runs.abstractions), runs.recipe.abstraction, step)
    runs.recipe = Recipe(runs.recipe.settings, name)


def _change_learner(runs: Runs, step: int) -> None:
    """A learner brings its usual state and numbers along, except where others were picked."""
    settings, state = runs.recipe.settings, runs.recipe.abstraction
    before, learner = settings.learner, cycle(ALL_LEARNERS, settings.learner, step)
    too_large = learner == "classic" and runs.abstractions[state].size > MAX_TABLE_STATES
    if too_large or state == usual_state(before):
        state = usual_state(learner)
    usual = {
        field: getattr(USUAL[learner], field)
        for field in ("learner", "reward", "opponent", *NUMBERS)
        if getattr(settings, field) == getattr(USUAL[before], field)
    }
    runs.use_learner(replace(settings, **usual), state)
