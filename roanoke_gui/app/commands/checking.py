"""Checking a file as what it is. No report holds a secret of a game."""

from pathlib import Path

from roanoke_gui.storage import content, pack_store
from roanoke_gui.storage.file_kinds import FileKind, kind_of
from roanoke_gui.storage.invitations import open_invitation
from rules.base.files import MOST_SAVE_BYTES, BadInput, printable, read_text
from rules.base.language import _
from rules.base.typed_files import read_yaml
from rules.content.library import stock_library
from rules.content.reading import KINDS
from rules.exchange.deck_files import deck_as_lines
from rules.exchange.pictures import read_picture
from rules.game import Game, game_at


def report_on(path: Path) -> str:
    """Raises `BadInput`, with one cause a line, if anything is wrong."""
    match kind := kind_of(path):
        case "deck":
            deck, faults = content.read_deck(path, by_id=True)
            if faults:
                raise BadInput("\n".join(faults))
            return deck_as_lines(deck).rstrip()
        case "invitation":
            open_invitation(path)
            return _("The invitation is sound.")
        case "picture":
            read_picture(path)
            return _("The picture is sound.")
        case "position":
            game = game_at(read_yaml(path), content.library())
            return _("The position is sound: turn {turn}.").format(turn=game.view("onlooker").turn)
        case "save":
            return _save(path)
        case _:
            return _pack(path, kind)


def _save(path: Path) -> str:
    text = read_text(path, MOST_SAVE_BYTES)
    try:
        game = Game.loads(text)
    except BadInput as problem:
        raise BadInput(f"{path}: {problem}") from None
    return _("The save is sound: turn {turn}.").format(turn=game.view("onlooker").turn)


def _pack(path: Path, kind: FileKind) -> str:
    pack, known = pack_store.open_any(path, kind), stock_library()
    if kind == "pack" and pack.path.resolve().parent == content.packs_folder().resolve():
        for other in pack_store.installed():
            if other.path.resolve() != pack.path.resolve():
                pack.must_fit(other.content)
                known = known.joined(other.content)
    words = _(
        "Sound. Cards: {cards}; villagers: {villagers}; decks: {decks}; scenarios: {scenarios}."
    )
    sound = words.format(**{it: len(getattr(pack.content, it)) for it in KINDS})
    if pack.content.characters or pack.content.campaigns:
        words = _("Characters: {characters}; campaigns: {campaigns}; chapters: {chapters}.")
        counts = {it: len(getattr(pack.content, it)) for it in (*KINDS, "chapters")}
        sound += " " + words.format(**counts)
    warnings = (_("Warning: {text}").format(text=printable(it)) for it in pack.warnings(known))
    return "\n".join([sound, *warnings])
