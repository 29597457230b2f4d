import subprocess
import sys

from game.store import ASSETS

IMPORT_ALL = """
import importlib, pathlib, sys
sys.modules.update(dict.fromkeys(["PIL", "matplotlib", "pettingzoo", "gymnasium"]))
for path in sorted(pathlib.Path("game").rglob("*.py")):
    try:
        importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
    except ImportError:
        print(path.as_posix())
"""


def test_only_the_gif_and_the_environments_need_an_optional_package():
    command = [sys.executable, "-c", IMPORT_ALL]
    done = subprocess.run(command, cwd=ASSETS.parent, capture_output=True, text=True, check=True)
    failed = [line for line in done.stdout.splitlines() if line.endswith(".py")]
    assert [path for path in failed if not path.startswith("game/rl/")] == ["game/ui/film.py"]
