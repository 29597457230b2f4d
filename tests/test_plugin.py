import pytest

HEADER = """from game.api import *
class Mine:
    def __init__(self, seed): ...
    def decide(self, view):
"""


def fight(cli, path, name="Mine"):
    return cli(
        "fight",
        "--headless",
        "--seconds",
        1,
        "--p1",
        f"{path}:{name}",
        "--p2",
        "bot:zoner",
        "--json",
    )


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 1 / 0", ("line 5", "ZeroDivisionError")),
        ("raise SystemExit(3)", ("line 5", "SystemExit")),
        ("return self.decide(view)", ("line 5", "RecursionError")),
        ("view.me.health = 999", ("line 5", "AttributeError")),
        ("return None", ("line 4", "must return an InputFrame")),
        ("return InputFrame(x=5)", ("line 4", "-1, 0 or 1")),
        ("return InputFrame(y=float('nan'))", ("line 4", "-1, 0 or 1")),
        ("return InputFrame(buttons='light')", ("line 4", "Button")),
        ("return InputFrame(buttons=Button(4096))", ("line 4", "Button")),
        ("return (", ("line 5", "could not be read")),
    ],
)
def test_a_fault_names_the_file_and_the_line(cli, tmp_path, body, words):
    (tmp_path / "mine.py").write_text(f"{HEADER}        {body}\n", encoding="utf-8")
    assert fight(cli, tmp_path / "mine.py").refused("mine.py", *words)


def test_a_missing_file_or_class(cli, tmp_path):
    assert fight(cli, tmp_path / "mine.py").refused("mine.py", "no such file")
    (tmp_path / "mine.py").write_text("class Mine: ...", encoding="utf-8")
    assert fight(cli, tmp_path / "mine.py", "Yours").refused("no class named Yours")
    assert fight(cli, tmp_path / "mine.py").refused("no decide")


def test_what_it_prints_stays_out_of_the_json_and_it_can_import_a_neighbour(cli, tmp_path):
    (tmp_path / "beside.py").write_text("WAY = 1.0", encoding="utf-8")
    body = "        import beside; print('λ'); return InputFrame(beside.WAY)"
    (tmp_path / "my bot é.py").write_text(HEADER + body, encoding="utf-16")
    outcome = fight(cli, tmp_path / "my bot é.py")
    assert outcome.json["p1"]["name"] == "Mine" and "λ" in outcome.err
