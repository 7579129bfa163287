"""Polish in use: its plurals, cases, terms and letters."""

import pygame
import pytest

from roanoke_gui.platform import language
from roanoke_gui.screens.reference.search import Index
from roanoke_gui.storage import content
from roanoke_gui.ui.drawing import lettering
from rules import Game
from rules.base.files import BadInput, Document
from rules.base.language import _
from rules.content.library import stock_library
from rules.content.scenarios import Deck
from rules.exchange.card_names import folded
from rules.text.log import log_lines
from rules.text.nouns import amount, card_names, card_noun, card_title, villager_name
from tests.window.driver import Driver


@pytest.fixture(autouse=True)
def polish(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "pl")
    language.use(language.SYSTEM)


@pytest.mark.parametrize(
    "words",
    ["0 wskazówek", "1 wskazówkę", "2 wskazówki", "5 wskazówek", "12 wskazówek", "22 wskazówki"],
)
def test_an_amount_takes_its_plural_and_its_case(words):
    clues = amount("clues", int(words.split()[0]))
    assert _("Gain {amount}.").format(amount=clues) == f"Zyskaj {words}."


def test_the_log_declines_villagers_and_cards():
    position = {"witch_is": "red-2", "turn": 3, "witch": {"hand": ["magpie"], "influence": 9}}
    game = Game.from_position(position)
    for move in ("visit green-1", "put red-1", "put red-1", "skip", "play magpie"):
        game.apply(move)
    view = game.view("hunter")
    visit, put, play = (line.text for line in log_lines(view.setup, view.this_turn))
    assert visit == "Wiedźma odwiedza Zielarkę."
    assert put == "Wiedźma kładzie 2 sekrety na Sędzim."
    assert play.startswith("Wiedźma zagrywa „Srokę”")


def test_a_packs_names_take_their_case_from_a_word_before_them(harbour):
    setup = content.library().setup("late-ship")
    assert f"{card_names(setup, ['magpie', 'herring-gull']):acc}" == "„Srokę”, kartę „Herring Gull”"
    pilot = villager_name(setup, "blue-2")
    assert f"{pilot:bare}, na {pilot:loc}" == "Pilot, na postaci Pilot"


def test_the_nearest_card_is_given_by_id_and_by_name():
    assert "podobna to Sroka" in content.parse_deck("2 Ropucha\n2 Srokka").faults[0]


def test_a_search_finds_a_word_in_its_other_cases():
    texts = {"a": "Po obławie", "b": "Obława", "c": "Zrób obławę", "d": "Obłoki"}
    assert Index(texts, lambda key: (key, texts[key])).find("obława") == ["a", "b", "c"]


def test_a_mistake_in_a_file_lists_the_choices_in_polish():
    with pytest.raises(BadInput, match="musi być 'witch' albo 'hunter', a nie „wizard”"):
        Document({"name": "Mine", "side": "wizard"}, "mine.yaml").as_a(Deck)


def test_no_card_has_a_name_that_could_be_taken_for_another():
    cards = stock_library().cards.values()
    names = [name for card in cards for name in {folded(card.name), folded(card_title(card))}]
    assert len(set(names)) == 2 * len(cards)


def test_the_name_of_a_players_own_card_stays_text():
    card = stock_library().cards["magpie"].model_copy(update={"name": "Mine|acc={0}"})
    assert f"{card_noun(card):acc}" == card_title(card) == "Mine|acc={0}"


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("oblawa", "Obława"),
        ("OBŁAWĘ", "Obława"),
        ("sledztwo", "Śledztwa"),
        ("chowaniec", "Chowańce"),
    ],
)
def test_the_reference_is_searched_with_or_without_polish_letters(query, found):
    driver = Driver()
    driver.app.go.title()
    lines = driver.key("f1").type(query).text.split("\n")
    assert found in lines
    assert "Budowanie talii" not in lines


def test_a_name_with_polish_letters_can_be_typed():
    driver = Driver()
    driver.app.go.title()
    driver.click(_("Play a friend")).click(_("Name (optional)"))
    # AltGr+Z, which types ż, arrives on Windows as Ctrl+Alt+Z.
    driver.key("z", mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT).type("Żaneta Łęcka")
    assert "Żaneta Łęcka, wiedźma" in driver.click("Zacznij").text


def test_no_line_ends_with_a_word_of_one_letter():
    pygame.font.init()
    text = "Rytuał i w tej turze"
    width = lettering.width_of("Rytuał i w", "Regular", 20)
    assert lettering.wrapped(text, "Regular", 20, width)[:2] == ("Rytuał", "i w tej")
    language.use("en")
    assert lettering.wrapped(text, "Regular", 20, width)[0] == "Rytuał i w"
