"""Which language is used: the system's, the setting's, or the command's."""

import json
import shutil
import sys

import pygame.system
import pytest

from roanoke_gui.app import cli
from roanoke_gui.app.shell import App
from roanoke_gui.platform import language
from rules import Game
from rules.base.language import _
from tests.window.driver import Driver


def is_polish():
    return _("Play a friend") == "Gra we dwoje"


@pytest.fixture
def system(monkeypatch):
    def set_to(**variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))

    return set_to


@pytest.mark.parametrize(
    ("variables", "polish"),
    [
        ({"LANG": "pl_PL.UTF-8"}, True),
        ({"LANG": "pl_PL.UTF-8", "LC_ALL": "C"}, False),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "pl_PL@euro"}, True),
        ({"LANGUAGE": "szl:pl:en", "LANG": "en_US"}, True),
        ({"LANGUAGE": "en_GB:pl"}, False),
        ({"LANG": "fi_FI.UTF-8"}, False),
    ],
)
def test_the_language_follows_the_environment(system, variables, polish):
    system(**variables)
    Driver()
    assert is_polish() == polish


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_windows_and_macos_are_asked_through_sdl(system, monkeypatch, platform):
    system()
    wanted = [{"language": "szl", "country": None}, {"language": "pl", "country": "PL"}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: wanted)
    monkeypatch.setattr(sys, "platform", platform)
    language.use(language.SYSTEM)
    assert is_polish()


def choose(driver, code):
    """In the settings, by the mouse."""
    chooser = next(it for it in driver.scene.controls() if it.label == _("Language"))
    return driver.click(chooser.boxes()[code].center)


def test_a_change_in_mid_game_reaches_the_past_log_and_is_kept():
    game = Game.from_position({"witch_is": "red-2", "turn": 4})
    game.apply("gain")
    driver = Driver().start(game).lift()
    assert "Gathers influence" in driver.text
    choose(driver.key("escape").click("Settings"), "pl")
    assert {"Gromadzi wpływy", "Wróć do gry", "Polski"} < {*driver.text.split("\n")}
    language.use("en")
    Driver()
    assert is_polish()


def test_a_language_for_the_run_is_not_kept_until_the_player_chooses(home):
    driver = Driver()
    driver.app = App(driver.ui.canvas.surface, lambda: driver.seconds, lang="pl")
    driver.ui = driver.app.ui
    driver.app.go.title()
    driver.click("Ustawienia").click("Duży tekst")
    assert json.loads((home / "settings.json").read_text())["language"] == "system"
    assert "Settings" in choose(driver, "en").text
    assert json.loads((home / "settings.json").read_text())["language"] == "en"


def test_a_setting_that_names_a_missing_language_follows_the_system(home, system):
    system(LANG="pl_PL")
    home.mkdir()
    (home / "settings.json").write_text('{"version": 1, "language": "../xx"}')
    driver = Driver()
    driver.app.go.title()
    assert "Systemowy" in driver.click("Ustawienia").text


def test_any_number_of_added_languages_can_be_chosen(tmp_path, monkeypatch):
    for code in ("cs", "pl", "pt_BR"):
        shutil.copy(language.FOLDER / "pl.mo", tmp_path / f"{code}.mo")
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    assert language.nearest("pt-br.UTF-8") == "pt_BR"
    driver = Driver()
    driver.app.go.title()
    driver.click("Settings").click("Language").click("Language")
    assert driver.ui.settings.language == "cs"
    assert "Język: Polski" in driver.text


def run(capsys, *arguments):
    try:
        status = cli.main(arguments)
    except SystemExit as stop:
        status = stop.code
    return status, "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("--lang pl --help", 0, "pokaż tę pomoc"),
        ("--lang pl check nothing.yaml", 2, "nie da się odczytać"),
        ("check nothing.yaml --lang=PL", 2, "nie da się odczytać"),
        ("--lang pl --size 1x1", 2, "nie jest rozmiarem"),
        ("--lang pl --nonsense", 2, "nierozpoznane argumenty: --nonsense"),
        ("--lang pl --new welcom", 2, "czy chodziło o welcome?"),
        ("--lang xx", 2, "'xx' is not among the languages: en, pl"),
        ("simulate --lang pl --games 2 --jobs 1 --witch random --hunter random", 0, "2 partie"),
    ],
)
def test_the_command_speaks_the_language_asked_for(capsys, arguments, status, words):
    found, output = run(capsys, *arguments.split())
    assert found == status
    assert words in output


def test_the_command_follows_the_setting_unless_told_otherwise(capsys):
    Driver().app.ui.change_language("pl")
    assert "użycie: roanoke" in run(capsys, "--help")[1]
    assert "usage: roanoke" in run(capsys, "--lang", "en", "--help")[1]
