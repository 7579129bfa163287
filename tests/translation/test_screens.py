"""No English reaches the screen but through the catalogue, and none stays after a change."""

import re
from gettext import NullTranslations

import pytest

from roanoke_gui.platform import language
from roanoke_gui.screens.menus.settings import SettingsScene
from roanoke_gui.screens.menus.title import TitleScene
from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.screens.play.game_menu import GameMenu
from roanoke_gui.screens.tutorial.scenes import LessonMenu
from roanoke_gui.table.scene import TableScene
from rules.base.language import _
from tests.window.screens import LONG_NAMES, MISSPELT, SCREENS, staged
from tools.messages import template

_TO_CYRILLIC = ord("\N{CYRILLIC SMALL LETTER A}") - ord("a")
_FOREIGN = re.compile("[А-я]")
_WORDS = re.compile(r"(\{[^}]*\}|\|\w+=)|[A-Za-z]")  # each letter, but for placeholders and forms
# The same in every language, or typed by a player.
_UNTRANSLATED = {"Roanoke", "English", "Enter", "Esc", "Ctrl", "PgUp", "PgDn"}
_UNTRANSLATED |= {"Tab", "Alt", "LB", "RB", "LT", "RT", "RS"}
_NAMES = (*LONG_NAMES.values(), "W" * 40, *MISSPELT)
_UNDER_THE_SETTINGS = (TitleScene, TableScene, CurtainScene, GameMenu, LessonMenu, SettingsScene)


class Cipher(NullTranslations):
    """A language with no English letters, which knows only the messages that were extracted."""

    def npgettext(self, context, singular, plural, number):
        text = singular if number == 1 else plural
        if not template().get(singular, context):
            return text
        return _WORDS.sub(lambda found: found[1] or chr(ord(found[0]) + _TO_CYRILLIC), text)

    def pgettext(self, context, message):
        return self.npgettext(context, message, message, 1)

    def ngettext(self, singular, plural, number):
        return self.npgettext(None, singular, plural, number)

    def gettext(self, message):
        return self.pgettext(None, message)


def english_in(text):
    without_paths = re.sub(r"\S*[/\\]\S*[/\\]\S*(\n\S+)*", "", text)
    words = set(re.findall(r"\w*[A-Za-z]{2}\w*", without_paths)) - _UNTRANSLATED
    return {word for word in words if not any(word in name for name in _NAMES)}


@pytest.fixture
def cipher(monkeypatch, no_pictures):
    """The code of a language whose catalogue is `Cipher`."""
    monkeypatch.setattr(language, "catalogue", {"en": NullTranslations(), "pl": Cipher()}.get)
    return "pl"


def lines(driver):
    return [written.text for written in driver.ui.canvas.written]


@pytest.mark.parametrize("name", SCREENS)
def test_every_word_is_translated_and_follows_a_change_of_language(name, cipher):
    for driver in staged(name, code=cipher):
        assert _FOREIGN.search(driver.text)
        printed_on_the_pad = ("View", "Menu") if name == "by_pad" else ()
        worded = [line for line in lines(driver) if line not in printed_on_the_pad]
        assert list(filter(english_in, worded)) == []
        if isinstance(driver.scene, _UNDER_THE_SETTINGS):
            driver.ui.change_language("en")
            kept = {line for line in lines(driver.send()) if _FOREIGN.search(line)}
            assert kept <= {language.own_name(cipher)}
            driver.ui.change_language(cipher)
            driver.send()


def test_english_that_passes_by_the_catalogue_is_found(cipher):
    (driver,) = staged("opening", code=cipher)
    driver.ui.notify(f"{_('Menu')}: {_('Never extracted')}, never marked")
    assert english_in(driver.send().text) == {"Never", "extracted", "never", "marked"}
