import runpy


def test_the_example_bot_learns_to_take_coins_and_avoid_the_guard(pytestconfig):
    path = pytestconfig.rootpath / "docs" / "examples" / "sarsa_bot.py"
    assert len(path.read_text(encoding="utf-8").splitlines()) < 100
    before, after = runpy.run_path(str(path))["main"](games=10)
    assert before < 0 and after > 1
