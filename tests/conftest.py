import os
import shutil
from pathlib import Path

import ifaddr
import pytest

from roanoke_gui.platform import language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["LANGUAGE"] = "en"  # for the processes that tests start, too


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder, so that no test touches a real player's."""
    folder = tmp_path / "home"
    monkeypatch.setenv("ROANOKE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """With no interface listed, a game with phones listens on loopback."""
    monkeypatch.setattr(ifaddr, "get_adapters", list)


@pytest.fixture(autouse=True)
def no_file_manager(monkeypatch):
    """A test that presses every button must not open a folder on the desktop."""
    monkeypatch.setattr("webbrowser.open", lambda _address: False)


@pytest.fixture
def harbour(home):
    """The example pack of the docs, in the player's data folder."""
    example = Path(__file__).parents[1] / "docs" / "examples" / "harbour"
    return shutil.copytree(example, home / "packs" / "harbour")


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    language.use(language.SOURCE)


@pytest.fixture
def no_pictures(monkeypatch):
    """They take most of the time, and are the same at every size."""
    import pygame  # only now that the drivers above are chosen

    from roanoke_gui.ui.drawing import art

    monkeypatch.setattr(art, "picture", lambda _name, size, *_how: pygame.Surface(size))
    monkeypatch.setattr(art, "scene", lambda _name, size: pygame.Surface(size))
