"""The styles: ten practised players, three beginners and the partners who give cues."""

from collections.abc import Callable
from functools import partial

from game.bench.cast.unseen.person import Person, Style
from game.fighter.runner import FighterController


def _builders(styles: dict[str, Style]) -> dict[str, Callable[[int], FighterController]]:
    return {name: partial(Person, style) for name, style in styles.items()}


PLAYERS = _builders(
    {
        "brawler": Style(
            near={"chain": 6, "poke": 2, "smash": 1, "back": 1},
            far={"walk": 7, "lunge": 2, "leap": 1},
            lateness=14,
            reach=1.7,
            pause=3,
        ),
        "mower": Style(
            near={"sweep": 6, "poke": 2, "duck": 1, "back": 2},
            far={"walk": 6, "duck": 1, "shoot": 1},
            threatened="sweep",
            reach=2.3,
        ),
        "hawk": Style(
            near={"dive": 3, "spin": 2, "hop_back": 2, "poke": 1},
            far={"leap": 3, "dive": 2, "walk": 3},
            threatened="hop_back",
            lateness=17,
            reach=2.6,
        ),
        "fencer": Style(
            near={"poke": 4, "back": 4, "smash": 1, "sweep": 1},
            far={"walk": 6, "back": 1, "wait": 2, "lunge": 1},
            threatened="escape",
            lateness=12,
            pause=4,
            slips=0.02,
        ),
        "turtle": Style(
            near={"parry": 3, "chain": 3, "duck": 1, "uppercut": 1},
            far={"wait": 4, "walk": 3, "shoot": 2},
            threatened="parry",
            lateness=15,
            pause=10,
        ),
        "ogre": Style(
            near={"quake": 4, "smash": 3, "uppercut": 2},
            far={"walk": 7, "wait": 2, "leap": 1},
            lateness=21,
            reach=2.2,
            pause=12,
        ),
        "raider": Style(
            near={"chain": 3, "escape": 3, "sweep": 1, "kick": 1},
            far={"lunge": 5, "walk": 2, "shoot": 1, "wait": 1},
            threatened="escape",
            lateness=13,
        ),
        "slinger": Style(
            near={"hop_back": 3, "sweep": 2, "escape": 2, "poke": 2},
            far={"shoot": 6, "walk": 2, "hop": 1, "back": 1},
            lateness=18,
            reach=2.5,
            pause=8,
        ),
        "kicker": Style(
            near={"kick": 6, "uppercut": 2, "poke": 1, "back": 1},
            far={"walk": 5, "kick": 2, "dash": 1},
            threatened="kick",
            lateness=15,
            reach=2.7,
            pause=4,
        ),
        "dabbler": Style(
            near={"chain": 2, "smash": 1, "sweep": 1, "spin": 1, "quake": 1, "parry": 1},
            far={"walk": 5, "shoot": 2, "dash": 1, "leap": 1},
            threatened="back",
            lateness=19,
            slips=0.1,
        ),
    }
)

NEWCOMERS = _builders(
    {
        "fumbler": Style(
            near={"poke": 4, "smash": 2, "hop": 2, "back": 1},
            far={"walk": 5, "poke": 2, "hop": 1, "shoot": 1},
            lateness=21,
            reach=3.2,
            pause=18,
            slips=0.25,
        ),
        "plodder": Style(
            near={"chain": 4, "poke": 2, "wait": 2, "walk": 2},
            far={"walk": 6, "poke": 2, "wait": 1},
            lateness=21,
            reach=2.8,
            pause=22,
            slips=0.12,
        ),
        "tourist": Style(
            near={"smash": 2, "poke": 2, "parry": 1, "leap": 2, "back": 1},
            far={"walk": 4, "shoot": 2, "smash": 1, "dash": 1, "hop": 1},
            lateness=20,
            reach=3.6,
            pause=16,
            slips=0.2,
        ),
    }
)

PARTNERS = _builders(
    {
        "gunner": Style(
            near={"poke": 2, "escape": 2, "back": 2, "shoot": 2},
            far={"shoot": 5, "walk": 3, "hop": 1},
            pause=10,
        ),
        "peppery": Style(
            near={"sweep": 2, "chain": 1, "hop_back": 2, "shoot": 2},
            far={"shoot": 4, "walk": 3, "wait": 1},
            lateness=19,
        ),
        "springer": Style(
            near={"hop": 2, "chain": 2, "kick": 2, "sweep": 2},
            far={"walk": 5, "hop": 3, "leap": 1, "shoot": 1},
            pause=14,
        ),
        "vaulter": Style(
            near={"spin": 2, "hop": 2, "sweep": 3, "hop_back": 1},
            far={"walk": 4, "leap": 2, "hop": 2, "shoot": 1},
            lateness=19,
            pause=12,
        ),
        "slugger": Style(
            near={"smash": 4, "poke": 1, "back": 2},
            far={"walk": 5, "smash": 2, "wait": 1},
            reach=3.0,
            pause=16,
        ),
        "hewer": Style(
            near={"smash": 4, "uppercut": 1, "back": 2, "hop": 1},
            far={"walk": 5, "smash": 2, "shoot": 1},
            lateness=19,
            reach=3.3,
            pause=12,
        ),
        "warden": Style(
            near={"parry": 5, "poke": 2, "back": 1},
            far={"walk": 6, "parry": 1, "shoot": 1},
            reach=2.5,
            pause=10,
        ),
        "flincher": Style(
            near={"parry": 5, "sweep": 1, "chain": 1, "hop": 1},
            far={"walk": 5, "parry": 1, "dash": 1},
            threatened="parry",
            lateness=19,
            reach=2.8,
        ),
        "darter": Style(
            near={"escape": 3, "poke": 2, "dash": 2},
            far={"dash": 4, "walk": 2, "wait": 2},
            pause=14,
        ),
        "courier": Style(
            near={"escape": 3, "sweep": 1, "lunge": 2},
            far={"lunge": 4, "walk": 2, "shoot": 1},
            lateness=19,
            pause=12,
        ),
        "prodder": Style(
            near={"poke": 6, "back": 3, "wait": 1},
            far={"walk": 6, "poke": 1, "wait": 1},
            reach=2.7,
            pause=12,
        ),
        "reaper": Style(
            near={"sweep": 5, "back": 2, "poke": 1},
            far={"walk": 6, "wait": 1, "shoot": 1},
            reach=2.6,
            pause=12,
        ),
        "shuffler": Style(
            near={"back": 5, "poke": 4, "duck": 1},
            far={"walk": 6, "back": 2, "duck": 1},
            reach=2.4,
            pause=8,
        ),
        "skulker": Style(
            near={"back": 4, "duck": 1, "sweep": 4, "chain": 1},
            far={"walk": 6, "back": 1, "duck": 1, "shoot": 1},
            lateness=19,
            reach=2.5,
        ),
    }
)
