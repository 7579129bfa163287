import json
from pathlib import Path

import pygame
import pytest

from roanoke_gui.app import launch
from roanoke_gui.app.cli import main
from roanoke_gui.platform.settings import Settings

SAMPLE = Path(__file__).parents[1] / "samples" / "settings-1.json"


def test_settings_persist(title):
    title().click("Settings").click("Large text")
    assert title().app.ui.canvas.large_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_of_format_1_open(title, home, encoding):
    home.mkdir()
    (home / "settings.json").write_text(SAMPLE.read_text(), encoding, newline="\r\n")
    assert title().app.ui.settings == Settings(large_text=True, accept_influence=False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ('{"large_text": tr', "line 1: is not valid JSON"),
        ("[" * 50_000, "is not valid JSON"),
        ('{"large_text": "huge"}', "large_text"),
        ('{"version": 2}', "newer version"),
    ],
    ids=lambda value: value[:20],
)
def test_damaged_settings_give_the_defaults_and_a_notice(title, home, text, cause):
    home.mkdir()
    (home / "settings.json").write_text(text)
    driver = title()
    assert driver.ui.settings == Settings()
    assert "the defaults are used" in driver.text and cause in driver.text
    assert "the defaults are used" not in driver.wait(30).key("f11").text
    assert (home / "settings.json.damaged").read_text() == text
    assert title().app.ui.settings.full_screen


def test_what_holds_for_one_run_erases_no_saved_setting(home, monkeypatch):
    def mute(app, _run):
        assert not app.ui.settings.full_screen
        app.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_m, mod=0))

    home.mkdir()
    (home / "settings.json").write_text('{"full_screen": true, "language": "en"}')
    monkeypatch.setattr(launch, "run_guarded", mute)
    monkeypatch.setattr("pygame.quit", lambda: None)  # other tests go on using its fonts
    assert main(["--size", "1024x576", "--lang", "pl"]) == 0
    saved = json.loads((home / "settings.json").read_text())
    assert (saved["full_screen"], saved["language"], saved["muted"]) == (True, "en", True)
