from argparse import ArgumentParser

import pytest

from roanoke_gui.app.commands import check as check_command
from roanoke_gui.app.commands.arguments import for_check


@pytest.fixture
def check(home, capsys):
    """Run `roanoke check`, and give its status, output and errors."""

    def run(*paths):
        parser = ArgumentParser()
        for_check(parser)
        status = check_command.run(parser.parse_args(map(str, paths)))
        return status, *capsys.readouterr()

    return run
