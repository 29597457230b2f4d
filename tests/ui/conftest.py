import pytest

from tests.driver import Driver


@pytest.fixture
def game():
    driver = Driver()
    yield driver
    driver.app.shut_down()
