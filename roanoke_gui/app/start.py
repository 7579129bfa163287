"""The game that the command's arguments ask for, in place of the title menu."""

from argparse import Namespace

from roanoke_gui.screens.decks.packs import broken_packs_text
from roanoke_gui.session.match import Match
from roanoke_gui.storage import content
from roanoke_gui.storage.save_files import open_or_name_backup
from rules.base.typed_files import read_yaml
from rules.game import game_at, new_game


def match_asked_for(args: Namespace) -> tuple[Match, str]:
    """With a notice for the player, if there is one."""
    if args.load:
        match = open_or_name_backup(args.load)
    elif args.new is not None:
        match = Match(new_game(content.library().setup(args.new), args.seed))
    else:
        match = Match(game_at(read_yaml(args.position), content.library()))
    return match, broken_packs_text()
