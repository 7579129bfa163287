"""The game that the command's arguments ask for, in place of the title menu."""

from argparse import Namespace

from roanoke_gui.screens.decks.packs import broken_packs_text
from roanoke_gui.session.match import Match
from roanoke_gui.storage import content
from roanoke_gui.storage.last_choices import Choices
from roanoke_gui.storage.save_files import open_or_name_backup
from rules.base.files import BadInput
from rules.base.language import _
from rules.base.typed_files import read_yaml
from rules.game import game_at, new_game


def match_asked_for(args: Namespace) -> tuple[Match, str]:
    """With a notice for the player, if there is one."""
    if args.load:
        match = open_or_name_backup(args.load)
    elif args.position:
        match = Match(game_at(read_yaml(args.position), content.library()))
    else:
        scenario = Choices().scenario if args.new is None else args.new
        match = Match(new_game(content.library().setup(scenario), args.seed))
    if args.phones:
        match.amend(phones=True, both_watching=True)
        if not (match.record.with_phones and match.to_move):
            raise BadInput(_("--phones needs an unfinished game of two people at one table"))
    return match, broken_packs_text()
