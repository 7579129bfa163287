import shutil
from argparse import ArgumentParser
from pathlib import Path

import pytest

from roanoke_gui.commands import check as check_command

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "harbour"


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ROANOKE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def harbour(home):
    """The example pack of the docs, in the player's data folder."""
    return shutil.copytree(EXAMPLE, home / "packs" / "harbour")


@pytest.fixture
def check(home, capsys):
    """Run `roanoke check`, and give its status, output and errors."""

    def run(*paths):
        parser = ArgumentParser()
        check_command.add_arguments(parser)
        status = check_command.run(parser.parse_args(map(str, paths)))
        return status, *capsys.readouterr()

    return run
