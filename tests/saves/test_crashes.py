import base64

import pytest

from roanoke_gui.app import launch
from roanoke_gui.app.cli import main
from roanoke_gui.app.recovery import run_guarded
from rules.core import engine
from rules.core.moves import parse


def test_an_error_in_mid_move_keeps_the_save_and_reports_no_secret(
    played, home, autosave, monkeypatch, capsys
):
    def break_down(state, _move):
        monkeypatch.setattr("rules.game.make", make)
        state.hunter.influence = 99
        raise KeyError("red-2")

    def run(app):
        if "Something went wrong" in played.send().text:
            return app.quit()
        return played.match.choose([parse("gain")])

    before, make = autosave.read_text(), engine.make
    monkeypatch.setattr("rules.game.make", break_down)
    run_guarded(played.app, run)
    played.app.autosaver.flush()
    [report] = (home / "crashes").iterdir()
    assert str(report) in played.text.replace("\n", "")
    assert str(report) in capsys.readouterr().err
    assert autosave.read_text() == before
    plain, sealed = report.read_text("utf-8").rsplit("\n\n", 1)
    assert "KeyError" in plain and "break_down" in plain and "red-2" not in plain
    assert "KeyError: 'red-2'" in (details := base64.b64decode(sealed).decode())
    assert before in details
    assert played.click("OK").click("Continue").lift().view.hunter.influence == 4


def test_an_error_that_will_not_go_away_ends_the_program(played):
    with pytest.raises(ZeroDivisionError):
        run_guarded(played.app, lambda _app: 1 / 0)


def test_the_command_says_where_the_report_is(home, monkeypatch, capsys):
    monkeypatch.setattr(launch, "launch", lambda _args: 1 / 0)
    assert main([]) == 1
    [report] = (home / "crashes").iterdir()
    message = capsys.readouterr().err
    assert str(report) in message and "Traceback" not in message


def test_load_names_the_cause_and_offers_the_backup(played, autosave, capsys):
    autosave.write_text("")
    assert main(["--load", str(autosave)]) == 2
    message = capsys.readouterr().err
    assert "is empty" in message and f'--load "{autosave}.bak"' in message
