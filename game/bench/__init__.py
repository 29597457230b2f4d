"""`bench`: every figure in the docs comes from one of these."""

from game.bench import fight, frames, ghost, memory, squads, start, tactics
from game.cli.command import Commands


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("bench", help="measure speed and quality")
    benches = parser.add_subparsers(title="benchmarks", metavar="NAME", required=True)
    for module in (fight, frames, start, ghost, memory, tactics, squads):
        module.add_to(benches)
