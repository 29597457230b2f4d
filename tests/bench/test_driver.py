from game.bench import driver
from game.bench.ghost.likeness import own_match


def test_results_do_not_depend_on_the_number_of_cores(monkeypatch):
    jobs = [(name, "sparring", seed) for seed, name in enumerate(("zoner", "jumper", "zoner"))]
    alone = driver.sample(own_match, jobs)
    monkeypatch.setattr(driver, "CORES", 2)
    assert repr(driver.sample(own_match, jobs)) == repr(alone)
    assert [len(matches) for matches in alone.values()] == [2, 1]


def test_a_table_gives_each_mean_and_the_interval_of_them_all():
    samples = {"a": [{"x": 1}, {"x": 3}], "b": [{"x": 5}, {"x": 7}]}
    report = driver.means("Title", samples, {"x": "X"}, "all")
    assert report.data == {"a": {"x": 2}, "b": {"x": 6}, "all": {"x": 4}}
    assert report.lines[1].endswith("4.00 ± 2.53")


def test_the_results_page_keeps_its_words_and_gets_fresh_figures(cli, tmp_path):
    page = tmp_path / "results.md"
    block = "```console\n$ python run.py {}\nstale\n```\n"
    blocks = block.format("bench fight --seconds 1") + "Method.\n" + block.format("bench nothing")
    page.write_text(blocks, "utf-8")
    cli("bench", "results", "--page", page, "--only", "fight")
    text = page.read_text("utf-8")
    assert "times real time" in text and "Method." in text and text.count("stale") == 1
    assert cli("bench", "results", "--page", page, "--only", "nothing").refused("failed")


def test_the_coach_bench_runs_at_its_smallest(cli, monkeypatch):
    from game.bench import coaching

    monkeypatch.setattr(coaching, "PLANTS", coaching.PLANTS[2:3])
    found = cli("bench", "coach", "--recordings", 1, "--json").json
    assert found["plants"]["smashes back after being hit"]["named_first"] == 1
    assert found["take_over"]["exact"] == 1
