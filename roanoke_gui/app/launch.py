"""From the command's arguments to the first scene."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

import pygame

from roanoke_gui.app.recovery import run_guarded
from roanoke_gui.app.shell import App
from roanoke_gui.app.window import Window

if TYPE_CHECKING:
    from roanoke_gui.session.match import Match


def _match_asked_for(args: argparse.Namespace) -> Match | None:
    if args.new is None and not args.position and not args.load:
        return None
    # Imported late, because the title menu needs none of the rules.
    from roanoke_gui.session.match import Match
    from roanoke_gui.storage import content
    from roanoke_gui.storage.save_files import open_or_name_backup
    from rules.base.typed_files import read_yaml
    from rules.game import game_at, new_game

    if args.load:
        return open_or_name_backup(args.load)
    if args.new is not None:
        return Match(new_game(content.library().setup(args.new), args.seed))
    return Match(game_at(read_yaml(args.position), content.library()))


def launch(args: argparse.Namespace) -> int:
    match = _match_asked_for(args)  # first, so that a bad file opens no window
    with Window(args.size) as window:
        app = App(window.surface, lang=args.lang)
        if args.size:
            app.ui.override_settings(full_screen=False)
        if match:
            from roanoke_gui.screens.decks.packs import broken_packs_text

            app.go.play(match)
            if broken := broken_packs_text():
                app.ui.notify(broken)
        elif args.tutorial:
            app.go.shelf("lessons")
        else:
            app.title()
        for path in args.files:
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        try:
            run_guarded(app, window.run)
        finally:
            app.store.writes.flush()  # a last try, after Ctrl+C too
    return 0
