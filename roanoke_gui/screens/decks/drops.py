"""A file dropped on the window. During a game nothing of what it holds is shown."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from roanoke_gui.platform import folders
from roanoke_gui.screens.decks.exchange import FaultsScene, in_a_game, keep
from roanoke_gui.screens.decks.scene import DecksScene
from roanoke_gui.screens.routes import Routes
from roanoke_gui.session.match import Match
from roanoke_gui.storage import content, pack_store
from roanoke_gui.storage.autosaver import Autosaver
from roanoke_gui.storage.file_kinds import kind_of
from roanoke_gui.storage.invitations import open_invitation
from roanoke_gui.storage.paths import SAVES
from roanoke_gui.storage.save_files import open_save
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.question import Question
from rules.base.files import BadInput, printable
from rules.base.language import _
from rules.base.typed_files import read_yaml
from rules.content.library import stock_library
from rules.exchange.deck_files import DeckReading
from rules.exchange.packs import LoadedPack
from rules.exchange.pictures import read_picture
from rules.game import game_at


class Drop:
    def __init__(self, ui: Ui, go: Routes, autosaver: Autosaver, path: Path) -> None:
        self._ui, self._go, self._autosaver, self._path = ui, go, autosaver, path
        self._name = printable(path.name)

    def open(self) -> None:
        path, kind = self._path, None
        try:
            match kind := kind_of(path):
                case "deck":
                    deck, faults = content.read_deck(path)
                    keep(self._ui, self._go, DeckReading(deck, self._shortened(faults)))
                case "invitation":
                    self._go.accept(open_invitation(path))
                case "picture":
                    read_picture(path)
                    self._ui.notify(
                        _("To use a picture, put it in a pack’s folder cards or villagers.")
                    )
                case "position":
                    self._offer_game(Match(game_at(read_yaml(path), content.library())))
                case "save":
                    self._offer_game(open_save(path))
                case _:
                    self._offer_pack(pack_store.open_any(path, kind))
        except BadInput as problem:
            self._refuse(problem, tells_nothing=kind == "invitation")

    def _shortened(self, lines: list[str]) -> list[str]:
        return [printable(line.replace(str(self._path), self._name)) for line in lines]

    def _refuse(self, problem: BadInput, tells_nothing: bool = False) -> None:
        if in_a_game(self._ui) and not tells_nothing:
            self._ui.notify(_("{file} cannot be opened.").format(file=self._name))
        else:
            causes = self._shortened(str(problem).splitlines())
            self._ui.open(FaultsScene(self._ui, _("This file cannot be opened"), causes))

    def _leave_for(self, go_on: Callable[[], None]) -> None:
        for scene in self._ui.scenes:
            scene.quitting()  # so that a deck being built is kept
        go_on()

    def _offer_game(self, match: Match) -> None:
        ui, play = self._ui, partial(self._go.play, match)
        if self._path.resolve().parent == (folders.home() / SAVES).resolve():
            play = partial(self._go.resume, folders.home() / SAVES / self._path.name)
        unsaved = self._autosaver.unsaved_game()
        if match.to_move is None and not in_a_game(ui):
            play()  # its replay opens over this screen
        elif unsaved or in_a_game(ui):
            text = _("You will leave this game to open {file}.").format(file=self._name)
            lost = _("The game in progress could not be saved, and will be lost.")
            answer = _("Open the file"), partial(self._leave_game, play)
            title = _("Open another game?")
            ui.open(Question(ui, title, text, answer, warning=lost if unsaved else ""))
        else:
            self._leave_for(play)

    def _leave_game(self, play: Callable[[], None]) -> None:
        self._autosaver.flush()
        self._leave_for(self._go.title)
        play()

    def _offer_pack(self, pack: LoadedPack) -> None:
        ui = self._ui
        if not in_a_game(ui):
            content.reload()  # it may be an installed one, which has been edited
        if pack_store.installed_copy(pack):
            self._show_pack(pack)
        elif not (rivals := pack_store.rivals(pack)):
            self._install(pack)
        elif in_a_game(ui):
            ui.notify(
                _("{file} would replace a pack. Drop it again after the game.").format(
                    file=self._name
                )
            )
        else:
            text = _(
                "“{name}” cannot load beside what you have: {others}. "
                "The old files will be moved to {folder}"
            )
            others = ", ".join(other.name for other in rivals)
            text = text.format(name=pack.name, others=others, folder=pack_store.replaced_folder())
            answer = _("Replace the pack"), partial(self._install, pack)
            ui.open(Question(ui, _("Replace the installed pack?"), text, answer))

    def _install(self, pack: LoadedPack) -> None:
        try:
            pack_store.install(pack)
        except BadInput as problem:
            self._refuse(problem)
        except OSError as error:
            words = _("The pack cannot be installed: {cause}.")
            self._ui.notify(words.format(cause=error.strerror or error))
        else:
            self._show_pack(pack)

    def _show_pack(self, pack: LoadedPack) -> None:
        ui = self._ui
        ui.notify(_("The pack “{name}” is installed.").format(name=pack.name))
        if in_a_game(ui):
            return
        self._leave_for(self._go.title)  # the open screens list the cards that there were
        self._go.decks()
        assert isinstance(ui.scene, DecksScene)
        ui.scene.open_packs(pack_store.installed_copy(pack))
        if warnings := pack.warnings(stock_library()):
            ui.open(
                FaultsScene(ui, _("The pack has loaded, with warnings"), self._shortened(warnings))
            )
