"""From the command's arguments to the first scene."""

import argparse

import pygame

from roanoke_gui.app.commands.output import print_at_once
from roanoke_gui.app.recovery import run_guarded
from roanoke_gui.app.shell import App
from roanoke_gui.app.window import Window
from roanoke_gui.screens.routes import Listening


def launch(args: argparse.Namespace) -> int:
    match, notice = None, ""
    if args.new is not None or args.position or args.load or args.phones:
        from roanoke_gui.app.start import match_asked_for  # late: the title needs no rules

        match, notice = match_asked_for(args)  # first, so that a bad file opens no window
    with Window(args.size) as window:
        app = App(window.surface, lang=args.lang)
        if args.size:
            app.ui.override_settings(full_screen=False)
        if args.phones:
            address, port = args.phones
            app.go.listening = Listening(True, address, port, print_at_once)
        if match:
            app.go.play(match)
            if notice:
                app.ui.notify(notice)
        elif args.tutorial:
            app.go.lesson_list("lessons")
        else:
            app.title()
        for path in args.files:
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        try:
            run_guarded(app, window.run)
        finally:
            app.store.writes.flush()  # a last try, after Ctrl+C too
    return 0
