"""The Polish keeps to one term for each thing, and its sentences join up as Polish ones do."""

import re

import pytest

from roanoke_gui.platform import language
from rules.content.library import stock_library
from rules.text.cards import card_text
from tools import translations

# Each pattern, and what is written in its place.
BANNED = {
    r"znacznik": "żeton",
    r"\bpion(ek|k)": "żeton akcji",
    r"przygot\w+ (\w+ )?wieśniak": "odblokowanie",
    r"\bzasłon[aęyą]\b": "kurtyna",
    r"rob\w+ obław": "urządzić obławę",
    r"odrzuc\w* z gry|odrzuć z gry": "odrzucić ze stołu, since the card is not out of the game",
    r"rekord przysług|maks\. przysług": "najwięcej przysług",
    r"uczciwy ruch": "dozwolony ruch",
    r"\bmorsk(i|ą|ich|im|iego)\b": "niebieski",
    r"odrzuc[^.]*(swój|własny) żeton(?! akcji)|inne żetony": "wskazówka or sekret, by name",
    r"\{n\}\+": "co najmniej {n}",
    r"\bzajm(ij|uj) (tę postać|wieśniak)": "blokować",
    r"akcj\w żetonem": "akcja wykonana żetonem",
    r"odwiedzin\w* wykonan": "odwiedzić, since a visit is not performed",
    r"efekt\w* utrzymania": "the word „Utrzymanie”, since koszt utrzymania is another thing",
}


@pytest.fixture(scope="module")
def texts():
    strings = (it.string for it in translations.read(language.FOLDER / "pl.po") if it.id)
    return [text for it in strings for text in ([it] if isinstance(it, str) else it)]


@pytest.mark.parametrize("pattern", BANNED)
def test_no_banned_term_is_used(texts, pattern):
    found = [text for text in texts if re.search(pattern, text, re.IGNORECASE)]
    assert not found, f"write: {BANNED[pattern]}"


def test_an_effect_that_goes_on_from_a_condition_has_no_capital():
    language.use("pl")
    card = stock_library().cards["bloodhound"]
    assert card_text(card) == ["Gdy łowca urządzi obławę, zyskaj 1 dowód."]
