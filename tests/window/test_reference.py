"""The reference, the gallery and the ways to win."""

from typing import get_args

import pytest

from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.screens.reference.scene import ReferenceScene
from roanoke_gui.screens.reference.search import Index
from roanoke_gui.screens.reference.topics import TOPICS, topic_at_hand
from roanoke_gui.storage import content
from roanoke_gui.table.paint.gauges import gauges
from roanoke_gui.table.tooltips.glossary import TERMS, card_terms
from rules import Game
from rules.base.terms import CARD_TYPES, HOUSE_RULES, VILLAGERS
from rules.content.effects import Occasion, Trigger
from rules.text.variations import differences
from tests.window.driver import Driver
from tests.window.twins import TABLE, twins


def at_title():
    driver = Driver()
    driver.app.go.title()
    return driver.send()


def page(driver, topic):
    driver.app.go.reference(topic)
    text = driver.send().text.replace("\N{NO-BREAK SPACE}", " ")
    driver.key("escape")
    return "".join(letter for letter in text if not "\ue000" <= letter <= "\uf8ff")


@pytest.mark.parametrize(
    ("turn", "moves", "topic"),
    [
        (3, [], "turn"),
        (3, ["visit blue-1"], "witch-visit"),
        (4, ["visit blue-2"], "hunter-visit"),
        (4, ["raid red-2"], "raid"),
        (4, ["visit red-1", "skip", "use"], "basic-actions"),
    ],
)
def test_f1_opens_at_the_decision_at_hand_and_closes_again(turn, moves, topic):
    driver = Driver.at(**TABLE, turn=turn).play(*moves)
    before = driver.view
    assert driver.key("f1").scene.topics.current == topic
    assert driver.key("f1").scene is driver.table
    assert driver.view == before


def test_f1_follows_an_action_that_has_been_begun():
    driver = Driver.at(**TABLE, turn=4, scenario="welcome").drag("pawn:1", "space:eliminate")
    assert driver.key("f1").scene.topics.current == "eliminate"


def test_every_decision_of_a_game_has_a_page():
    game, topics = Game.new("standard", 3), set()
    for step in range(1500):
        if game.to_move:
            topics.add(topic_at_hand(game.view(game.to_move)))
            game.apply(game.choices()[step * 7 % len(game.choices())])
    assert len(topics) > 8
    assert topics <= set(TOPICS)


def test_buttons_open_it_from_the_title_the_table_and_the_menu():
    assert isinstance(at_title().click("More").click("Rules").scene, ReferenceScene)
    driver = Driver.at(turn=4).click("button:rules")
    assert isinstance(driver.scene, ReferenceScene)
    assert driver.click("Done").key("escape").click("Rules").scene.topics.current == "turn"


@pytest.mark.parametrize(
    ("scenario", "favors", "evidence", "everywhere"),
    [("standard", 3, 3, True), ("welcome", 2, 1, False)],
)
def test_the_numbers_are_those_of_the_scenario(scenario, favors, evidence, everywhere):
    driver = Driver.at(turn=4, scenario=scenario)
    assert f"has {favors}  favors" in page(driver, "ritual")
    assert f"Spend {evidence}  evidence" in page(driver, "exonerate")
    assert ("Every other living villager" in page(driver, "eliminate")) == everywhere


def test_outside_a_game_the_reader_picks_the_scenario():
    driver = at_title().key("f1")
    assert "every living villager" in driver.text
    while "Welcome to Roanoke" not in driver.text:
        driver.click("Scenario")
    assert "every living villager" not in driver.text


@pytest.mark.parametrize("large_text", [False, True])
def test_house_rules_and_the_handicap_are_shown_and_every_page_fits(large_text):
    driver = Driver()
    driver.ui.change_settings(large_text=large_text)
    driver.start(Game.new("fever-year", 1, house_rules=HOUSE_RULES, handicap=("hunter", 2)))
    sentences = differences(driver.scene.subject().setup)
    assert all(sentence in page(driver, "this-game") for sentence in sentences[-5:])
    for topic in ("upkeep", "tokens", "exonerate", "familiar"):
        assert "y a house rule" in page(driver, topic)
    for topic in (*TOPICS, "terms", "cards"):
        driver.app.go.reference(topic)
        assert not driver.send().overflows, topic
        assert all(it.box.bottom <= 712 for it in driver.ui.canvas.written), topic
        driver.key("escape")


def test_search_ignores_case_accents_and_endings_and_puts_names_first():
    words = {1: ("Obława", "Łowca odrzuca wskazówki."), 2: ("Łowca", "Żeton akcji")}
    index = Index(words, words.get)
    assert index.find("LOWCA") == index.find("łowca") == [2, 1]
    assert index.find("oblawa") == index.find("wskazówka") == [1]
    assert index.find("zeton  ŁOWCA") == [2]
    assert index.find("o") == index.find("awa") == [1]
    assert index.find("wiedźma") == []
    assert index.find("") == [1, 2]


def test_typing_searches_topics_terms_and_cards():
    driver = Driver.at(turn=4).key("f1").key("c").type("RÁID")
    assert driver.scene.topics.current == driver.scene.terms.current == "raid"
    assert driver.key("down").scene.topics.current != "raid"
    driver.key(*["backspace"] * 4).type("magpie")
    assert (driver.scene.tab, driver.scene.gallery.grid.items) == ("cards", ["magpie"])
    assert "No card matches." in driver.type("qqqq").text


def test_the_tabs_and_the_filters_work_by_keyboard():
    driver = at_title().key("f1", *["tab"] * 4, "return", "tab", "right")
    assert driver.scene.tab == "cards"
    assert {content.library().cards[it].side for it in driver.scene.gallery.grid.items} == {"witch"}


def test_the_gallery_holds_every_card_and_filters_them():
    driver, cards = at_title().key("f1").click("Cards"), content.library().cards
    grid = driver.scene.gallery.grid
    assert sorted(grid.items) == sorted(cards)
    driver.click("Both sides").click("Any type").click("Any cost").click("Any cost")
    assert set(grid.items) == {
        name for name, card in cards.items() if (card.type, card.cost) == ("charm", 1)
    }
    driver.click(grid.box_of(grid.items[0]).center)
    assert (driver.scene.tab, driver.scene.topics.current) == ("rules", "one-off")


def test_the_end_of_the_gallery_is_reached_by_keys_by_wheel_and_by_its_bar():
    for reach in (
        lambda driver, _grid: driver.key(*["page down"] * 6),
        lambda driver, _grid: driver.scene.scrolled(-45),
        lambda driver, grid: driver.click((grid.box.right - 5, grid.box.bottom - 2)),
    ):
        driver = at_title().key("f1").click("Cards")
        grid = driver.scene.gallery.grid
        reach(driver, grid)
        assert grid.box.contains(grid.box_of(grid.items[-1]).inflate(-2, -2))


def test_every_term_of_every_card_is_in_the_glossary():
    used = {term for card in content.library().cards.values() for term in card_terms(card)}
    trigger = content.library().cards["evil-eye"]
    occasions = {
        term
        for it in get_args(Occasion)
        for term in card_terms(
            trigger.model_copy(update={"whenever": Trigger(after=[it], effect=[{"draw": 1}])})
        )
    }
    assert used | occasions | set(CARD_TYPES) <= set(TERMS)
    assert {term.topic for term in TERMS.values()} <= set(TOPICS)


def test_from_the_curtain_nothing_depends_on_a_secret():
    def frames(position):
        driver = Driver().start(Game.from_position(position)).wait().key("f1")
        seen = [driver.frame(), driver.key("page up").frame(), driver.key("down").frame()]
        return [*seen, driver.click("Cards").frame()]

    first, second = twins("witch", "hunter", turn=3)
    assert frames(first) == frames(second)


def test_the_curtain_key_takes_the_reference_away():
    driver = Driver.at(turn=3).key("f1", "f2")
    assert [type(scene) for scene in driver.ui.scenes] == [CurtainScene]


@pytest.mark.parametrize("scenario", ["standard", "welcome"])
@pytest.mark.parametrize(("most", "others"), [(2, 8), (3, 7), (3, 8), (5, 0), (0, 0)])
def test_the_clue_gauge_is_full_just_when_he_can_eliminate(scenario, most, others):
    clues = [most, *[1] * others]
    villagers = {name: {"clues": count} for name, count in zip(VILLAGERS, clues, strict=False)}
    position = {"witch_is": "red-2", "turn": 4, "scenario": scenario, "villagers": villagers}
    game = Game.from_position(position)
    gauge = gauges(game.view("onlooker"))["witch-killed"]
    assert (gauge.held == gauge.needed) == any(it.verb == "eliminate" for it in game.choices())


def test_the_ways_to_win_open_by_key_by_click_and_by_pointing():
    driver = Driver.at(**TABLE, turn=4)
    expected = (
        "Enough favors for the ritual: Castaway, Blacksmith.",
        "3 more mistakes would do it.",
        "He must place at least 7 clues before he can eliminate anyone.",
        "He has 2 evidence, and lacks 19 evidence for the rest.",
    )
    shown = [driver.key("g").text]
    assert expected[0] not in driver.key("g").text
    shown += [driver.hover("progress:witch").wait().text, driver.click("progress:hunter").text]
    assert all(sentence in text for text in shown for sentence in expected)
    assert not driver.overflows
