"""From the command's arguments to the first scene."""

import argparse

from roanoke_gui.app import App
from roanoke_gui.play.match import Match
from roanoke_gui.window import Window
from rules.content.library import stock_library
from rules.files import read_yaml
from rules.game import game_at, new_game


def _match_asked_for(args: argparse.Namespace) -> Match | None:
    if args.new is not None:
        return Match(new_game(stock_library().setup(args.new), args.seed))
    if args.position:
        return Match(game_at(read_yaml(args.position), stock_library()))
    return None


def launch(args: argparse.Namespace) -> int:
    match = _match_asked_for(args)  # first, so that a bad file opens no window
    with Window(args.size) as window:
        app = App(window.surface)
        if match:
            app.go.play(match)
        else:
            app.go.title()
        window.run(app)
    return 0
