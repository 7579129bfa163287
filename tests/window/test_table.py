"""What each gesture at the table does."""

from dataclasses import replace

import pygame
import pytest

from roanoke_gui.screens.play.game_menu import GameMenu
from roanoke_gui.screens.reference.discards import DiscardsScene
from roanoke_gui.table.input.move_menu import MoveMenu
from roanoke_gui.table.scene import TableScene
from roanoke_gui.ui.widgets.question import Question
from rules.base.files import Document
from rules.base.terms import VILLAGERS
from rules.content.library import stock_library
from rules.game import game_at
from rules.text.nouns import SYMBOLS
from tests.window.driver import Driver

EVERY_VILLAGER_BUT_THE_BAKER = {villager: {"clues": 3} for villager in VILLAGERS[:-1]}


def test_a_lifted_pawn_lights_every_legal_place_and_no_other():
    driver = Driver.at(
        turn=4,
        villagers={"red-1": {"pawn": "witch"}, "red-2": {"pawn": "witch", "clues": 1}},
        hunter={"influence": 2, "hand": ["watchtower"], "locations": [{"card": "watchtower"}]},
        witch={"enchantments": ["blood-moon", "restless-dreams"]},
    )
    driver.press("pawn:1").hover("villager:blue-1")
    assert driver.glowing == {
        *(f"villager:{villager}" for villager in VILLAGERS if villager != "red-1"),
        *(f"space:{verb}" for verb in ("gain", "draw", "play", "ready", "lift")),
        *("slot:location-1", "slot:enchantment-1", "hand:watchtower"),
    }
    assert driver.line == "Visit the Castaway. Put 1 clue on a red villager. Draw 2 cards."


def test_a_refused_drop_returns_the_pawn_and_says_why():
    driver = Driver.at(turn=4, villagers=EVERY_VILLAGER_BUT_THE_BAKER)
    before = driver.view
    driver.drag("pawn:1", "space:eliminate")
    assert "Every villager needs a clue: the Baker has none." in driver.text
    assert driver.view == before
    assert not driver.table.controller.grip


@pytest.mark.parametrize(
    ("space", "reason"),
    [
        ("play", "You have no card to play."),
        ("ready", "No opposing pawn stands on a villager."),
        ("lift", "There is no enchantment to lift."),
    ],
)
def test_a_pawn_does_not_wait_on_a_space_with_no_target(space, reason):
    driver = Driver.at(turn=4).drag("pawn:1", f"space:{space}")
    assert driver.line == reason
    assert not driver.table.controller.grip


def test_a_drop_with_two_meanings_asks():
    driver = Driver.at(turn=4, villagers={"red-1": {"clues": 3, "favors": 1}})
    driver.drag("pawn:1", "villager:red-1")
    assert isinstance(driver.scene, MoveMenu)
    assert [control.label for control in driver.scene.controls()] == ["Visit", "Raid"]
    driver.key("escape")
    assert driver.view.pawns == 3
    driver.drag("pawn:1", "villager:red-1").click("Raid")
    # The rest of this raid has one move at each step, and so needs no click.
    assert driver.view.villagers["red-1"][:3] == (0, 0, 0)
    assert driver.view.decision.kind == "action"


def test_escape_takes_a_waiting_pawn_back_before_it_opens_the_menu():
    driver = Driver.at(witch={"influence": 1, "hand": ["magpie", "restless-dreams"]})
    driver.drag("pawn:1", "space:play")
    assert driver.glowing == {"hand:magpie"}
    driver.key("escape")
    assert isinstance(driver.scene, TableScene)
    assert "villager:red-1" in driver.glowing
    assert isinstance(driver.key("escape").scene, GameMenu)


@pytest.mark.parametrize(
    "interruption",
    [
        pygame.Event(pygame.MOUSEBUTTONUP, pos=(-40, 900), button=1),
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(300, 200), button=3),
        pygame.Event(pygame.WINDOWFOCUSLOST),
        pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0),
    ],
)
@pytest.mark.parametrize("piece", ["pawn:1", "hand:magpie"])
def test_nothing_sticks_to_the_pointer(piece, interruption):
    driver = Driver.at(witch={"influence": 1, "hand": ["magpie"]})
    before = driver.view
    driver.press(piece).hover("villager:blue-2").send(interruption)
    assert not driver.table.controller.grip
    driver.release("villager:blue-3")
    assert driver.view == before


def test_a_card_shows_and_costs_its_real_price():
    driver = Driver.at(
        witch={"influence": 5, "hand": ["blood-moon"], "enchantments": ["tangled-paths"] * 2}
    )
    card = driver.layout.all("hand").popitem()[1]
    assert "3" in [it.text for it in driver.ui.canvas.written if card.contains(it.box)]
    driver.hover("hand:blood-moon")
    assert driver.line.startswith("Play Blood Moon for 3 influence.")
    assert driver.drag("hand:blood-moon", "village:blue").view.witch.influence == 2


def test_a_card_dropped_back_in_the_hand_is_not_played():
    driver = Driver.at(witch={"influence": 5, "hand": ["magpie", "blood-moon"]})
    assert driver.drag("hand:magpie", "hand:blood-moon").view.pawns == 2


def test_a_card_dragged_at_a_skill_is_played_by_that_skill():
    driver = Driver.at(witch={"hand": ["magpie"]}).play("visit red-2", "skip")
    assert driver.view.decision.kind == "skill"
    driver.drag("hand:magpie", "village:blue")
    assert [held.card for held in driver.view.rows["familiar"]] == ["magpie"]
    assert driver.view.pawns == 1


def test_an_investigation_is_dropped_right_on_its_villager():
    driver = Driver.at(
        turn=4,
        villagers={"red-1": {"investigation": "loose-tongue"}},
        hunter={"influence": 2, "hand": ["house-arrest"]},
    )
    driver.drag("hand:house-arrest", "villager:red-1")
    assert driver.line == "The Magistrate already has an investigation."
    driver.drag("hand:house-arrest", "villager:red-3")
    assert driver.view.villagers["red-3"].investigation == "house-arrest"
    baker = driver.layout.all("villager").popitem()[1]
    hers, his = sorted(driver.layout.all("investigation").values(), key=lambda box: box.y)
    assert hers.x == baker.x
    assert hers.bottom <= baker.top < baker.bottom <= his.top


@pytest.mark.parametrize("pick", [lambda it: it.click("pawn:familiar"), lambda it: it.key("f")])
def test_a_card_spends_a_plain_pawn_unless_the_familiar_was_picked(pick):
    driver = Driver.at(witch={"influence": 5, "hand": ["blood-moon", "creeping-mist"]})
    driver.drag("hand:blood-moon", "village:blue")
    assert (driver.view.pawns, driver.view.familiar_pawn) == (1, True)
    pick(driver).drag("hand:creeping-mist", "village:blue")
    assert (driver.view.pawns, driver.view.familiar_pawn) == (1, False)


def test_tab_lists_each_move_once():
    driver = Driver.at()
    seen = [str(driver.key("tab").table.focus.move) for _ in range(12)]
    assert seen == [*(f"visit {it}" for it in VILLAGERS), "gain", "draw", "visit blue-1"]
    assert str(driver.key("f").table.focus.move) == "visit blue-1 familiar"


def test_a_skill_that_only_gains_influence_is_accepted_unless_that_is_turned_off():
    driver = Driver.at().play("visit blue-3", "skip")
    assert (driver.view.witch.influence, driver.view.decision.kind) == (2, "action")
    assert (
        driver.play("visit green-3", "skip").view.decision.kind == "skill"
    )  # the hunter gains too
    driver.play("skip").app.ui.change_settings(accept_influence=False)
    assert driver.play("visit red-3 familiar", "skip").view.decision.kind == "skill"


def test_the_window_never_makes_a_move_that_draws_a_card():
    driver = Driver.at(
        witch={"hand": ["blood-moon"], "familiars": ["magpie"]}, hunter={"deck": ["watchtower"]}
    )
    driver.play("gain familiar", "empower familiar-1")
    assert driver.view.hand == ()  # the only discard reveals nothing, and is made for her
    driver = Driver.at(
        turn=4,
        villagers={"red-1": {"clues": 3, "favors": 1}},
        witch={"enchantments": ["evil-eye"], "deck": ["magpie"]},
    )
    driver.play("raid red-1")
    assert [str(move) for move in driver.view.decision.moves] == ["favor"]


def test_the_window_never_ends_the_turn():
    driver = Driver.at(turn=4).key("tab")
    driver.play("gain", "gain", "gain", by="keys").key("return").wait(60)
    assert [str(move) for move in driver.view.decision.moves] == ["end"]


def test_one_click_uses_and_pays_all_allies():
    allies = ["parish-scribe"] * 3
    driver = Driver.at(
        pawns=0, familiar_pawn=False, hunter={"influence": 3, "allies": allies, "deck": allies}
    )
    driver.play("end").lift().click("button:all-upkeep")
    view = driver.view
    assert (view.decision.kind, view.hunter.influence, len(view.hand)) == ("action", 0, 3)


def test_paying_all_stops_to_ask_which_ally_goes():
    hunter = {"influence": 1, "allies": ["parish-scribe"] * 2}
    driver = Driver.at(pawns=0, familiar_pawn=False, hunter=hunter).play("end").lift().key("a")
    assert {str(move) for move in driver.view.decision.moves} == {"pay ally-1", "dismiss ally-1"}


@pytest.mark.parametrize(("villager", "warned"), [("blue-1", True), ("blue-2", False)])
def test_an_elimination_is_asked_about(villager, warned):
    driver = Driver.at(
        scenario="welcome",
        turn=4,
        villagers=EVERY_VILLAGER_BUT_THE_BAKER,
        hunter={"cleared": ["blue-1"]},
    )
    driver.drag("pawn:1", "space:eliminate").click(f"villager:{villager}")
    assert isinstance(driver.scene, Question)
    assert ("You have cleared" in driver.text) == warned
    assert not driver.key("return").view.villagers[villager].dead
    assert driver.play(f"eliminate {villager}").view.villagers[villager].dead


def test_the_witch_sees_who_she_is_at_first_and_then_only_while_she_looks():
    driver, secret = Driver.at(turn=1), "You are the Blacksmith"
    assert secret in driver.text
    assert secret not in driver.play("visit blue-1").text
    assert secret in driver.key_down("space").text
    assert secret not in driver.key_up("space").text
    assert secret in driver.press("button:secret").text
    assert secret not in driver.release("button:secret").text
    assert secret not in driver.key_down("space").send(pygame.Event(pygame.WINDOWFOCUSLOST)).text


def test_the_hunter_sees_whom_he_has_cleared():
    def villager_pixels(cleared):
        driver = Driver.at(turn=4, hunter={"cleared": [cleared]})
        canvas = driver.ui.canvas
        return [
            pygame.image.tobytes(canvas.surface.subsurface(canvas.pixels(box)), "RGB")
            for box in driver.layout.all("villager").values()
        ]

    pairs = zip(VILLAGERS, villager_pixels("blue-1"), villager_pixels("red-3"), strict=True)
    assert [villager for villager, one, other in pairs if one != other] == ["blue-1", "red-3"]


def test_any_card_is_shown_large_by_pointer_or_by_keys():
    driver = Driver.at(hunter={"allies": ["parish-scribe"]})
    assert "in each upkeep" not in driver.text
    assert "in each upkeep" in driver.hover("slot:ally-1").text
    assert "in each upkeep" not in driver.hover("panel:prompt").text
    assert "in each upkeep" in driver.key("i").text


def test_either_discard_pile_can_be_browsed():
    driver = Driver.at(hunter={"discard": ["watchtower"] * 2}, witch={"discard": ["magpie"]})
    assert isinstance(driver.click("discard:hunter").scene, DiscardsScene)
    assert "Watchtower" in driver.text
    assert "Magpie" in driver.click("See the witch’s discards").text
    assert "Magpie" in driver.key("escape", "d").text


def test_a_hand_of_fifteen_and_twelve_tokens_stay_readable():
    cards = {key: card for key, card in stock_library().cards.items() if card.side == "witch"}
    hand = list(cards)[:15]
    driver = Driver.at(witch={"hand": hand, "influence": 123}, villagers={"red-1": {"clues": 12}})
    boxes = list(driver.layout.all("hand").values())
    assert all(box.collidelistall(boxes) == [number] for number, box in enumerate(boxes))
    assert {cards[card].name for card in hand} | {"12", "123"} <= set(driver.text.split("\n"))
    assert driver.overflows == []


def test_the_log_scrolls_back_to_the_first_turn():
    driver = Driver.at(turn=4)
    for _ in range(3):
        driver.play("gain", "gain", "gain", "end").lift()
        driver.play("gain", "gain", "gain familiar", "end").lift()
    assert "Turn 9: the witch" in driver.text
    assert "Turn 4: the hunter" not in driver.text
    assert "Turn 4: the hunter" in driver.send(pygame.Event(pygame.MOUSEWHEEL, y=40)).text
    assert "Turn 4: the hunter" not in driver.key(*["page down"] * 3).text


def test_an_idle_table_is_not_redrawn():
    driver = Driver.at().wait(5)
    assert not driver.app.frame([])


def test_a_card_that_is_looked_at_can_be_dragged_into_the_hand():
    driver = Driver.at(witch={"deck": ["magpie", "blood-moon"]}).play("visit red-1", "skip", "use")
    assert driver.drag("look:magpie", "panel:hand").view.hand == ("magpie",)


def test_a_token_that_may_be_moved_can_be_dragged():
    witch = {"influence": 9, "hand": ["sleight-of-hand"]}
    driver = Driver.at(witch=witch, villagers={"red-1": {"secrets": 2}})
    driver.play("play sleight-of-hand").drag("villager:red-1", "villager:blue-2")
    assert [driver.view.villagers[it].secrets for it in ("red-1", "blue-2")] == [1, 1]


def test_a_click_too_many_spends_no_pawn():
    driver = Driver.at().play("visit blue-3").click("villager:red-1")
    for _click in range(3):
        assert driver.wait(0.4).press("villager:red-1").release("villager:red-1").view.pawns == 1
    assert driver.wait(0.7).press("villager:red-1").release("villager:red-1").view.pawns == 0


def test_a_blocked_villager_is_said_to_be_blocked():
    driver = Driver.at(turn=4, villagers={"blue-2": {"pawn": "witch"}})
    line = driver.drag("pawn:1", "villager:blue-2").line
    assert line == "An opposing pawn blocks the Ferryman. Sending it home takes 1 clue there."


def test_an_ally_that_cannot_be_paid_is_announced_and_logged():
    driver = Driver.at(pawns=0, familiar_pawn=False, hunter={"allies": ["parish-scribe"]})
    assert "cannot pay leaves" in driver.play("end").lift().line
    assert "Loses Parish Scribe" in driver.key("a").text
    assert "Parish Scribe is not paid, and leaves." in driver.key("l").text


def test_a_death_is_said_aloud_and_leaves_no_changes_marked_for_lost_clues():
    driver = Driver.at(scenario="welcome", turn=4, villagers={"red-1": {"clues": 2}})
    driver.play("visit green-1", "put red-1", "put red-3", "skip", "eliminate red-1")
    assert driver.line.startswith("The Magistrate was innocent.")
    assert f"+1 {SYMBOLS['clues']}" not in driver.play("gain", "end").lift().text


def test_an_ally_that_costs_nothing_to_keep_asks_for_nothing():
    library = stock_library()
    free = library.cards["parish-scribe"].model_copy(update={"upkeep_cost": 0})
    library = replace(library, cards=library.cards | {"parish-scribe": free})
    position = {"witch_is": "red-2", "pawns": 0, "familiar_pawn": False}
    game = game_at(Document(position | {"hunter": {"allies": ["parish-scribe"]}}), library)
    driver = Driver().start(game).lift().play("end").lift().play("skip")
    assert (driver.view.decision.kind, len(driver.view.rows["ally"])) == ("action", 1)
    assert "pays" not in driver.text
