import pytest

from rules import Game
from tests.window.driver import Driver


@pytest.fixture
def autosave(home):
    return home / "saves" / "autosave.json"


@pytest.fixture
def title():
    """Starts the program anew, at its title menu."""

    def start():
        driver = Driver()
        driver.app.go.title()
        return driver.send()

    return start


@pytest.fixture
def played(autosave):
    """A game of Anna and Borys, two moves in, that has reached the disk."""
    driver = Driver()
    game = Game.from_position({"witch_is": "red-2", "turn": 4})
    driver.start(game, {"witch": "Anna", "hunter": "Borys"}).lift()
    for _ in range(2):
        driver.play("gain").app.autosaver.flush()
    return driver
