from game.bench.ghost import likeness, parts, style


def test_the_style_bench_tells_a_ghost_from_its_former_style(cli, monkeypatch):
    for module in (style, parts):
        monkeypatch.setattr(module, "STYLES", ("counter", "jumper"))
    monkeypatch.setattr(style, "PARTNER", "counter")
    monkeypatch.setattr(style, "OTHERS", ["jumper"])
    monkeypatch.setattr(style, "LONG_SECONDS", 60)
    monkeypatch.setattr(likeness, "MATCH_SECONDS", 10)
    result = cli("bench", "ghost", "--parts", "styles", "--ghosts", 1, "--matches", 6, "--json")
    figures = result.json["styles"]
    assert list(figures) == ["counter", "jumper", "mean"]
    assert figures["mean"].keys() == style.LABELS.keys()
    assert figures["mean"]["changed"] < figures["mean"]["changed_from"]
