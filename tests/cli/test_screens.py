import pytest

from game.cli import screens


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("fihgt",), "fihgt"),
        (("fight", "--p2", "bot:nobody"), "nobody"),
        (("fight", "--p2", "human"), "human2"),
        (("fight", "--stage", "moon"), "rooftop"),
        (("fight", "--seconds", "5"), "--headless"),
        (("record", "Zoner"), "starter"),
        (("record", "a\nb"), "control characters"),
        (("demo", "--link", "example.org"), "web address"),
        (("demo", "--link", "javascript://example.org/%0Aalert(1)"), "web address"),
        (("demo", "--link", "https://example.org/a b"), "web address"),
        (("--link", "https://[example"), "web address"),
        (("--link", "https://example.org/" + "a" * 200), "web address"),
        (("--link", "https://example.org", "fight"), "no use for --link"),
        (("--link", "https://example.org", "ghost", "list"), "no use for --link"),
        (("gif", "fight", "--out", "clip.mp4"), ".gif"),
        (("bench", "frames", "--frames", "0"), "--frames"),
    ],
)
def test_a_wrong_call_is_refused_before_a_window_opens(cli, args, cause):
    assert cli(*args).refused(cause)


def test_a_controller_that_raises_ends_a_windowed_match_with_its_line(cli, tmp_path):
    program = "class Bad:\n  def __init__(s, seed): ...\n  def decide(s, view): return 1 / 0"
    (tmp_path / "bad.py").write_text(program, encoding="utf-8")
    assert cli("fight", "--p1", "bot:zoner", "--p2", f"{tmp_path / 'bad.py'}:Bad").refused(
        "bad.py, line 3"
    )


@pytest.mark.parametrize("mode", ["fight", "tactics"])
def test_a_gif_moves(cli, tmp_path, home, mode):
    image = pytest.importorskip("PIL.Image")
    assert (
        cli("gif", mode, "--seconds", 0.5, "--width", 320, "--out", tmp_path / "a.gif").status == 0
    )
    with image.open(tmp_path / "a.gif") as gif:
        assert gif.size == (320, 180) and gif.n_frames > 3
    assert not home.exists()


def test_the_fight_bench_reports_its_speed(cli):
    result = cli("bench", "fight", "--seconds", 5, "--json").json
    assert result["ticks_per_second"] == pytest.approx(60 * result["times_real_time"])


@pytest.mark.parametrize("command", [(), ("demo",)])
def test_a_link_before_the_command_reaches_the_window(cli, monkeypatch, command):
    links = []
    monkeypatch.setattr(screens, "open_window", lambda scene=None, link=None: links.append(link))
    assert cli("--link", "https://example.org", *command).status == 0
    assert links == ["https://example.org"]
