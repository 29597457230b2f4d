"""Work that is spread over frames."""

from game.spread import Job, finish


def counting(taken):
    for step in range(3):
        taken.append(step)
        yield
    return "counted"


def test_a_job_without_time_still_takes_one_step_and_keeps_its_result_once_done():
    taken = []
    job = Job(counting(taken))
    progress = [(job.work(0), len(taken)) for _ in range(5)]
    assert progress == [(False, 1), (False, 2), (False, 3), (True, 3), (True, 3)]
    assert job.result == "counted"


def test_finishing_takes_every_step():
    taken = []
    assert finish(counting(taken)) == "counted"
    assert taken == [0, 1, 2]
