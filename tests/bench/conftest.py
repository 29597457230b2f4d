import pytest

from game.bench import driver


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """A worker process would not see the smaller sizes that these tests set."""
    monkeypatch.setattr(driver, "CORES", 1)
